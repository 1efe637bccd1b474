//! `advent record`.

use clap::Args;

use crate::cli::asking;
use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{self, Output, Puzzles, Solving};
use crate::cli::project::Project;
use crate::display::console;
use crate::display::rows::{Format, Printer};
use crate::runner::{
    self, Change, Event, Expectation, Input, InputChoice, Inputs, OnConflict, Remark, Row,
    Selection, Status,
};
use crate::site::Site;
use crate::solver::number::as_typed;
use crate::solver::outline::Outline;

#[derive(Args)]
#[command(
    override_usage = "advent record [OPTIONS] PUZZLE [PART] [ANSWER]",
    allow_negative_numbers = true
)]
#[command(
    after_help = "Examples:\n  advent record day12\n  advent record day12 part2 29 --input example"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    solving: Solving,
    /// Change a stored answer
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let (selection, given) = arguments.puzzles.select_with_answer(project, site)?;
    selection.one_puzzle()?;
    let inputs = project.inputs(site);
    if let Some(answer) = given {
        return record_typed(project, &inputs, &selection, &answer, arguments);
    }
    let (mut solvers, request) = arguments.solving.prepare(&arguments.puzzles, project, &inputs)?;
    let mut rows = options::run(&request, &inputs, &mut solvers, Format::Each(|_| {}))?;
    // What equals the stored answer changes nothing, so it needs no question.
    for row in rows.iter_mut().filter(|row| row.status != Status::Correct) {
        asking::settle(row, "Record", arguments.force, None);
    }
    let (mut printer, mut exit) = (Printer::new(arguments.output.format()), Exit::Success);
    printer.show(Event::Planned(
        &rows.iter().map(|row| (row.puzzle, row.input.clone(), row.variant)).collect::<Vec<_>>(),
    ));
    for row in &mut rows {
        if let Some(doubt) = row.doubt.clone().filter(|_| row.status != Status::Correct) {
            let input =
                arguments.solving.input.iter().map(|input| format!(" --input {}", input.display()));
            let typed = format!(
                "record {} {} ANSWER{}",
                row.puzzle,
                row.part.key(),
                input.collect::<String>()
            );
            exit = exit.max(Error::NotRecorded { part: row.part, doubt, typed }.report());
        } else if matches!(row.remark, Some(Remark::RuledOut(_))) && !arguments.force {
            console::note(format!("{} is not recorded; --force records it all the same", row.part));
        } else if let (Some(case), Some(_)) = (row.case.clone(), &row.answer) {
            row.status = Status::Correct;
            exit = exit.max(store(row, &inputs, (&case.input, &case.expectation), arguments)?);
        }
        printer.show(Event::Row(row));
    }
    match exit.max(Exit::of_rows(&rows)) {
        Exit::Success if rows.iter().all(|row| row.answer.is_none()) => Err(Error::NothingToRecord),
        exit => Ok(exit),
    }
}

/// A typed answer needs no solver, and is for the user's own input unless another is named.
fn record_typed(
    project: &Project,
    inputs: &Inputs,
    selection: &Selection,
    answer: &str,
    arguments: &Arguments,
) -> Result<Exit> {
    let puzzle = selection.one_puzzle()?;
    let outline = project.sources.outlines().into_iter().find(|outline| outline.id == puzzle);
    let request = arguments.solving.request(
        selection,
        vec![outline.unwrap_or(Outline::unknown(puzzle))],
        inputs,
    )?;
    let answer = as_typed(answer);
    let outline = &request.puzzles[0];
    let [part] = request.parts(outline)[..] else { return Err(Error::AnswerWithoutPart) };
    if answer.is_empty() {
        return Err(Error::EmptyAnswer);
    }
    request.download_if_wanted(inputs, puzzle)?;
    let input = match &request.inputs {
        InputChoice::Given(input) => Some(input.clone()),
        InputChoice::Named(name) if *name != inputs.site.account => inputs.named(puzzle, name)?,
        _ => inputs.own(puzzle)?,
    };
    let input = input.ok_or(Error::NothingToRecordFor(puzzle))?;
    let expectation = Expectation::of(
        inputs,
        outline,
        &input,
        &inputs.root.answers(puzzle)?,
        &request.overrides,
    )?;
    let mut row = Row {
        status: Status::Unchecked,
        answer: Some(answer),
        ..Row::not_run(puzzle, part, input.label(), None)
    };
    let exit = store(&mut row, inputs, (&input, &expectation), arguments)?;
    match (arguments.output.format(), &row.answer, &row.remark) {
        (Format::Each(print), ..) => print(&row),
        (_, Some(answer), Some(Remark::Recorded(what))) => {
            console::say(format!("{puzzle} {part}: {answer} is {what}"))
        }
        _ => {}
    }
    Ok(exit)
}

/// Stores the row's answer, and brings the row up to date.
fn store(
    row: &mut Row,
    inputs: &Inputs,
    input: (&Input, &Expectation),
    arguments: &Arguments,
) -> Result<Exit> {
    let (path, answer) =
        (inputs.root.answers_path(row.puzzle), row.answer.clone().unwrap_or_default());
    if input.1.is_overridden {
        return Err(Error::RecordWithOtherParams(path));
    }
    let on_conflict = if arguments.force { OnConflict::Replace } else { OnConflict::Keep };
    let recorded =
        runner::record(inputs.root, row.puzzle, input, (row.part, &answer), on_conflict)?;
    let place = format!("[{}] of {}", recorded.table, path.display());
    if let Some(kept) = &recorded.set_aside {
        console::note(format!("the answers for the earlier text are kept as [{kept}]"));
    }
    let what = match recorded.change {
        Change::Refused(stored) => {
            (row.status, row.expected, row.remark) = (Status::Wrong, Some(stored.clone()), None);
            return Ok(Error::AlreadyRecorded { part: row.part, stored, place }.report());
        }
        Change::Added => format!("recorded in {place}"),
        Change::Unchanged => format!("already in {place}"),
        Change::Replaced(old) => format!("recorded in {place}, in place of {old}"),
    };
    (row.expected, row.remark) =
        (Some(answer), (!arguments.output.json).then_some(Remark::Recorded(what)));
    Ok(Exit::Success)
}
