//! Crossed wires: the output of a circuit, and the exchanged wires that keep it from adding.
//!
//! Part one works through the wires in topological order. Part two puts a ripple-carry adder
//! together from its lowest bit. Choosing a gate for the next place says which wires the gates
//! before it should set, and each that sets another wire is an exchange. A gate that sets the wrong
//! kind of wire is sure to need one. In a real input eight do, so no other choice survives; where
//! fewer do, the search backtracks. An adder of any other design goes to `general`.

mod cases;
mod general;

use advent_runner::toolkit::Scanner;
use advent_runner::{Answer, Error, Result, Solution, Solver};
use itertools::Itertools;
use num_bigint::BigUint;
use pathfinding::prelude::topological_sort;
use rustc_hash::FxHashMap;

use crate::puzzles::common::budget::Budget;

const EXCHANGES: usize = 4;
const MAX_BITS: usize = 200;
const MAX_CHOICES: usize = 100_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 24, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operator {
    And,
    Or,
    Xor,
}

impl Operator {
    fn apply(self, a: u64, b: u64) -> u64 {
        match self {
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }
}

/// What sets a wire. A gate's inputs are indices of wires, the lesser first.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Value(bool),
    Gate(Operator, [usize; 2]),
}

impl Source {
    fn inputs(&self) -> &[usize] {
        match self {
            Self::Gate(_, inputs) => inputs,
            Self::Value(_) => &[],
        }
    }
}

struct Circuit<'a> {
    names: Vec<&'a str>,
    sources: Vec<Source>,
}

fn parse(input: &str) -> Result<Circuit<'_>> {
    let (mut names, mut indices, mut set) = (Vec::new(), FxHashMap::default(), Vec::new());
    let mut wire = |name| {
        *indices.entry(name).or_insert_with(|| {
            names.push(name);
            names.len() - 1
        })
    };
    let mut text = Scanner::new(input);
    while !text.is_done() {
        let first = text.word()?;
        if text.eat(":") {
            let bit = |byte| matches!(byte, b'0' | b'1').then_some(byte == b'1');
            set.push((first, wire(first), Source::Value(text.symbol("`0` or `1`", bit)?)));
        } else {
            let operator = match text.run("`:` or a gate", |byte| byte.is_ascii_alphanumeric())? {
                "AND" => Operator::And,
                "OR" => Operator::Or,
                "XOR" => Operator::Xor,
                other => return Err(Error::at(other, "expected `AND`, `OR` or `XOR`")),
            };
            let (a, b) = (wire(first), wire(text.word()?));
            text.expect("->")?;
            let output = text.word()?;
            set.push((output, wire(output), Source::Gate(operator, [a.min(b), a.max(b)])));
        }
        text.end_line()?;
    }
    let mut sources = vec![None; names.len()];
    for (name, wire, source) in set {
        if sources[wire].replace(source).is_some() {
            return Err(Error::at(name, format!("the wire `{name}` is set twice")));
        }
    }
    if let Some(name) = sources.iter().position(Option::is_none).map(|wire| names[wire]) {
        return Err(Error::at(name, format!("nothing sets the wire `{name}`")));
    }
    Ok(Circuit { names, sources: sources.into_iter().flatten().collect() })
}

