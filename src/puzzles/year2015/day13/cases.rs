//! Random feelings, in the order of a real list.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{parse, part1, part2};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::year2015::names::name;
use crate::puzzles::year2015::tour::{MAX_PLACES, MAX_STEPS, drop_a_name};

pub const ALL: Cases = Cases::new(generate, check).shrinker(drop_a_name).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let guests = scale.side(8).clamp(rng.range(3..=4), 16);
    let party = || {
        let mut input = String::new();
        for guest in 0..guests {
            for other in (0..guests).filter(|&other| other != guest) {
                let (guest, other) = (name(guest), name(other));
                let verb = rng.pick(&["gain", "lose"]);
                let amount = rng.range(1..=scale.side(99).clamp(5, 99));
                input += &format!(
                    "{guest} would {verb} {amount} happiness units by sitting next to {other}.\n"
                );
            }
        }
        input
    };
    first_solvable(party, is_happy)
}

/// Many solvers start their best total at 0.
fn is_happy(input: &str) -> bool {
    let is_positive = |total: Result<i128>| total.is_ok_and(|total| total > 0);
    parse(input).is_ok_and(|scores| is_positive(part1(&scores)) && is_positive(part2(&scores)))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    const LINE: &str =
        r"[A-Z][a-z]* would (?:gain|lose) % happiness units by sitting next to [A-Z][a-z]*\.";
    each_line(promises, input, LINE)?;
    let guests = parse(input)?.len();
    promises.always(input.lines().count() == guests * (guests - 1), "each pair has two lines")?;
    promises.usually(guests >= 3, "there are at least three guests")?;
    promises.usually(is_happy(input), "the best seating has a positive total")
}

fn notes() -> String {
    format!(
        "Two guests alone are neighbours on both sides, and score twice. There are at most \
         {MAX_PLACES} guests, and the search takes at most {MAX_STEPS} steps."
    )
}
