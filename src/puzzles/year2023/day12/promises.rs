//! Short damaged rows, each of which has an arrangement.

use advent_runner::{Part, Promises, Result};

use super::{parse, total};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[#.?]+ %(,%)*")?;
    let rows = parse(input)?;
    for row in &rows {
        promises.usually(
            row.pattern.len() <= 20 && row.pattern.contains('?') && row.runs.len() >= 2,
            "a row has at most 20 springs, an unknown one, and at least two runs",
        )?;
        promises.always(total(std::slice::from_ref(row), 1)? > 0, "each row has an arrangement")?;
    }
    let fits = promises.part() == Part::One || total(&rows, 5)? < 1 << 53;
    promises.usually(fits, "the number of arrangements fits in 53 bits")
}
