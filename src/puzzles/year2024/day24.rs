//! Crossed wires: the output of a circuit, and the exchanged wires that keep it from adding.
//!
//! Part one works through the wires in topological order. Part two goes by the structure of a
//! ripple-carry adder, which real inputs are, and by trial additions for any other circuit.

mod adder;
mod circuit;
mod dense;
mod diagram;
mod general;
mod generate;
mod promises;
mod quick;
mod ripple;
mod shrink;

use advent_runner::{Answer, Error, Part, Result, Solution, Solver};
use itertools::Itertools;
use num_bigint::BigUint;
use pathfinding::prelude::topological_sort;

use self::adder::Adder;
use self::circuit::{Circuit, Operator, Source, parse};

const EXCHANGES: usize = 4;
const MAX_BITS: usize = 200;

pub fn solution() -> impl Solution {
    Solver::new(2024, 24, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::One, "dense", dense::part1)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

/// The wires, each before those that it depends on.
fn order(circuit: &Circuit) -> Result<Vec<usize>> {
    let inputs = |&wire: &usize| circuit.sources[wire].inputs().iter().copied();
    topological_sort(&(0..circuit.names.len()).collect_vec(), inputs)
        .map_err(|wire| Error::at(circuit.names[wire], "this wire depends on itself"))
}

/// For each wire, the highest bit of x or y that it depends on, which is its place in an adder.
fn places(circuit: &Circuit) -> Result<Vec<usize>> {
    let mut places = vec![0; circuit.names.len()];
    for (bit, wire) in [circuit.number('x')?, circuit.number('y')?].concat() {
        places[wire] = bit.into();
    }
    for wire in order(circuit)?.into_iter().rev() {
        if let Source::Gate(_, [a, b]) = circuit.sources[wire] {
            places[wire] = places[a].max(places[b]);
        }
    }
    Ok(places)
}

fn part1(circuit: &Circuit) -> Result<Answer> {
    let mut values = vec![0; circuit.names.len()];
    for wire in order(circuit)?.into_iter().rev() {
        values[wire] = circuit.sources[wire].value(&values);
    }
    output(circuit, &values)
}

/// The number on the wires of z.
fn output(circuit: &Circuit, values: &[u64]) -> Result<Answer> {
    let (bits, mut number) = (circuit.number('z')?, BigUint::ZERO);
    if bits.is_empty() {
        return Err(Error::new("there is no output wire, such as `z00`"));
    }
    bits.into_iter().for_each(|(bit, wire)| number.set_bit(bit.into(), values[wire] == 1));
    Ok(Answer::new(number))
}

/// The wires of the three numbers, lowest bit first.
struct Buses {
    x: Vec<usize>,
    y: Vec<usize>,
    z: Vec<usize>,
}

fn buses(circuit: &Circuit) -> Result<Buses> {
    let bus = |letter, is_input: bool| -> Result<Vec<usize>> {
        let check = |(place, (bit, wire)): (usize, (u16, usize))| {
            let problem = if usize::from(bit) != place {
                "an adder would have all the bits below this one"
            } else if circuit.sources[wire].inputs().is_empty() != is_input {
                "in an adder, x and y are given and gates set z"
            } else {
                return Ok(wire);
            };
            Err(Error::at(circuit.names[wire], problem))
        };
        circuit.number(letter)?.into_iter().enumerate().map(check).collect()
    };
    let (x, y, z) = (bus('x', true)?, bus('y', true)?, bus('z', false)?);
    if x.is_empty() || y.len() != x.len() || z.len() != x.len() + 1 {
        return Err(Error::new("an adder has as many bits of y as of x, and one more of z"));
    }
    if x.len() > MAX_BITS {
        return Err(Error::new(format!("the adder is past the limit of {MAX_BITS} bits")));
    }
    Ok(Buses { x, y, z })
}

fn part2(circuit: &Circuit) -> Result<String> {
    let buses = buses(circuit)?;
    let wires = match Adder::recognise(circuit, &buses) {
        Some(adder) => ripple::repair(circuit, &adder)?,
        None => general::repair(circuit, &buses)?,
    };
    Ok(wires.into_iter().map(|wire| circuit.names[wire]).sorted().join(","))
}
