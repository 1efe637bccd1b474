//! Pulse propagation: flip-flops and conjunctions that pass pulses to each other.
//!
//! Part one runs the circuit. Part two would take too long that way, so it finds the cycles of the
//! counters that feed `rx`, and the press at which they line up.

mod binary;
mod circuit;
mod counters;
mod generate;
mod promises;
mod shrink;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use self::circuit::Circuit;

pub fn solution() -> impl Solution {
    Solver::new(2023, 20, parse)
        .part1(part1)
        .part2(counters::first_low_to_rx)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(binary::shortcut())
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Broadcaster,
    FlipFlop,
    Conjunction,
    Sink,
}

struct Module<'a> {
    name: &'a str,
    kind: Kind,
    targets: Vec<usize>,
}

fn parse(input: &str) -> Result<Vec<Module<'_>>> {
    let (mut modules, mut numbers) = (Vec::new(), FxHashMap::default());
    let mut number = |modules: &mut Vec<_>, name| {
        *numbers.entry(name).or_insert_with(|| {
            modules.push(Module { name, kind: Kind::Sink, targets: Vec::new() });
            modules.len() - 1
        })
    };
    parse_lines(input, |line| {
        let kind = if line.eat("%") {
            Kind::FlipFlop
        } else if line.eat("&") {
            Kind::Conjunction
        } else {
            Kind::Broadcaster
        };
        let name = line.word()?;
        if (kind == Kind::Broadcaster) != (name == "broadcaster") {
            return Err(Error::at(name, "every name but `broadcaster` has `%` or `&` before it"));
        }
        let module = number(&mut modules, name);
        if std::mem::replace(&mut modules[module].kind, kind) != Kind::Sink {
            return Err(Error::at(name, format!("a second line for `{name}`")));
        }
        line.expect("->")?;
        let mut has_more = !line.at_line_end();
        while has_more {
            let target = number(&mut modules, line.word()?);
            modules[module].targets.push(target);
            has_more = line.eat(",");
        }
        Ok(())
    })?;
    if !modules.iter().any(|module| module.kind == Kind::Broadcaster) {
        return Err(Error::new("there is no line for `broadcaster`"));
    }
    Ok(modules)
}

fn part1(modules: &[Module]) -> Result<u64> {
    let (mut circuit, mut sent) = (Circuit::new(modules), [0, 0]);
    for _ in 0..1000 {
        circuit.press()?;
        circuit.pulses.iter().for_each(|pulse| sent[usize::from(pulse.is_high)] += 1);
    }
    Ok(sent[0] * sent[1])
}
