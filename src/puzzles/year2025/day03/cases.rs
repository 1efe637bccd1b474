//! Lines of mostly low digits, whose largest repeat or come too late to lead.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.side(100).clamp(15, 100);
    lines(scale.of(200).max(3), |_| {
        let top = rng.range(4..=9);
        let mut digit = || {
            let most = if rng.chance(70) { top / 2 } else { top };
            b'0' + rng.range(1..=most)
        };
        let mut digits: Vec<u8> = (0..length).map(|_| digit()).collect();
        if rng.chance(40) {
            digits[length - rng.pick(&[1, 1, 2, 11, 12, 13])] = b'9';
        }
        digits.into_iter().map(char::from).collect()
    })
}

/// Lines of digits. Each part refuses one that is too short for it.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[1-9]+")?;
    promises.usually(input.lines().map(str::len).all_equal(), "all lines are equally long")
}

fn notes() -> String {
    "A line with fewer digits than the part takes is an error.".into()
}
