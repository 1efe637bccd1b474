//! Sorts a circuit's gates into the pieces of a ripple-carry adder.
//!
//! Exchanges only touch outputs, so this goes by inputs alone. A gate is known by the wire that it
//! sets in the puzzle's input.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Buses, Circuit, Operator, Source};

/// An XOR and an AND gate of the same two wires.
#[derive(Clone, Copy)]
pub struct HalfAdder {
    pub inputs: [usize; 2],
    pub sum: usize,
    pub carry: usize,
}

pub struct Adder {
    /// Those that add a bit of x to a bit of y, lowest first.
    pub first_halves: Vec<HalfAdder>,
    /// Those that add in a carry, in no order.
    pub second_halves: Vec<HalfAdder>,
    /// The inputs and output of each OR gate, in no order.
    pub joins: Vec<([usize; 2], usize)>,
    /// The wires of z, lowest first.
    pub outputs: Vec<usize>,
}

impl Adder {
    pub fn recognise(circuit: &Circuit, Buses { x, y, z }: &Buses) -> Option<Self> {
        let mut gates = FxHashMap::with_capacity_and_hasher(4 * x.len(), FxBuildHasher);
        let mut joins = Vec::new();
        for (wire, &source) in circuit.sources.iter().enumerate() {
            match source {
                Source::Gate(Operator::Or, inputs) => joins.push((inputs, wire)),
                Source::Gate(operator, inputs) => _ = gates.insert((operator, inputs), wire),
                Source::Value(_) => {}
            }
        }
        let mut half_adder = |[a, b]: [usize; 2]| {
            let inputs = [a.min(b), a.max(b)];
            let sum = gates.remove(&(Operator::Xor, inputs))?;
            Some(HalfAdder { inputs, sum, carry: gates.remove(&(Operator::And, inputs))? })
        };
        let first_halves =
            x.iter().zip(y).map(|(&x, &y)| half_adder([x, y])).collect::<Option<_>>()?;
        let second_half = |source: &Source| match *source {
            Source::Gate(Operator::Xor, inputs) => half_adder(inputs),
            _ => None,
        };
        let second_halves: Vec<_> = circuit.sources.iter().filter_map(second_half).collect();
        let counts = [second_halves.len(), joins.len(), circuit.sources.len()];
        let is_whole = counts == [x.len() - 1, x.len() - 1, 7 * x.len() - 3];
        is_whole.then(|| Self { first_halves, second_halves, joins, outputs: z.clone() })
    }
}
