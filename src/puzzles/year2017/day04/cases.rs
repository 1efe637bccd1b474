//! Random words, some of them an earlier one again, reordered or with one of its letters doubled.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::random::{ALPHABET, spell};

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (letters, most) = (&ALPHABET[..scale.side(60).clamp(4, 26)], scale.side(20).clamp(3, 10));
    lines(scale.of(510) + 2, |_| {
        let mut words = Vec::new();
        for _ in 0..rng.range(most / 2..=most) {
            words.push(spell(rng, 2..=most.min(7), letters));
        }
        let mut twin: Vec<char> = words[0].chars().collect();
        match rng.range(0..=3) {
            0 => {}
            1 => rng.shuffle(&mut twin),
            2 => twin.push(rng.pick(&twin)),
            _ => twin[0] = 'z',
        }
        words.push(twin.into_iter().collect());
        rng.shuffle(&mut words);
        words.join(" ")
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]+( [a-z]+)*")
}
