//! Pulse propagation: flip-flops and conjunctions that pass pulses to each other.
//!
//! Part one runs the circuit. Part two would take too long that way, so it finds the cycles of the
//! counters that feed `rx`, and the press at which they line up.

mod cases;
mod fast;
mod general;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use crate::puzzles::common::budget::Budget;

/// Modules are numbered as they are first named, after this one.
const BROADCASTER: usize = 0;
const PRESSES: u64 = 1_000;
const MAX_PULSES: usize = 25_000_000;
const MAX_PULSES_A_PRESS: usize = 1_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 20, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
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
    number(&mut modules, "broadcaster");
    parse_lines(input, |line| {
        let kind = [("%", Kind::FlipFlop), ("&", Kind::Conjunction)];
        let kind = kind.iter().find(|kind| line.eat(kind.0)).map_or(Kind::Broadcaster, |it| it.1);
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
    if modules[BROADCASTER].kind == Kind::Sink {
        return Err(Error::new("there is no line for `broadcaster`"));
    }
    Ok(modules)
}

fn part1(modules: &[Module]) -> Result<u64> {
    let (mut circuit, mut sent) = (Circuit::new(modules), [0, 0]);
    for _ in 0..PRESSES {
        circuit.press()?.iter().for_each(|pulse| sent[usize::from(pulse.is_high)] += 1);
    }
    Ok(sent[0] * sent[1])
}

fn part2(modules: &[Module]) -> Result<u128> {
    let rx = modules.iter().position(|module| module.name == "rx");
    general::first_low(modules, rx.ok_or_else(|| Error::new("no module sends to `rx`"))?)
}

#[derive(Clone, Copy)]
struct Pulse {
    to: usize,
    /// The bit of the state that a flip-flop or conjunction keeps this pulse's effect in.
    bit: usize,
    is_high: bool,
}

struct Circuit<'a> {
    modules: &'a [Module<'a>],
    /// The low pulses that each module can send.
    wires: Vec<Vec<Pulse>>,
    /// A bit for each module, and then one for each sender of each conjunction.
    state: Vec<u64>,
    /// The conjunction that each bit after the modules' belongs to.
    owners: Vec<usize>,
    /// How many lows each conjunction remembers.
    lows: Vec<usize>,
    budget: Budget,
}

impl<'a> Circuit<'a> {
    fn new(modules: &'a [Module]) -> Self {
        let (mut bits, mut owners) = (FxHashMap::default(), Vec::new());
        let (mut wires, mut lows) = (vec![Vec::new(); modules.len()], vec![0; modules.len()]);
        for (from, module) in modules.iter().enumerate() {
            for &to in &module.targets {
                let bit = match modules[to].kind {
                    Kind::Conjunction => *bits.entry((from, to)).or_insert_with(|| {
                        owners.push(to);
                        lows[to] += 1;
                        modules.len() + owners.len() - 1
                    }),
                    _ => to,
                };
                wires[from].push(Pulse { to, bit, is_high: false });
            }
        }
        let state = vec![0; (modules.len() + owners.len()).div_ceil(64)];
        Self { modules, wires, state, owners, lows, budget: Budget::new(MAX_PULSES, "pulses") }
    }

    /// The pulses of one press, in order.
    fn press(&mut self) -> Result<Vec<Pulse>> {
        let Self { modules, wires, state, lows, .. } = self;
        let (mut pulses, mut handled) = (Vec::with_capacity(64), 0);
        pulses.push(Pulse { to: BROADCASTER, bit: BROADCASTER, is_high: false });
        while let Some(&Pulse { to, bit, is_high }) = pulses.get(handled) {
            handled += 1;
            let is_high = match modules[to].kind {
                Kind::Broadcaster => is_high,
                Kind::FlipFlop if !is_high => {
                    state[bit / 64] ^= 1 << (bit % 64);
                    is_set(state, bit)
                }
                Kind::Conjunction => {
                    if is_set(state, bit) != is_high {
                        state[bit / 64] ^= 1 << (bit % 64);
                        lows[to] = if is_high { lows[to] - 1 } else { lows[to] + 1 };
                    }
                    lows[to] > 0
                }
                Kind::FlipFlop | Kind::Sink => continue,
            };
            pulses.extend(wires[to].iter().map(|&wire| Pulse { is_high, ..wire }));
            if pulses.len() > MAX_PULSES_A_PRESS {
                let problem = format!("a press is not quiet after {MAX_PULSES_A_PRESS} pulses");
                return Err(Error::new(problem));
            }
        }
        self.budget.spend(handled).map(|()| pulses)
    }
}

fn is_set(state: &[u64], bit: usize) -> bool {
    state[bit / 64] >> (bit % 64) & 1 == 1
}
