//! The modules at work.

use advent_runner::{Error, Result};
use rustc_hash::FxHashMap;

use super::{Kind, Module};
use crate::puzzles::common::budget::Budget;

const MAX_PULSES: usize = 25_000_000;
const MAX_PULSES_A_PRESS: usize = 1_000_000;

#[derive(Clone, Copy)]
pub struct Pulse {
    pub to: usize,
    /// The bit of the state that a flip-flop or conjunction keeps this pulse's effect in.
    pub bit: usize,
    pub is_high: bool,
}

pub struct Circuit {
    kinds: Vec<Kind>,
    /// The low pulses that each module can send.
    pub wires: Vec<Vec<Pulse>>,
    /// A bit for each module, and then one for each sender of each conjunction.
    pub state: Vec<u64>,
    /// The conjunction that each bit after the modules' belongs to.
    owners: Vec<usize>,
    /// How many lows each conjunction remembers.
    lows: Vec<usize>,
    /// Those of the last press, in order.
    pub pulses: Vec<Pulse>,
    button: Pulse,
    pub budget: Budget,
}

impl Circuit {
    pub fn new(modules: &[Module]) -> Self {
        let kinds: Vec<Kind> = modules.iter().map(|module| module.kind).collect();
        let (mut bits, mut owners) = (FxHashMap::default(), Vec::new());
        let mut wires = vec![Vec::new(); modules.len()];
        for (from, module) in modules.iter().enumerate() {
            for &to in &module.targets {
                let bit = match kinds[to] {
                    Kind::Conjunction => *bits.entry((from, to)).or_insert_with(|| {
                        owners.push(to);
                        modules.len() + owners.len() - 1
                    }),
                    _ => to,
                };
                wires[from].push(Pulse { to, bit, is_high: false });
            }
        }
        let to = kinds.iter().position(|&kind| kind == Kind::Broadcaster).unwrap_or(0);
        let state = vec![0; (modules.len() + owners.len()).div_ceil(64)];
        let mut circuit = Self {
            kinds,
            wires,
            state: Vec::new(),
            owners,
            lows: vec![0; modules.len()],
            pulses: Vec::new(),
            button: Pulse { to, bit: to, is_high: false },
            budget: Budget::new(MAX_PULSES, "pulses"),
        };
        circuit.restore(state);
        circuit
    }

    pub fn restore(&mut self, state: Vec<u64>) {
        self.state = state;
        self.lows.fill(0);
        for (&owner, bit) in self.owners.iter().zip(self.kinds.len()..) {
            self.lows[owner] += usize::from(!is_set(&self.state, bit));
        }
    }

    pub fn press(&mut self) -> Result<()> {
        let (kinds, wires) = (&self.kinds[..], &self.wires[..]);
        let (state, lows, pulses) = (&mut self.state[..], &mut self.lows[..], &mut self.pulses);
        pulses.clear();
        pulses.push(self.button);
        let mut handled = 0;
        while handled < pulses.len() {
            let Pulse { to, bit, is_high } = pulses[handled];
            handled += 1;
            let is_high = match kinds[to] {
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
            for &wire in &wires[to] {
                pulses.push(Pulse { is_high, ..wire });
            }
            if pulses.len() > MAX_PULSES_A_PRESS {
                let problem = format!("a press is not quiet after {MAX_PULSES_A_PRESS} pulses");
                return Err(Error::new(problem));
            }
        }
        self.budget.spend(handled)
    }
}

#[inline(always)]
pub fn is_set(state: &[u64], bit: usize) -> bool {
    state[bit / 64] >> (bit % 64) & 1 == 1
}
