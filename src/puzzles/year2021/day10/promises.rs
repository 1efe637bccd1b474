//! Lines that are each corrupt or unfinished, with a middle score.

use advent_runner::{Part, Promises, Result};

use super::{Fault, fault};
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::promises::needed_by;

/// The most missing closers whose score is sure to fit in 53 bits.
const MAX_MISSING: usize = 22;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[()\[\]{}<>]+")?;
    let mut unfinished = 0;
    for line in input.lines() {
        let fault = fault(line);
        promises.always(fault.is_some(), "each line is corrupt or unfinished")?;
        promises.usually(!closes_nothing(line), "no closer comes while nothing is open")?;
        if let Some(Fault::Unfinished(missing)) = fault {
            promises.usually(missing.len() <= MAX_MISSING, "scores fit in 53 bits")?;
            unfinished += 1;
        }
    }
    needed_by(promises, Part::Two, unfinished % 2 == 1, "an odd number of lines is unfinished")
}

/// Whether the first wrong closer, if there is one, finds nothing open.
fn closes_nothing(line: &str) -> bool {
    let mut depth = 0;
    let too_many = line.find(|bracket| {
        depth += if "([{<".contains(bracket) { 1 } else { -1 };
        depth < 0
    });
    too_many.is_some_and(|end| fault(&line[..end]).is_none())
}
