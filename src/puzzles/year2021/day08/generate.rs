//! A new wiring on each line, and the letters of each word in a new order.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::DIGITS;
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
