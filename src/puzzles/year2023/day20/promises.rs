//! A circuit with no loose ends, and for part two, counters that each fire at the multiples of
//! one number.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;
use num_integer::Integer;

use super::circuit::Circuit;
use super::counters::first_low_to_rx;
use super::{Kind, Module, parse};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"(broadcaster|[\%&][a-z]+) -> [a-z]+(, [a-z]+)*")?;
    let modules = parse(input)?;
    for (index, Module { name, kind, targets }) in modules.iter().enumerate() {
        let is_first = *kind == Kind::Broadcaster;
        promises.usually(is_first || name.len() == 2, "a name has two letters")?;
        promises.usually((*kind == Kind::Sink) == (*name == "rx"), "only `rx` has no line")?;
        promises.usually(
            senders(&modules, index).is_empty() == is_first,
            "every module but `broadcaster` has a sender",
        )?;
        promises.usually(
            targets.iter().all_unique() && !targets.contains(&index),
            "no module sends to itself, or twice to another",
        )?;
    }
    let has_counters = promises.part() == Part::One || has_counters(&modules) == Some(true);
    promises.usually(
        has_counters,
        "`rx` is fed by one `&`, whose senders are each a `&` with one input that fires every \
         1001 to 4096 presses, with no factor in common",
    )
}

fn senders(modules: &[Module], to: usize) -> Vec<usize> {
    modules.iter().positions(|module| module.targets.contains(&to)).collect()
}

fn has_counters(modules: &[Module]) -> Option<bool> {
    let rx = modules.iter().position(|module| module.name == "rx")?;
    let [hub] = senders(modules, rx)[..] else { return None };
    let inverters = senders(modules, hub);
    let is_conjunction = |module: usize| modules[module].kind == Kind::Conjunction;
    let is_inverter =
        |&module: &usize| is_conjunction(module) && senders(modules, module).len() == 1;
    if !is_conjunction(hub) || !inverters.iter().all(is_inverter) {
        return None;
    }
    let (mut circuit, mut fired) = (Circuit::new(modules), vec![Vec::new(); modules.len()]);
    for press in 1..=2 * 4096_u128 {
        circuit.press().ok()?;
        for pulse in circuit.pulses.iter().filter(|pulse| !pulse.is_high) {
            if inverters.contains(&pulse.to) {
                fired[pulse.to].push(press);
            }
        }
    }
    let mut product = 1_u128;
    for inverter in inverters {
        let [first, second, ..] = fired[inverter][..] else { return None };
        if first <= 1000 || second != 2 * first || first.gcd(&product) > 1 {
            return None;
        }
        product = product.checked_mul(first)?;
    }
    Some(first_low_to_rx(modules).ok()? == product)
}
