//! What several days of this year need to read and to generate inputs.

use std::ops::RangeInclusive;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result};

/// Reads a number that is at least 1.
pub fn positive(line: &mut Scanner) -> Result<u64> {
    let source = line.rest();
    match line.integer()? {
        0 => Err(Error::at(source, "expected a number above 0")),
        number => Ok(number),
    }
}

/// The `value` of the parameter `name`, if it is `allowed`.
pub fn within(name: &str, value: usize, allowed: RangeInclusive<usize>) -> Result<usize> {
    if allowed.contains(&value) {
        return Ok(value);
    }
    Err(Error::new(format!("`{name}` must be from {} to {}", allowed.start(), allowed.end())))
}

/// The numbers with `separator` between them.
pub fn joined(numbers: &[u64], separator: &str) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(separator)
}