impl Circuit<'_> {
    /// The wires, each after those that it depends on.
    fn order(&self) -> Result<impl Iterator<Item = usize>> {
        let inputs = |&wire: &usize| self.sources[wire].inputs().iter().copied();
        let cycle = |wire: usize| Error::at(self.names[wire], "this wire depends on itself");
        let order = topological_sort(&(0..self.names.len()).collect_vec(), inputs);
        Ok(order.map_err(cycle)?.into_iter().rev())
    }

    /// The bits and wires of the number whose names are `letter` and digits, lowest first.
    fn number(&self, letter: char) -> Result<Vec<(u16, usize)>> {
        let mut bits = Vec::new();
        for (wire, name) in self.names.iter().enumerate() {
            let digits = name.strip_prefix(letter).unwrap_or_default();
            if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
                let too_high = |_| Error::at(name, "expected a bit up to 65535");
                bits.push((digits.parse().map_err(too_high)?, wire));
            }
        }
        bits.sort_unstable();
        match bits.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(Error::at(self.names[pair[1].1], "a second name for one bit")),
            None => Ok(bits),
        }
    }

    /// The wires of x, y and z, lowest bit first, if they are those of an adder.
    fn buses(&self) -> Result<Buses> {
        let bus = |letter| -> Result<Vec<usize>> {
            let check = |(place, (bit, wire)): (usize, (u16, usize))| {
                let fail = |problem| Err(Error::at(self.names[wire], problem));
                if usize::from(bit) != place {
                    fail("an adder would have all the bits below this one")
                } else if self.sources[wire].inputs().is_empty() == (letter == 'z') {
                    fail("in an adder, x and y are given and gates set z")
                } else {
                    Ok(wire)
                }
            };
            self.number(letter)?.into_iter().enumerate().map(check).collect()
        };
        let (x, y, z) = (bus('x')?, bus('y')?, bus('z')?);
        if x.is_empty() || y.len() != x.len() || z.len() != x.len() + 1 {
            return Err(Error::new("an adder has as many bits of y as of x, and one more of z"));
        }
        if x.len() > MAX_BITS {
            return Err(Error::new(format!("the adder is past the limit of {MAX_BITS} bits")));
        }
        Ok(Buses { x, y, z })
    }
}

struct Buses {
    x: Vec<usize>,
    y: Vec<usize>,
    z: Vec<usize>,
}

fn part1(circuit: &Circuit) -> Result<Answer> {
    let mut values = vec![0; circuit.names.len()];
    for wire in circuit.order()? {
        values[wire] = match circuit.sources[wire] {
            Source::Value(value) => value.into(),
            Source::Gate(operator, [a, b]) => operator.apply(values[a], values[b]),
        };
    }
    let (bits, mut number) = (circuit.number('z')?, BigUint::ZERO);
    if bits.is_empty() {
        return Err(Error::new("there is no output wire, such as `z00`"));
    }
    bits.into_iter().for_each(|(bit, wire)| number.set_bit(bit.into(), values[wire] == 1));
    Ok(Answer::new(number))
}

fn part2(circuit: &Circuit) -> Result<String> {
    let buses = circuit.buses()?;
    let wires = match Adder::recognise(circuit, &buses) {
        Some(adder) => adder.repair(circuit.names.len())?,
        None => general::repair(circuit, &buses)?,
    };
    Ok(wires.into_iter().map(|wire| circuit.names[wire]).sorted().join(","))
}

/// An XOR and an AND gate of the same two wires. A gate is known by the wire it sets in the input.
#[derive(Clone, Copy)]
struct HalfAdder {
    inputs: [usize; 2],
    sum: usize,
    carry: usize,
}

struct Adder {
    /// Those that add a bit of x to a bit of y, lowest first.
    first_halves: Vec<HalfAdder>,
    /// Those that add in a carry, in no order.
    second_halves: Vec<HalfAdder>,
    /// The inputs and output of each OR gate, in no order.
    joins: Vec<([usize; 2], usize)>,
    /// The wires of z, lowest first.
    outputs: Vec<usize>,
}

