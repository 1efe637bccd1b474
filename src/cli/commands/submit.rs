//! `advent submit`.

use clap::Args;

use crate::backend::Sources;
use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{self, Puzzles, Running};
use crate::cli::project::Project;
use crate::cli::{asking, page, stressing};
use crate::display::rows::{self, Format};
use crate::display::{self, console, progress};
use crate::runner::{self, InputChoice, Inputs, Selection, Status};
use crate::site::Site;
use crate::solver::id::{Day, Part, PuzzleId};
use crate::store::name::Name;
use crate::submit::{self, Candidate, Hold, Submission, Verdict};

#[derive(Args)]
#[command(
    override_usage = "advent submit [OPTIONS] PUZZLE [PART] [ANSWER]",
    allow_negative_numbers = true
)]
#[command(
    after_help = "Examples:\n  advent submit day12\n  advent submit day12 part2 454 --wait\n  echo 454 | advent submit day12 part2 -"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    #[command(flatten)]
    running: Running,
    /// Send it in spite of earlier guesses and examples, but never during a cooldown
    #[arg(long)]
    force: bool,
    /// Count a cooldown down, and then send
    #[arg(long)]
    wait: bool,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let (selection, given) = arguments.puzzle.select_with_answer(project, site)?;
    match given.clone() {
        Some(number) if selection.part.is_none() && ["1", "2"].contains(&&*number) => {
            return Err(Error::PartOrAnswer(number));
        }
        Some(name) if name.parse().is_ok_and(|name: Name| name.is_example()) => {
            return Err(Error::InputAsAnswer(name));
        }
        _ => {}
    }
    let (day, inputs) = (selection.one_day()?, project.inputs(site));
    let mut submission = Submission::open(&inputs, day)?;
    let answer_for = |part| match &given {
        Some(answer) => Ok(Candidate::typed(part, answer, arguments.force)),
        None => compute(project, &inputs, (day, part), arguments),
    };
    let candidate = submit::choose_part(
        &mut submission,
        selection.part,
        answer_for,
        &mut display::site::event,
    )?;
    let mut deliver = |what| {
        if arguments.wait {
            progress::count_down(&site.clock, site.cooldown_until()?, what);
        }
        submit::deliver(&mut submission, &candidate, &mut display::site::event)
    };
    let verdict = match deliver("sending") {
        // The site knew of a cooldown that we did not, and has now named it.
        Err(error) if arguments.wait && error.is_cooldown() => deliver("sending again"),
        other => other,
    }?;
    display::site::verdict(day, &candidate, &verdict);
    match verdict {
        Verdict::Wrong { .. } => {
            let (puzzle, variant) = (PuzzleId::Day(day), arguments.running.variant.as_deref());
            stressing::suggest(project, puzzle, || {
                stressing::hint(puzzle, candidate.part, variant)
            });
            return Ok(Exit::Solver);
        }
        Verdict::Right(recorded) => drop(recorded?),
        Verdict::FinalStar | Verdict::AlreadySolved => return Ok(Exit::Success),
    }
    if candidate.part == Part::One {
        match page::go_on_to_part_two(&inputs, day) {
            // Its text has pushed the verdict off the screen.
            Ok(()) if console::is_terminal() => display::site::star(day, &candidate),
            Ok(()) => {}
            Err(error) => console::note(format!("part two was not fetched: {error}")),
        }
    }
    Ok(Exit::Success)
}

/// The answer of the user's solver for their input, after a run of the examples.
fn compute(
    project: &Project,
    inputs: &Inputs,
    (day, part): (Day, Part),
    arguments: &Arguments,
) -> submit::Result<Candidate> {
    if inputs.runs_bundled && !Sources::is_in_checkout(inputs.root) {
        return Err(Hold::Bundled(day, part).into());
    }
    let mut solvers = arguments.running.solvers(project).map_err(runner::Error::from)?;
    let mut request = arguments
        .running
        .request(&Selection::of(PuzzleId::Day(day), Some(part)), solvers.outlines())?;
    request.inputs = InputChoice::ExamplesFirst;
    let mut rows = options::run(
        &request,
        inputs,
        &mut solvers,
        Format::Each(|row| {
            // What rules the answer out is said once, when it is held back.
            if (row.status != Status::Wrong || row.expected.is_some()) && !row.ignores_input() {
                rows::trouble(row);
            }
        }),
    )?;
    if rows.iter().any(|row| row.doubts_guess()) {
        console::warning(
            "that example was only guessed from the page, so it does not hold the answer back",
        );
    }
    let own = inputs.site.account.as_str();
    asking::before_sending(&mut rows, (own, part), arguments.force, None);
    Candidate::computed(part, &rows, own, arguments.force).map_err(|hold| match hold {
        Hold::NotYet(part) => submit::Error::NoAnswer(part),
        other => other.into(),
    })
}
