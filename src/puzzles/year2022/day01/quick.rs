//! Reads all the numbers at once, and then cuts them into groups where the text has an empty line.

use advent_runner::Fast;

use crate::puzzles::common::numbers::{self, Numbers};

pub fn shortcut() -> Fast<Vec<u128>> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Vec<u128>> {
    let Numbers { values, shape } = numbers::long(input)?;
    let (mut sums, mut values, mut shape) = (Vec::new(), values.iter(), &shape[..]);
    sums.reserve(shape.len().saturating_sub(2 * values.len()) + 1);
    loop {
        shape = shape.strip_prefix(b"0\n")?;
        let mut sum = u64::from(*values.next()?);
        while let Some(rest) = shape.strip_prefix(b"0\n") {
            (sum, shape) = (sum + u64::from(*values.next()?), rest);
        }
        sums.push(sum.into());
        match shape {
            [] => return Some(sums),
            _ => shape = shape.strip_prefix(b"\n")?,
        }
    }
}
