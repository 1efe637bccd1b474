//! Instructions whose conditions are often near the value that they test.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{COMPARISONS, parse, part1};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::random::{names, spell};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    first_solvable(
        || program(rng, scale),
        |input| parse(input).is_ok_and(|it| part1(&it) > Some(0)),
    )
}

fn program(rng: &mut Rng, scale: Scale) -> String {
    let (count, most) = (scale.of(1000).max(4), scale.of(1000).clamp(3, 1000) as i64);
    let mut names = names(rng, scale.side(25).max(2), 1);
    // These letters complete no keyword.
    names.iter_mut().for_each(|name| *name += &spell(rng, 0..=2.min(count / 100), "qxz"));
    let mut values = vec![0; names.len()];
    lines(count, |index| {
        let [other, tested] = [(); 2].map(|()| rng.range(0..=names.len() - 1));
        let target = if index < names.len() { index } else { other };
        let (amount, (verb, sign)) =
            (rng.range(-most..=most), rng.pick(&[("inc", 1), ("dec", -1)]));
        let (symbol, holds) = rng.pick(&COMPARISONS);
        let bound = values[tested] + rng.range(-1..=1) * rng.range(0..=most.min(10));
        if holds(i64::cmp(&values[tested], &bound)) {
            values[target] += sign * amount;
        }
        format!("{} {verb} {amount} if {} {symbol} {bound}", names[target], names[tested])
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]+ (inc|dec) ~ if [a-z]+ ([<>]=?|[=!]=) ~")?;
    let program = parse(input)?;
    let mut is_target = vec![false; program.registers];
    program.instructions.iter().for_each(|it| is_target[it.target] = true);
    promises.usually(!is_target.contains(&false), "each register starts some line")?;
    promises.usually(part1(&program) > Some(0), "some register ends above 0")
}

fn notes() -> String {
    "Every register that is named counts, with the 0 that it starts at. A number has at most 64 \
     bits, and the registers do not overflow."
        .into()
}
