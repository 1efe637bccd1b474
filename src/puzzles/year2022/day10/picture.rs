//! The screen, a pixel a cycle. Part one's picture also shows the cycles that it samples.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{part2, sampled_cycles};

const LIT: Mark = Mark::new('#', "lit", Colour::Yellow);
const SAMPLED: Mark = Mark::new('o', "sampled cycle", Colour::Red);

pub fn draw(program: &[i64], part: Part, picture: &mut Picture) -> Result<()> {
    let screen = part2(program)?;
    picture.terrain("screen", &screen, |_| Some(0.0));
    for (pixel, cycle) in screen.points().zip(1..) {
        if part == Part::One && sampled_cycles().any(|sampled| sampled == cycle) {
            picture.mark(pixel, SAMPLED);
        } else if screen[pixel] {
            picture.mark(pixel, LIT);
        }
        picture.frame();
    }
    Ok(())
}
