//! Three letters at first, then thirteen, then windows in which only the ends are equal, and then a
//! marker. As in real inputs, no marker is at either end of the signal.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut letters: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut letters);
    let mut signal = String::new();
    for (kinds, length) in [(3, rng.range(1100..=1800)), (13, rng.range(600..=1400))] {
        let length = scale.of(length).max(5) - 1 + rng.range(0..=4_usize);
        signal.extend((0..length).map(|_| rng.pick(&letters[..kinds])));
    }
    signal.extend(letters[..13].iter().cycle().take(26).chain(&letters[12..]));
    signal.extend((signal.len()..scale.of(4095).max(signal.len() + 1)).map(|_| rng.pick(&letters)));
    signal + "\n"
}

/// One line of letters, with the marker somewhere inside it.
fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[a-z]+\n")?;
    let (signal, length) = (input.trim_end(), if promises.part() == Part::One { 4 } else { 14 });
    let end = super::marker_end(signal, length)?;
    promises.usually(length < end && end < signal.len(), "letters come before and after the marker")
}
