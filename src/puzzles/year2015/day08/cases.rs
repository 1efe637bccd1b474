//! Letters and escapes. In small inputs an escaped backslash often precedes `x` or a quote.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::{each_line, has_form};
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (longest, kinds) = if scale.of(10) < 2 { (5, 5) } else { (32, 36) };
    lines(scale.of(300) + 1, |_| {
        let mut text = String::new();
        for _ in 0..rng.range(0..=longest) {
            text += &match rng.range(1..=kinds) {
                1 => r"\\".to_owned(),
                2 => r#"\""#.to_owned(),
                3 => r"\x".to_owned() + &random_word(rng, "0123456789abcdef", 2),
                4 if longest == 5 => r"\\x".to_owned() + &random_word(rng, "abz", 2),
                _ => random_word(rng, ALPHABET, 1),
            };
        }
        format!("\"{text}\"")
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r#""\S*""#)?;
    promises.usually(has_form(input, r#"[a-z0-9"\\\n]+"#), "the rest is small letters and digits")
}

fn notes() -> String {
    "A literal may hold any character. An escape of another kind is an error.".into()
}
