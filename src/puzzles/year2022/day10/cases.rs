//! A program that spells eight letters. The screen is fixed, so the scale has no effect.

use advent_runner::toolkit::letters::FONT;
use advent_runner::toolkit::{Rng, Scale, letters};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::{HEIGHT, WIDTH, parse, part2};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, _scale: Scale) -> String {
    let mut letters = (0..8).map(|_| rng.pick(&FONT).1).collect_vec();
    // X starts at 1, which lights the first two pixels.
    let openers = FONT.iter().map(|(_, rows)| *rows).filter(|rows| rows[0].starts_with("##"));
    letters[0] = rng.pick(&openers.collect_vec());
    // No X lights both the last pixel of a row and the first of the next.
    while letters[7].iter().any(|row| row.ends_with('#')) {
        letters[7] = rng.pick(&FONT).1;
    }
    let row = |y: usize| letters.iter().flat_map(move |rows| rows[y].bytes());
    let pixels = (0..HEIGHT).flat_map(row).collect_vec();
    let draws_two_from = |x: i32, first: usize| {
        let is_right =
            |index: usize| (pixels[index] == b'#') == (x.abs_diff((index % WIDTH) as i32) <= 1);
        (first..pixels.len().min(first + 2)).all(is_right)
    };

    // X is always right for the next two pixels, so an `addx` can start on any cycle.
    let (mut program, mut x, mut pixel) = (String::new(), 1, 0);
    while pixel < pixels.len() {
        if pixel + 1 == pixels.len() || (draws_two_from(x, pixel + 1) && rng.chance(60)) {
            program += "noop\n";
            pixel += 1;
        } else {
            pixel += 2;
            let next =
                rng.pick(&(-1..=40).filter(|&next| draws_two_from(next, pixel)).collect_vec());
            program += &format!("addx {}\n", next - x);
            x = next;
        }
    }
    program
}

/// A program that draws the whole screen, with letters on it for part two.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "noop|addx ~")?;
    let program = parse(input)?;
    promises.usually(program.len() >= WIDTH * HEIGHT, "the program draws the whole screen")?;
    let are_small = program.iter().all(|addend| addend.unsigned_abs() < 100);
    promises.usually(are_small, "a number has at most two digits")?;
    let is_read = promises.part() == Part::One
        || letters::read(&part2(&program)?).is_some_and(|word| word.len() == 8);
    promises.usually(is_read, "the screen shows eight capital letters")
}

fn notes() -> String {
    "A program that ends before the last cycle that a part needs is an error. A number has at \
     most 64 bits. The screen needs 240 cycles, so a generated input is never small."
        .into()
}
