//! The first press at which `rx` gets a low.
//!
//! Where one conjunction feeds `rx`, it must remember a high from each of its senders at once.
//! Everything upstream of a sender is a machine of its own, here called a counter, and the circuit
//! runs until each has repeated a state. That gives the presses in which all senders are high at
//! some moment. Whether those moments overlap is settled by putting every counter in its state for
//! such a press, and pressing. Any other circuit is simply run.

use advent_runner::{Error, Result};
use itertools::Itertools;
use pathfinding::prelude::dfs_reach;
use rustc_hash::FxHashMap;

use super::{Circuit, Kind, Module, is_set};
use crate::puzzles::common::cycles::{Cycle, first_common_hit};

/// Cycles are looked for over this many presses, to bound the states kept.
const MAX_RECORDED: usize = 1 << 17;

struct Counter {
    /// Its bits of the circuit's state.
    mask: Vec<u64>,
    /// The bit in which the conjunction before `rx` remembers it.
    output: Option<usize>,
    /// The number of presses after which it first had each state.
    seen: FxHashMap<Vec<u64>, usize>,
    /// Its period is 0 until it has repeated.
    cycle: Cycle,
}

fn counters(modules: &[Module], circuit: &mut Circuit, rx: usize) -> Result<Vec<Counter>> {
    // The senders to each module, with the bits that their pulses act on.
    let mut inputs = vec![Vec::new(); modules.len()];
    for (from, wires) in circuit.wires.iter().enumerate() {
        wires.iter().for_each(|wire| inputs[wire.to].push((from, wire.bit)));
    }
    inputs.iter_mut().for_each(Vec::dedup);
    let outputs = match inputs[rx][..] {
        [(hub, _)] if modules[hub].kind == Kind::Conjunction => {
            inputs[hub].iter().map(|&(from, bit)| (from, Some(bit))).collect()
        }
        _ => vec![(rx, None)],
    };
    let mut counters = Vec::new();
    for (last, output) in outputs {
        circuit.budget.spend(64 * circuit.state.len())?;
        let mut mask = vec![0; circuit.state.len()];
        let upstream = dfs_reach(last, |&module| inputs[module].iter().map(|input| input.0));
        for bit in upstream.flat_map(|module| &inputs[module]).map(|input| input.1).chain(output) {
            mask[bit / 64] |= 1 << (bit % 64);
        }
        let cycle = Cycle { start: 0, period: 0, hits: Vec::new() };
        counters.push(Counter { mask, output, seen: FxHashMap::default(), cycle });
    }
    Ok(counters)
}

pub fn first_low(modules: &[Module], rx: usize) -> Result<u128> {
    let mut circuit = Circuit::new(modules);
    let mut counters = counters(modules, &mut circuit, rx)?;
    // For each bit of the state, the last time at which a high pulse was sent to it.
    let mut last_high = vec![usize::MAX; 64 * circuit.state.len()];
    for time in 0.. {
        let before = circuit.state.clone();
        let pulses = circuit.press().map_err(|error| match time {
            0 => error,
            _ => Error::new(format!(
                "`rx` gets no low in {time} presses, and is not fed by one `&` whose senders have \
                 repeated by then: {error}"
            )),
        })?;
        for pulse in pulses {
            if pulse.is_high {
                last_high[pulse.bit] = time;
            } else if pulse.to == rx {
                return Ok(time as u128 + 1);
            }
        }
        if time >= MAX_RECORDED {
            circuit.budget.spend(before.len())?;
            continue;
        }
        for counter in counters.iter_mut().filter(|counter| counter.cycle.period == 0) {
            circuit.budget.spend(before.len() + 4)?;
            let own = before.iter().zip(&counter.mask).map(|(state, mask)| state & mask).collect();
            let start = *counter.seen.entry(own).or_insert(time);
            (counter.cycle.start, counter.cycle.period) = (start, time - start);
            let is_high = |bit| last_high[bit] == time || is_set(&before, bit);
            if start == time && counter.output.is_some_and(is_high) {
                counter.cycle.hits.push(time);
            }
        }
        if counters.iter().all(|counter| counter.cycle.period > 0) {
            break;
        }
    }
    line_up(counters, &mut circuit, rx)
}

fn line_up(counters: Vec<Counter>, circuit: &mut Circuit, rx: usize) -> Result<u128> {
    let in_order = |seen: FxHashMap<_, _>| seen.into_iter().sorted_by_key(|it| it.1).collect_vec();
    let (cycles, histories): (Vec<_>, Vec<_>) =
        counters.into_iter().map(|counter| (counter.cycle, in_order(counter.seen))).unzip();
    let time = first_common_hit(&cycles, &mut |time| {
        let Circuit { state, owners, lows, budget, .. } = circuit;
        budget.spend((64 + cycles.len()) * state.len())?;
        state.fill(0);
        for (cycle, history) in cycles.iter().zip(&histories) {
            state.iter_mut().zip(&history[cycle.fold(time)].0).for_each(|(all, own)| *all |= own);
        }
        lows.fill(0);
        for (&owner, bit) in owners.iter().zip(lows.len()..) {
            lows[owner] += usize::from(!is_set(state, bit));
        }
        Ok(circuit.press()?.iter().any(|pulse| pulse.to == rx && !pulse.is_high))
    })?;
    time.map(|time| time + 1).ok_or_else(|| Error::new("`rx` never gets a low pulse"))
}