impl Adder {
    /// Exchanges only touch outputs, so this goes by inputs alone.
    fn recognise(circuit: &Circuit, Buses { x, y, z }: &Buses) -> Option<Self> {
        let (mut gates, mut joins) = (FxHashMap::default(), Vec::new());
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

    /// For each wire, whether its gate should feed an OR gate, a half adder or z, and it does not.
    fn misfits(&self, wires: usize) -> Vec<bool> {
        let joined = &self.joins.iter().flat_map(|join| join.0).collect_vec();
        let added = &self.second_halves.iter().flat_map(|half| half.inputs).collect_vec();
        let (outputs, mut misfits) = (&self.outputs, vec![false; wires]);
        let mut expect = |wire: usize, kind: &[usize]| misfits[wire] = !kind.contains(&wire);
        for (bit, half) in self.first_halves.iter().chain(&self.second_halves).enumerate() {
            let is_partial = (1..self.first_halves.len()).contains(&bit);
            expect(half.sum, if is_partial { added } else { outputs });
            expect(half.carry, if bit == 0 { added } else { joined });
        }
        for &(_, carry) in &self.joins {
            expect(carry, if outputs.last() == Some(&carry) { outputs } else { added });
        }
        misfits
    }

    /// The exchanged ones among that many `wires`.
    fn repair(&self, wires: usize) -> Result<Vec<usize>> {
        let (misfits, partners, repairs) = (self.misfits(wires), vec![None; wires], Vec::new());
        let moved = misfits.iter().filter(|&&is_misfit| is_misfit).count();
        let budget = Budget::new(MAX_CHOICES, "choices of a gate");
        let mut search = Search { adder: self, misfits, partners, moved, repairs, budget };
        let HalfAdder { sum, carry, .. } = self.first_halves[0];
        search.connect(&[(sum, self.outputs[0])], &mut |search| search.add_bit(1, carry))?;
        match &search.repairs[..] {
            [] => Err(Error::new("no four exchanges make the circuit a ripple-carry adder")),
            repairs if repairs.iter().any(|wires| wires.len() < 2 * EXCHANGES) => Err(Error::new(
                "fewer than four exchanges make the circuit add, so the rest cannot be told",
            )),
            [wires] => Ok(wires.clone()),
            _ => Err(Error::new("several sets of eight wires make the circuit add")),
        }
    }
}

struct Search<'a> {
    adder: &'a Adder,
    misfits: Vec<bool>,
    /// The wire that each is exchanged with, or itself, once that is settled.
    partners: Vec<Option<usize>>,
    /// The number of wires that are exchanged already or must be.
    moved: usize,
    /// The distinct sets of exchanged wires that work.
    repairs: Vec<Vec<usize>>,
    budget: Budget,
}

type Then<'a, 'b> = &'b mut dyn FnMut(&mut Search<'a>) -> Result<()>;

impl<'a> Search<'a> {
    /// Makes each gate set the wire paired with it, if exchanges allow, for the time of `then`.
    fn connect(&mut self, pairs: &[(usize, usize)], then: Then<'a, '_>) -> Result<()> {
        let [(gate, wire), ref rest @ ..] = *pairs else { return then(self) };
        match (self.partners[gate], self.partners[wire]) {
            (None, None) => {}
            (Some(partner), _) if partner == wire => return self.connect(rest, then),
            _ => return Ok(()),
        }
        let fitting = !self.misfits[gate] as usize + !self.misfits[wire] as usize;
        let extra = if gate == wire { 0 } else { fitting };
        if self.moved + extra <= 2 * EXCHANGES {
            (self.partners[gate], self.partners[wire]) = (Some(wire), Some(gate));
            self.moved += extra;
            self.connect(rest, then)?;
            self.moved -= extra;
            (self.partners[gate], self.partners[wire]) = (None, None);
        }
        Ok(())
    }

    /// Feeds `gates` into `inputs` either way round. Exchanging just these two would change nothing.
    fn feed(&mut self, gates: [usize; 2], [a, b]: [usize; 2], then: Then<'a, '_>) -> Result<()> {
        let mut ways = [(a, b), (b, a)].into_iter().filter(|&(a, b)| gates != [b, a]);
        ways.try_for_each(|(a, b)| self.connect(&[(gates[0], a), (gates[1], b)], then))
    }

    /// Tries each way to go on from `bit`, which the gate `carry` carries into.
    fn add_bit(&mut self, bit: usize, carry: usize) -> Result<()> {
        let adder = self.adder;
        let Some(&first) = adder.first_halves.get(bit) else {
            return self.connect(&[(carry, adder.outputs[bit])], &mut Self::record);
        };
        self.budget.spend(adder.second_halves.len())?;
        adder.second_halves.iter().try_for_each(|second| {
            self.feed([first.sum, carry], second.inputs, &mut |search| {
                let mut join = |search: &mut Self| search.join(bit, [first.carry, second.carry]);
                search.connect(&[(second.sum, adder.outputs[bit])], &mut join)
            })
        })
    }

    fn join(&mut self, bit: usize, carries: [usize; 2]) -> Result<()> {
        self.budget.spend(self.adder.joins.len())?;
        for &(inputs, carry) in &self.adder.joins {
            self.feed(carries, inputs, &mut |search| search.add_bit(bit + 1, carry))?;
        }
        Ok(())
    }

    fn record(&mut self) -> Result<()> {
        let is_moved = |&wire: &usize| self.partners[wire].is_some_and(|partner| partner != wire);
        let wires = (0..self.partners.len()).filter(is_moved).collect();
        if !self.repairs.contains(&wires) {
            self.repairs.push(wires);
        }
        Ok(())
    }
}
