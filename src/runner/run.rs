//! The one loop behind `solve`, `check`, `record`, `submit`, `watch`, `bench` and `show`.

use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;

use super::case::Case;
use super::error::{Error, Result};
use super::inputs::Inputs;
use super::notice::Notice;
use super::plan::{Item, plan};
use super::request::Request;
use super::row::Row;
use crate::backend::{self, Solvers, Sources};
use crate::solver::id::{Day, PuzzleId};
use crate::solver::outline::Variant;

/// The worker is kept this many inputs ahead, so that it never waits for the next.
const JOBS_AHEAD: usize = 32;

pub enum Event<'a> {
    Downloading {
        day: Day,
        done: usize,
        of: usize,
    },
    /// The puzzle, input and variant of each row to come, so that a table can size its columns.
    Planned(&'a [(PuzzleId, String, Variant)]),
    /// A solver is still at work on this case.
    Waiting(&'a Case),
    /// What a solver printed on its way to the next row.
    Prints(&'a Case, &'a [u8]),
    Row(&'a Row),
    Notice(Notice),
}

/// Hears what happens, and may break off the run.
pub type Listener<'a> = dyn FnMut(Event) -> ControlFlow<()> + 'a;

/// Gets each chosen puzzle's inputs, runs its solvers on them, and compares with the stored answers.
pub fn run(
    request: &Request,
    inputs: &Inputs,
    solvers: &mut Solvers,
    listen: &mut Listener,
) -> Result<Vec<Row>> {
    let puzzles = request.puzzles.iter().map(|puzzle| puzzle.id).collect_vec();
    solvers.start(&puzzles, request.limits);
    let failed_downloads = download_missing(request, inputs, listen)?;
    let history = inputs.site.history();
    let plan = |(puzzle, failure)| plan(request, inputs, &history, puzzle, failure);
    let plans = request.puzzles.iter().zip(failed_downloads).map(plan).collect_vec();
    let items = plans.iter().flat_map(|plan| &plan.items);
    let cases = items.clone().filter_map(Item::case).collect_vec();
    let (jobs, mut done) = (cases.iter().map(|case| case.solving_job()).collect_vec(), 0);
    let upcoming = |done: usize| &jobs[done..jobs.len().min(done + JOBS_AHEAD)];
    solvers.expect(upcoming(0));
    let ignored = inputs.root.ignored_files(&puzzles);
    tell(listen, Event::Planned(&items.clone().flat_map(Item::labels).collect_vec()))?;

    let mut rows = Vec::new();
    for item in items {
        match item {
            Item::Case(case) => {
                solvers.expect(upcoming(done));
                rows.extend(solve(case, &jobs[done], inputs, solvers, listen)?);
                done += 1;
            }
            Item::Settled(row) => {
                tell(listen, Event::Row(row))?;
                rows.push(Row::clone(row));
            }
        }
    }

    let fell_back = request.puzzles.iter().zip(&plans).find(|(_, plan)| plan.fell_back);
    let notices = ignored.into_iter().map(|(ignored, used)| Notice::IgnoredFile { ignored, used });
    for notice in notices.chain(
        fell_back
            .map(|(puzzle, _)| Notice::NoOwnInput { advice: inputs.how_to_get_own(puzzle.id) }),
    ) {
        tell(listen, Event::Notice(notice))?;
    }
    let answers_own =
        |row: &Row| row.answer.is_some() && row.case.as_ref().is_some_and(|it| it.is_own);
    if inputs.runs_bundled && rows.iter().any(answers_own) && !Sources::is_in_checkout(inputs.root)
    {
        tell(listen, Event::Notice(Notice::BundledSolver))?;
    }
    Ok(rows)
}

/// The one input that a run of one puzzle has, without running it.
pub fn only_case(request: &Request, inputs: &Inputs) -> Result<Rc<Case>> {
    let ([outline], true) = (&request.puzzles[..], request.is_single) else {
        return Err(Error::NotOnePuzzle);
    };
    request.download_if_wanted(inputs, outline.id)?;
    let plan = plan(request, inputs, &inputs.site.history(), outline, None);
    let case = plan.items.iter().filter_map(Item::case).next_back().cloned();
    case.ok_or_else(|| inputs.lack_of(outline.id, request.wanted_name(inputs)))
}

/// Runs each variant on one input, and tells of its row as soon as it has one.
fn solve(
    case: &Rc<Case>,
    job: &backend::Job,
    inputs: &Inputs,
    solvers: &mut Solvers,
    listen: &mut Listener,
) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    solvers.run(job, &mut |event| match event {
        backend::Event::Waiting => listen(Event::Waiting(case)),
        backend::Event::Prints(prints) => listen(Event::Prints(case, prints)),
        backend::Event::Finished(step, result) => {
            let row = Row::judge(case, step, result, &rows);
            if row.confirms_guess() {
                inputs.confirm_guess(case.puzzle, case.expectation.tables(), row.part);
            }
            listen(Event::Row(rows.push_mut(row)))
        }
    })?;
    Ok(rows)
}

/// For each puzzle, why its input could not be downloaded. That costs only its own rows.
fn download_missing(
    request: &Request,
    inputs: &Inputs,
    listen: &mut Listener,
) -> Result<Vec<Option<Error>>> {
    let history = inputs.site.history();
    let wanted = request
        .puzzles
        .iter()
        .map(|puzzle| request.day_to_download(inputs, &history, puzzle.id))
        .collect_vec();
    let (of, mut done) = (wanted.iter().flatten().flatten().count(), 0);
    let mut failures = Vec::new();
    for wanted in wanted {
        failures.push(match wanted {
            Ok(Some(day)) => {
                tell(listen, Event::Downloading { day, done, of })?;
                done += 1;
                inputs.download_if_missing(day).err()
            }
            other => other.err(),
        });
    }
    Ok(failures)
}

fn tell(listen: &mut Listener, event: Event) -> Result<()> {
    Ok(listen(event).continue_value().ok_or(backend::Error::Cancelled)?)
}
