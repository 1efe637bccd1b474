//! Four ingredients, each strong in one property. In small inputs, two negative sums often multiply
//! to more than the best score.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_INGREDIENTS, MAX_MIXES, MAX_VALUE, PROPERTIES, parse, part2};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::each_line;
use crate::puzzles::year2015::names::name;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let recipe = || {
        let (mut strengths, is_small) = ([0, 1, 2, 3], scale < Scale::REAL);
        rng.shuffle(&mut strengths);
        lines(4, |index| {
            let mut line = name(index) + ":";
            for (property, label) in PROPERTIES[..4].iter().enumerate() {
                let value = match property == strengths[index] {
                    true => rng.range(2..=5),
                    false if is_small && index == 0 => rng.range(-3..=3),
                    false => rng.pick(&[0, 0, 0, 0, -1, -1, -2, -3]),
                };
                line += &format!(" {label} {value},");
            }
            format!("{line} calories {}", rng.range(1..=9))
        })
    };
    first_solvable(recipe, |input| score(input) > scale.of(1_000_000).min(1_000_000) as u128)
}

/// The answer of part two, or 0.
fn score(input: &str) -> u128 {
    parse(input).and_then(|ingredients| part2(&ingredients)).unwrap_or(0)
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    const LINE: &str = "[A-Z][A-Za-z]*: capacity ~, durability ~, flavor ~, texture ~, calories %";
    each_line(promises, input, LINE)?;
    let names: Vec<&str> = input.lines().filter_map(|line| line.split(' ').next()).collect();
    let are_different = (0..names.len()).all(|index| !names[..index].contains(&names[index]));
    promises.always(are_different, "each ingredient has one line")?;
    promises.usually(names.len() == 4, "there are four ingredients")?;
    promises.usually(score(input) > 0, "a mix of 500 calories scores more than 0")
}

fn notes() -> String {
    format!(
        "A list with no mix of 500 calories is an error in part 2. Values are at most {MAX_VALUE} \
         from zero, there are at most {MAX_INGREDIENTS} ingredients, and at most {MAX_MIXES} mixes \
         are tried, which is enough for any six. A generated input always has four."
    )
}
