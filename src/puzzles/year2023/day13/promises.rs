//! Small patterns. The solver refuses one that has not exactly one mirror line for its part.

use advent_runner::{Promises, Result};

use super::{parse, summary};
use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    for pattern in input.split("\n\n") {
        let (width, height) = rectangle(promises, pattern, "#.")?;
        promises.usually(
            [width, height].iter().all(|side| (3..=17).contains(side)),
            "a pattern's sides are from 3 to 17",
        )?;
    }
    promises.always(summary(&parse(input)?, 0).is_ok(), "each pattern has one mirror line as it is")
}
