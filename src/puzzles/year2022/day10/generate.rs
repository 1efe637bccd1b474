//! A program that spells eight letters. The screen is fixed, so this input does not grow.

use advent_runner::toolkit::Rng;
use advent_runner::toolkit::letters::FONT;
use itertools::Itertools;

use super::{HEIGHT, WIDTH};

pub fn input(rng: &mut Rng, _scale: usize) -> String {
    let mut letters = (0..8).map(|_| rng.pick(&FONT).1).collect_vec();
    // X starts at 1, which lights the first two pixels.
    letters[0] = rng.pick(
        &FONT.iter().map(|(_, rows)| *rows).filter(|rows| rows[0].starts_with("##")).collect_vec(),
    );
    let pixels = (0..HEIGHT)
        .flat_map(|y| letters.iter().flat_map(move |rows| rows[y].bytes()))
        .collect_vec();

    // Two cycles set X for the next two pixels.
    let (mut program, mut x) = (String::new(), 1);
    for (pair, index) in pixels.chunks(2).zip((0..).step_by(2)).skip(1) {
        let column = index % WIDTH as i32;
        let draws = |&x: &i32| {
            pair.iter()
                .zip(column..)
                .all(|(&pixel, column)| (pixel == b'#') == (x.abs_diff(column) <= 1))
        };
        let next = if draws(&x) && rng.chance(70) {
            x
        } else {
            rng.pick(&(-1..=40).filter(draws).collect_vec())
        };
        program +=
            &if next == x { "noop\nnoop\n".to_owned() } else { format!("addx {}\n", next - x) };
        x = next;
    }
    program + "noop\nnoop\n"
}
