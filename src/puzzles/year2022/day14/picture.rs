//! The rock, and the sand piling up on it.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Cave, pour, source};

const SAND: Mark = Mark::new('o', "sand", Colour::Orange);
const ROCK: Mark = Mark::new('#', "rock", Colour::White);
const FALLING: Mark = Mark::new('~', "falling out", Colour::Sky);
const SOURCE: Mark = Mark::new('+', "source", Colour::Red);

pub fn draw(cave: &Cave, part: Part, picture: &mut Picture) -> Result<()> {
    let place = |cell| cell - source(cave);
    // Sand is named first, so that rock shows through it in a picture that is scaled down.
    picture.mark(place(source(cave)), SAND);
    cave.find_all(|&is_rock| is_rock).for_each(|cell| picture.mark(place(cell), ROCK));
    picture.mark(place(source(cave)), SOURCE);
    let escape = pour(cave, part == Part::Two, |grain| {
        picture.mark(place(grain), SAND);
        picture.frame();
    });
    escape.into_iter().flatten().skip(1).for_each(|cell| picture.mark(place(cell), FALLING));
    Ok(())
}
