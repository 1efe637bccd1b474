//! Three letters that help with nothing, and five that are valid, nearly valid or random.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{lacking, part1, part2};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::form;
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let password = || {
        let start = random_word(rng, "abcdefghjkmnpqrstuvwxyz", 3);
        if scale >= Scale::REAL {
            return start + "x" + &random_word(rng, &ALPHABET[..23], 4);
        }
        // These stand just before a valid ending, a triple, or a straight through a banned letter.
        let (first, steps) = (rng.pick(b"abcdefpqrstuvwx"), [0, 0, 1, 2, 2]);
        let steps = rng.pick(&[steps, [0, 0, 1, 2, 0], [0, 0, 0, 0, 0], [0, 0, 0, 1, 1]]);
        steps.iter().fold(start, |word, step| format!("{word}{}", char::from(first + step)))
    };
    first_solvable(password, has_usual_ends) + "\n"
}

fn has_usual_ends(old: &str) -> bool {
    let is_usual = |new: String| lacking(&new.as_bytes()[3..]) == 0;
    part1(old).is_ok_and(is_usual) && part2(old).is_ok_and(is_usual)
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[a-z]{8}\n")?;
    let promise = "the last five letters of each new password meet the conditions by themselves";
    promises.usually(has_usual_ends(input.trim_end()), promise)
}

fn notes() -> String {
    "The old password may hold `i`, `o` and `l`. The count does not wrap after `zzzzzzzz`, so a \
     password with no valid one after it is an error."
        .into()
}
