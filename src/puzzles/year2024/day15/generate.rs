//! A walled room crowded with boxes, and random moves that tend to go on the same way.

use advent_runner::toolkit::{Grid, Rng, Scale};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::terrain::any_point;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(50).max(8);
    let last = side as i32 - 1;
    let mut map = Grid::from_fn(side, side, |at| match rng.range(0..=99) {
        _ if at.x % last == 0 || at.y % last == 0 => '#',
        0..7 => '#',
        7..35 => 'O',
        _ => '.',
    });
    map[any_point(rng, side - 4) + (2, 2)] = '@';
    let (moves, mut way) = (scale.of(20_000).max(60), '<');
    let count = moves.div_ceil(1000).max(2);
    let mut next_move = |_| {
        if rng.chance(80) {
            way = rng.pick(&['<', '>', '^', 'v']);
        }
        way
    };
    format!("{map}\n{}", lines(count, |_| (0..moves / count).map(&mut next_move).collect()))
}
