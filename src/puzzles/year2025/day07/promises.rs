//! Splitters that leave no beam's fate open, on every second row below a central `S`.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = rectangle(promises, input, ".^S")?;
    let at_side = input.lines().any(|row| row.starts_with('^') || row.ends_with('^'));
    promises.always(!at_side && !input.contains("^^"), "a splitter has room on both sides")?;
    let middle = width / 2;
    promises.usually(width % 2 == 1 && input.find('S') == Some(middle), "`S` is in the middle")?;
    let first = input.lines().nth(2).and_then(|row| row.find('^'));
    promises.usually(first == Some(middle), "the first splitter is two rows below `S`")?;
    for (y, row) in input.lines().enumerate() {
        for (x, _) in row.match_indices('^') {
            let reach = 2 * x.abs_diff(middle) + 2;
            promises.usually(
                reach <= y && (y - reach) % 4 == 0,
                "splitters stand in a triangle, on every second row and column",
            )?;
        }
    }
    promises.usually(height == width + 1, "there is one row more than there are columns")
}
