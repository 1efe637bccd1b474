//! Regions that only just pass one of the two bounds: a square for each piece, or a cell too few.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

/// Shapes of five to seven cells that reach all four sides, as three rows each.
const SHAPES: [&str; 9] = [
    "####..#..",
    ".#.###.#.",
    "#..##..##",
    "###.#..##",
    "##.###..#",
    "#..##.###",
    "##.###.##",
    "####.###.",
    "#.#####.#",
];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut shapes = SHAPES;
    rng.shuffle(&mut shapes);
    let mut text = String::new();
    for (index, shape) in shapes[..6].iter().enumerate() {
        text += &format!("{index}:\n{}\n{}\n{}\n\n", &shape[..3], &shape[3..6], &shape[6..]);
    }
    let sizes = shapes.map(|shape| shape.matches('#').count());
    let regions = lines(scale.of(1000).max(4), |_| {
        let (width, height): (usize, usize) = (rng.range(35..=50), rng.range(35..=50));
        let (should_fit, squares) = (rng.chance(48), (width / 3) * (height / 3));
        let wanted = squares - rng.pick(&[0, 0, 1]);
        let (mut counts, mut pieces, mut cells) = ([0; 6], 0, 0);
        while if should_fit { pieces < wanted } else { cells <= width * height } {
            let (shape, batch) = (rng.range(0..=5), if pieces + 8 < wanted { 8 } else { 1 });
            counts[shape] += batch;
            (pieces, cells) = (pieces + batch, cells + batch * sizes[shape]);
        }
        format!("{width}x{height}: {}", counts.iter().join(" "))
    });
    text + &regions
}
