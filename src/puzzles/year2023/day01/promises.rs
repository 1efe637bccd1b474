//! Lines of letters and digits. The solver refuses a line with no digit for its part.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z0-9]+")?;
    promises.usually(!input.contains('0') && !input.contains("zero"), "there is no `0` or `zero`")
}
