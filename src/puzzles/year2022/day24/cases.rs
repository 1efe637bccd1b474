//! A valley that is nine tenths blizzards, none of which blows through a doorway.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::fast::{MAX_WORK, trip};
use super::{MAX_STATES, Valley, parse};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::rectangle;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (width, height) = (scale.side(120).max(5), scale.side(25).max(3));
    let wall = "#".repeat(width);
    let make = || {
        let mut cell = |x: usize| match rng.chance(90) {
            true if x == 0 || x == width - 1 => rng.pick(&['<', '>']),
            true => rng.pick(&['<', '>', '^', 'v']),
            false => '.',
        };
        let floor =
            lines(height, |_| format!("#{}#", (0..width).map(&mut cell).collect::<String>()));
        format!("#.{wall}\n{floor}{wall}.#\n")
    };
    first_solvable(make, |input| parse(input).and_then(|valley| trip(&valley, Part::Two)).is_ok())
}

/// A valley with its doorways in opposite corners, and no blizzard that blows at one.
fn check(input: &str, promises: &Promises) -> Result<()> {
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

fn notes() -> String {
    format!(
        "The doorways may be anywhere in the top and bottom walls, and no blizzard enters one. A \
         crossing may update {MAX_WORK} words of 64 cells, or visit {MAX_STATES} states in the \
         plain variant and the picture."
    )
}
