//! The round by round.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Ground, SHORT_WAIT, settle};

const ELF: Mark = Mark::new('#', "elf", Colour::Green);

pub fn draw(scan: &Grid<bool>, part: Part, picture: &mut Picture) -> Result<()> {
    let (mut ground, mut shown) = (Ground::new(scan), Vec::new());
    let mut look = |ground: &Ground| {
        std::mem::replace(&mut shown, ground.elves().collect())
            .into_iter()
            .for_each(|elf| picture.erase(elf));
        shown.iter().for_each(|&elf| picture.mark(elf, ELF));
        picture.frame();
    };
    look(&ground);
    if part == Part::Two {
        return settle(scan, look).map(drop);
    }
    for round in 0..SHORT_WAIT {
        ground.play(round);
        look(&ground);
    }
    Ok(())
}
