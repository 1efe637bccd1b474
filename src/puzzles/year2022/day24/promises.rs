//! A valley with its doorways in opposite corners, and no blizzard that blows at one.

use advent_runner::{Promises, Result};

use super::{Valley, parse::parse};
use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "#.<>^v")?;
    let Valley { floor, entrance, exit } = parse(input)?;
    let blows_at_doorway = floor
        .iter()
        .any(|(at, cell)| b"^v".contains(cell) && (at.x == entrance.x || at.x == exit.x));
    promises.always(!blows_at_doorway, "no blizzard blows at a doorway")?;
    let are_in_corners = entrance.x == 0 && exit.x as usize == floor.width() - 1;
    promises.usually(are_in_corners, "the doorways are at the top left and the bottom right")?;
    promises.usually(floor.width().min(floor.height()) >= 2, "the floor is at least 2 by 2")?;
    promises.usually(input.contains(['<', '>', '^', 'v']), "there is a blizzard")
}
