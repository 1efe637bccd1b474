//! The elves, round by round.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{PART1_ROUNDS, Scan, play, settle};

const ELF: Mark = Mark::new('#', "elf", Colour::Green);

pub fn draw(scan: &Scan, part: Part, picture: &mut Picture) -> Result<()> {
    let mut elves = scan.elves.clone();
    elves.iter().for_each(|&elf| picture.mark(elf, ELF));
    picture.frame();
    let mut show = |round| {
        elves.iter().for_each(|&elf| picture.erase(elf));
        let work = play(&mut elves, round);
        elves.iter().for_each(|&elf| picture.mark(elf, ELF));
        picture.frame();
        work
    };
    match part {
        Part::One => (0..PART1_ROUNDS).for_each(|round| _ = show(round)),
        Part::Two => _ = settle(scan, show)?,
    }
    Ok(())
}
