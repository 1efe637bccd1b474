//! Scattered galaxies with empty rows and columns, some of them side by side or at the edge.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::promises::square;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(140).max(6);
    let [columns, rows] = [(); 2].map(|()| {
        (0..side)
            .filter(|&line| line == 1 || line == side - 2 || rng.chance(96))
            .collect::<Vec<_>>()
    });
    let mut image = Grid::filled(side, side, '.');
    // Two different rows make sure of a pair.
    for row in [1, side - 2] {
        image[(rng.pick(&columns), row)] = '#';
    }
    for _ in 2..scale.of(445).max(4) {
        image[(rng.pick(&columns), rng.pick(&rows))] = '#';
    }
    image.to_string()
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "#.")?;
    promises.usually(input.matches('#').count() >= 2, "there are at least two galaxies")
}

fn notes() -> String {
    "The parameter `factor` (1,000,000) is what an empty line counts as in part 2.".into()
}
