//! Moving a guess to the block on which the user's solver gives the guessed answer.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::candidates::Candidates;
use super::saved::Examples;
use crate::backend::{Job, Known, Limits, Solvers, Step, Tick};
use crate::runner::{Inputs, Row};
use crate::solver::id::{Day, Part};
use crate::store::text::Text;

/// This happens after each run that differs from a guess, so it must not be felt.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Moved {
    pub day: Day,
    pub part: Part,
    pub answer: String,
    /// Its number among the page's.
    pub block: usize,
}

/// Looks into each of `rows` that is at odds with a guess. `tick` may break that off.
pub fn follow(rows: &[Row], inputs: &Inputs, solvers: &mut Solvers, tick: &mut Tick) -> Vec<Moved> {
    let doubting = rows.iter().filter(|row| row.doubts_guess());
    doubting.filter_map(|row| move_guess(row, inputs, solvers, tick)).collect()
}

fn move_guess(row: &Row, inputs: &Inputs, solvers: &mut Solvers, tick: &mut Tick) -> Option<Moved> {
    let (case, day, part) = (row.case.as_ref()?, row.puzzle.day()?, row.part);
    let candidates = Candidates::guess(&inputs.site.saved_page(day).ok()??, None);
    let examples = Examples { root: inputs.root, day };
    let old = examples.named(case.input.name()?.clone(), part).ok()??;
    // An unfinished solver gives 0 or 1 for anything.
    let answer = old.answer.clone().filter(|it| old.is_guess && it != "0" && it != "1")?;
    let (taken, deadline) = (examples.of_part(part).ok()?, Instant::now() + PATIENCE);
    let mut gives_it = |text: &Text| {
        let limits = Limits { time: Some(PATIENCE / 4), ..case.limits };
        let job = case.job(vec![Step::Solve(row.variant.into())]);
        let job = Job { input: Rc::new(text.clone()), limits, known: Known::default(), ..job };
        let finished = solvers.result(&job, tick).ok()?;
        let is_given = finished.doubt.is_none() && finished.gives(&answer);
        (is_given || Instant::now() < deadline).then_some(is_given)
    };
    for (block, found) in (1..).zip(&candidates.blocks) {
        let is_free = found.part <= part && taken.iter().all(|it| it.text != found.text);
        if is_free && gives_it(&found.text)? {
            examples.add(part, &found.text, Some(&old), &candidates).ok()?;
            return Some(Moved { day, part, answer, block });
        }
    }
    None
}
