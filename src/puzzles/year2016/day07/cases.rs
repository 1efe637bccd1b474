//! Random stretches, with runs of a line's two chosen letters planted in them.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::{each_line, has_form};
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);
const RUNS: [&str; 8] = ["xyyx", "xyyx", "xxxx", "xyx", "yxy", "xxx", "xyxy", "yxyx"];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (lengths, letters, percent) =
        if scale.of(10) < 2 { (1..=4, 4, 60) } else { (13..=19, 26, 20) };
    lines(scale.of(2000), |_| {
        let (x, y) = (
            random_word(rng, &ALPHABET[..letters.min(23)], 1),
            random_word(rng, &ALPHABET[..letters], 1),
        );
        let (mut line, stretches) = (String::new(), rng.pick(&[3, 5, 7]));
        for place in 0..stretches {
            let length = rng.range(lengths.clone());
            let mut stretch = random_word(rng, &ALPHABET[..letters], length);
            if rng.chance(percent) {
                let run = rng.pick(&RUNS).replace('x', &x).replace('y', &y);
                stretch.insert_str(rng.range(0..=length), &run);
            }
            line += &if place % 2 == 0 { stretch } else { format!("[{stretch}]") };
        }
        line
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[a-z\[\]]+")?;
    let is_usual = input.lines().all(|line| has_form(line, r"[a-z]+(\[[a-z]+\][a-z]+)+"));
    promises.usually(is_usual, "a line has brackets, with letters on both sides of each")
}

fn notes() -> String {
    "A stretch may be empty. Nested or unmatched brackets are an error.".into()
}
