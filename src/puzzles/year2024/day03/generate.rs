//! Instructions among junk and near misses, on several lines so that a switch must outlast one.

use advent_runner::Part;
use advent_runner::toolkit::{Rng, Scale};

use super::total;
use crate::puzzles::common::generate::{first_solvable, lines};

const JUNK: [&str; 14] = [
    "what()", "who()", "select()", "from(", "mul", "mul(", "don't", "do", "%&", " ", "]<", ")",
    "+,", "'@",
];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let pieces = scale.of(3000).max(16);
    let count = (pieces / 500).max(2);
    let switches = if pieces < 200 { 9 } else { 1 };
    let make = || lines(count, |_| (0..pieces / count).map(|_| piece(rng, switches)).collect());
    first_solvable(make, |memory| total(memory, Part::One) > 0)
}

fn piece(rng: &mut Rng, switches: u32) -> String {
    let [a, b] = [(); 2].map(|()| {
        let most = rng.pick(&[9, 99, 999, 999, 999, 999]);
        rng.range(1..=most)
    });
    match rng.range(0..=99) {
        roll if roll < 2 * switches => rng.pick(&["do()", "don't()"]).to_owned(),
        73.. => format!("mul({a},{b})"),
        71.. => format!("mul({a},{b}{}", rng.pick(&["]", " )", "!", ",1)"])),
        69.. => format!("{}{a},{b})", rng.pick(&["mul[", "mul (", "mul( ", "mul(-", "how("])),
        _ => rng.pick(&JUNK).to_owned(),
    }
}
