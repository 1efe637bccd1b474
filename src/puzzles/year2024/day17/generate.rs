//! The loop of a real program, with its constants and order drawn until it can print itself. It is
//! the same size at every scale.

use advent_runner::toolkit::{Rng, Scale};

use super::{parse, part2};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let make = || {
        let [first, second, ignored] = [(); 3].map(|()| rng.range(0..=7));
        let mut middle = vec![format!("1,{second}"), format!("4,{ignored}")];
        rng.shuffle(&mut middle);
        middle.push("5,5".to_owned());
        middle.insert(rng.range(0..=3), "0,3".to_owned());
        let (a, middle) = (rng.range(17_000_000..=69_999_999), middle.join(","));
        format!(
            "Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: 2,4,1,{first},7,5,{middle},3,0\n"
        )
    };
    first_solvable(make, |input| parse(input).is_ok_and(|computer| part2(&computer).is_ok()))
}
