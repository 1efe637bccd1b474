//! A walled room, a blank line and the moves.

use advent_runner::{Promises, Result};

use crate::puzzles::common::maps::is_walled;
use crate::puzzles::common::promises::{each_line, square};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (room, moves) = input.split_once("\n\n").unwrap_or((input, ""));
    square(promises, room, "#.O@")?;
    each_line(promises, moves, "[<>^v]+")?;
    promises.always(is_walled(&super::parse(input)?.map), "a wall surrounds the room")?;
    promises.usually(room.contains('O'), "there is a box")
}
