//! Random distances, in the order of a real list.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::promises::each_line;
use crate::puzzles::year2015::names::name;
use crate::puzzles::year2015::tour::{MAX_PLACES, MAX_STEPS, drop_a_name};

pub const ALL: Cases = Cases::new(generate, check).shrinker(drop_a_name).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let places = scale.side(8).clamp(rng.range(3..=5), 16);
    let mut input = String::new();
    for from in 0..places {
        for to in from + 1..places {
            let distance = rng.range(1..=scale.side(150).clamp(9, 150));
            input += &format!("{} to {} = {distance}\n", name(from), name(to));
        }
    }
    input
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[A-Z][A-Za-z]* to [A-Z][A-Za-z]* = %")?;
    let places = super::parse(input)?.len();
    promises
        .always(input.lines().count() == places * (places - 1) / 2, "each pair has one line")?;
    promises.usually(places >= 3, "there are at least three places")?;
    promises.usually(!input.contains("= 0"), "no distance is 0")
}

fn notes() -> String {
    format!(
        "Every pair of places needs a distance. There are at most {MAX_PLACES} places, and the \
         search takes at most {MAX_STEPS} steps."
    )
}
