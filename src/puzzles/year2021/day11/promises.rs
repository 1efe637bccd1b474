//! A hundred octopuses that all flash together, some time after part one.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let size = rectangle(promises, input, "0123456789")?;
    promises.always(size == (10, 10), "the grid is 10 x 10")?;
    let step = super::first_full_flash(&super::parse(input)?, 1000);
    promises.usually(
        step.is_ok_and(|step| step > 100),
        "all first flash together between steps 101 and 1000",
    )
}
