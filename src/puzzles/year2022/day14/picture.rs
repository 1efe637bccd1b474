//! The rock, and the sand piling up on it.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Cave, pour};

const SAND: Mark = Mark::new('o', "sand", Colour::Orange);
const ROCK: Mark = Mark::new('#', "rock", Colour::White);
const FALLING: Mark = Mark::new('~', "falling out", Colour::Sky);
const SOURCE: Mark = Mark::new('+', "source", Colour::Red);

pub fn draw(cave: &Cave, part: Part, picture: &mut Picture) -> Result<()> {
    // Sand is named first, so that rock shows through it in a picture that is scaled down.
    picture.mark(cave.point(cave.depth), SAND);
    for cell in (0..cave.blocked.len() * 64).filter(|&cell| cave.is_blocked(cell)) {
        picture.mark(cave.point(cell), ROCK);
    }
    picture.mark(cave.point(cave.depth), SOURCE);
    let escape = pour(cave, part == Part::Two, |grain| {
        picture.mark(cave.point(grain), SAND);
        picture.frame();
    });
    escape.into_iter().flatten().skip(1).for_each(|cell| picture.mark(cave.point(cell), FALLING));
    Ok(())
}
