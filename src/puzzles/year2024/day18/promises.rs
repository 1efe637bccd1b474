//! Bytes on different cells, with the one that closes the way well inside the list.

use advent_runner::toolkit::Point;
use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{BYTES, SIZE, dense, first_blocker, parse};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%,%")?;
    let (bytes, size, first) = (parse(input)?, promises.param(&SIZE), promises.param(&BYTES));
    let mut cells = bytes.iter().map(|&(_, at)| at);
    let is_end = |at: Point| at.x == at.y && (at.x == 0 || at.x as usize + 1 == size);
    promises.usually(!cells.clone().any(is_end), "no byte falls on the start or the exit")?;
    promises.usually(cells.all_unique(), "no two bytes fall on one cell")?;
    promises.usually(bytes.len() >= first, "there are all the bytes that part 1 counts")?;
    if promises.part() == Part::One {
        return Ok(());
    }
    let blocker = first_blocker(&bytes, size, dense::flood)?;
    promises.always(blocker >= first, "a route is left after the bytes of part 1")?;
    promises.usually(blocker + 2 < bytes.len(), "more bytes fall after the way is closed")
}
