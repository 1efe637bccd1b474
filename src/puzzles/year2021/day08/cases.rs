//! A new wiring on each line, and the letters of each word in a new order.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{DIGITS, parse, part2};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (mut wires, mut digits) = (['a', 'b', 'c', 'd', 'e', 'f', 'g'], DIGITS);
    lines(scale.of(200), |_| {
        rng.shuffle(&mut wires);
        rng.shuffle(&mut digits);
        let output = [(); 4].map(|()| rng.pick(&DIGITS));
        let mut word = |digit: u8| {
            let mut lit = (0..7).filter(|segment| digit >> segment & 1 == 1).collect_vec();
            rng.shuffle(&mut lit);
            lit.into_iter().map(|segment| wires[segment]).collect::<String>()
        };
        format!("{} | {}", digits.map(&mut word).join(" "), output.map(&mut word).join(" "))
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"([a-g]+ ){10}\|( [a-g]+){4}")?;
    promises.always(part2(&parse(input)?).is_ok(), "every pattern is a digit")
}

fn notes() -> String {
    "A line may break after its bar. Only part 2 needs the patterns to be digits.".into()
}
