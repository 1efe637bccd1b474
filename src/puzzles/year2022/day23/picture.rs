//! The elves, round by round.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Ground, PART1_ROUNDS, settle};

const ELF: Mark = Mark::new('#', "elf", Colour::Green);

pub fn draw(scan: &Grid<bool>, part: Part, picture: &mut Picture) -> Result<()> {
    let (mut ground, mut shown) = (Ground::new(scan), Vec::new());
    let mut on_round = |ground: &Ground| {
        std::mem::replace(&mut shown, ground.elves())
            .into_iter()
            .for_each(|elf| picture.erase(elf));
        shown.iter().for_each(|&elf| picture.mark(elf, ELF));
        picture.frame();
    };
    on_round(&ground);
    if part == Part::Two {
        return settle(scan, on_round).map(drop);
    }
    for round in 0..PART1_ROUNDS {
        ground.play(round);
        on_round(&ground);
    }
    Ok(())
}
