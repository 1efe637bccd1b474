//! Bricks over a small floor. The parser holds them straight, and the solver keeps them apart.

use advent_runner::toolkit::integers;
use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"%,%,%\~%,%,%")?;
    for brick in integers::<u64>(input)?.chunks_exact(6) {
        let (low, high) = brick.split_at(3);
        promises.usually(low <= high, "a brick's lower end comes first")?;
        promises.usually(
            high[0] <= 9 && high[1] <= 9 && high[2] <= 999,
            "x and y are under 10, and z under 1000",
        )?;
    }
    Ok(())
}
