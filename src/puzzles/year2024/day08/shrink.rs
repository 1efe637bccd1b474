//! Cuts out a square or clears a frequency, and then any antenna that is left alone.

use advent_runner::toolkit::{Grid, Rng};
use itertools::Itertools;

use crate::puzzles::common::terrain::any_window;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut map = Grid::chars(input).ok()?;
    if rng.chance(50) {
        map = any_window(rng, &map, 3)?;
    } else {
        let antennas = input.chars().filter(char::is_ascii_alphanumeric).collect_vec();
        let chosen = (!antennas.is_empty()).then(|| rng.pick(&antennas))?;
        let keeps_chosen = rng.chance(50);
        map = map.map(|&cell| if (cell == chosen) == keeps_chosen { cell } else { '.' });
    }
    let counts = map.cells().iter().counts();
    Some(map.render(|cell| if counts[cell] > 1 { *cell } else { '.' }))
}
