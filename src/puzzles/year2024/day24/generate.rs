//! A ripple-carry adder with one exchange in each of four bits, of the kinds that real inputs have.
//!
//! Four such bits need six in all, and the output has to fit 64, which bounds the scale both ways.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::{lines, word};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let bits = scale.of(45).clamp(6, 62);
    let names = (0..26 * 26 * 26).filter(|index| index % 26 < 23);
    let mut names = names.collect_vec();
    rng.shuffle(&mut names);
    let name = |index: usize| word(names[index], 3, b'a');
    let mut faulty = (1..bits - 1).collect_vec();
    rng.shuffle(&mut faulty);

    let (mut gates, mut carry) = (Vec::new(), name(0));
    let mut gate = |rng: &mut Rng, mut inputs: [&str; 2], operator: &str, output: &str| {
        rng.shuffle(&mut inputs);
        gates.push(format!("{} {operator} {} -> {output}", inputs[0], inputs[1]));
    };
    gate(rng, ["x00", "y00"], "XOR", "z00");
    gate(rng, ["x00", "y00"], "AND", &carry);
    for bit in 1..bits {
        let [x, y, z] = ['x', 'y', 'z'].map(|letter| format!("{letter}{bit:02}"));
        let [sum, both, passed] = [1, 2, 3].map(|role| name(4 * bit + role));
        let next = if bit + 1 == bits { format!("z{bits:02}") } else { name(4 * bit) };
        let mut outputs = [&sum, &both, &z, &passed, &next];
        if faulty[..4].contains(&bit) {
            let (a, b) = rng.pick(&[(0, 1), (2, 1), (2, 3), (2, 4)]);
            outputs.swap(a, b);
        }
        gate(rng, [&x, &y], "XOR", outputs[0]);
        gate(rng, [&x, &y], "AND", outputs[1]);
        gate(rng, [&sum, &carry], "XOR", outputs[2]);
        gate(rng, [&sum, &carry], "AND", outputs[3]);
        gate(rng, [&both, &passed], "OR", outputs[4]);
        carry = next;
    }
    rng.shuffle(&mut gates);
    let values = lines(2 * bits, |index| {
        format!("{}{:02}: {}", ['x', 'y'][index / bits], index % bits, rng.range(0..=1))
    });
    format!("{values}\n{}\n", gates.join("\n"))
}
