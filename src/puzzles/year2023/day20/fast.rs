//! Both answers from the wiring alone, for a circuit that is nothing but binary counters.
//!
//! A counter is a chain of flip-flops that the broadcaster feeds, and a conjunction. The flip-flops
//! that feed the conjunction spell the counter's period, and it feeds the others and the first. When
//! the count reaches the period, it sets the other bits and adds one, which leaves zero. Its low
//! passes through an inverter of its own to the one conjunction before `rx`. That takes as many hops
//! for every counter, so `rx` gets its low when all periods end together. A period over 1,000 means
//! that in part one the counters only count. Every module and wire is checked to be as described.

use advent_runner::Fast;
use num_integer::Integer;

use super::{BROADCASTER, Kind, Module, PRESSES};

/// Such counters repeat well within the limit on pulses.
const MAX_BITS: u32 = 13;

pub fn solver() -> Fast<Vec<Module<'static>>> {
    Fast::parsed().part1(part1).part2(part2)
}

/// Each counter's period and number of bits, or `None` for any other circuit.
fn counters(modules: &[Module]) -> Option<Vec<(u64, u32)>> {
    // A set of modules is a word.
    let mut unused = u64::MAX >> 64_usize.checked_sub(modules.len())?;
    // The targets of the only module in `set`, if it has that `kind` and is claimed just this once.
    let mut claim = |set: u64, kind: Kind| {
        let module = modules.get(set.trailing_zeros() as usize)?;
        (set.is_power_of_two() && set & unused != 0 && module.kind == kind)
            .then(|| unused ^= set)?;
        let targets = module.targets.iter().fold(0_u64, |all, to| all | 1 << to);
        (targets.count_ones() as usize == module.targets.len()).then_some(targets)
    };
    let (mut counters, mut hubs) = (Vec::new(), 0);
    claim(1 << BROADCASTER, Kind::Broadcaster)?;
    for &first in &modules[BROADCASTER].targets {
        let is_reset = |&&to: &&usize| modules[to].kind == Kind::Conjunction;
        let reset = 1 << modules[first].targets.iter().find(is_reset)?;
        let (mut bit, mut bits, mut period, mut fed) = (1 << first, 0, 0, 1 << first);
        while bit != 0 {
            let targets = claim(bit, Kind::FlipFlop)?;
            match targets & reset {
                0 => fed |= bit,
                _ => period |= 1 << bits,
            }
            (bit, bits) = (targets & !reset, bits + 1);
        }
        let inverter = claim(reset, Kind::Conjunction)? ^ fed;
        hubs |= Some(claim(inverter, Kind::Conjunction)?).filter(|&hub| hub != 0)?;
        counters.push((period > PRESSES && bits <= MAX_BITS).then_some((period, bits))?);
    }
    let rx = claim(hubs, Kind::Conjunction)?;
    claim(rx, Kind::Sink)?;
    (unused == 0 && modules[rx.ilog2() as usize].name == "rx").then_some(counters)
}

fn part1(modules: &[Module]) -> Option<u64> {
    let (mut lows, mut highs) = (PRESSES, 0);
    for (period, bits) in counters(modules)? {
        let mut into_reset = 0;
        for bit in 0..bits {
            let (flips, feeds_reset) = (PRESSES >> bit, period >> bit & 1);
            let wires = feeds_reset + u64::from(bit + 1 < bits);
            lows += flips / 2 * wires;
            highs += flips.div_ceil(2) * wires;
            into_reset += flips * feeds_reset;
        }
        // Each of those sends a high to the zero bits, the first bit and the inverter. The inverter
        // sends a low on, and that makes a high for `rx`.
        highs += into_reset * u64::from(bits - period.count_ones() + 3);
        lows += PRESSES + into_reset;
    }
    Some(lows * highs)
}

/// At most 64 modules have too few bits between them for this to overflow.
fn part2(modules: &[Module]) -> Option<u64> {
    Some(counters(modules)?.iter().fold(1, |presses, (period, _)| period.lcm(&presses)))
}
