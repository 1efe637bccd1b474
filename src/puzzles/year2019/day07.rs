//! Amplification circuit: the order of phases that gives the greatest signal from five machines.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::intcode::{Machine, Stop, budget, parse};

pub fn solution() -> impl Solution {
    Solver::new(2019, 7, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn part1(machine: &Machine) -> Result<i64> {
    greatest(machine, 0, |amplifiers, budget| {
        amplifiers.iter_mut().try_fold(0, |signal, amplifier| {
            amplifier.send(signal);
            amplifier.output(budget)
        })
    })
}

fn part2(machine: &Machine) -> Result<i64> {
    greatest(machine, 5, |amplifiers, budget| {
        let (mut signals, mut last) = (vec![0], None);
        loop {
            let mut have_halted = true;
            for amplifier in amplifiers.iter_mut() {
                signals.drain(..).for_each(|signal| amplifier.send(signal));
                have_halted &= amplifier.append_outputs(&mut signals, budget)? == Stop::Halted;
            }
            last = signals.last().copied().or(last);
            if have_halted {
                return last.ok_or_else(|| Error::new("the last amplifier gives no signal"));
            } else if signals.is_empty() {
                return Err(Error::new("an amplifier waits for a signal that never comes"));
            }
        }
    })
}

/// The greatest `signal` of five amplifiers, over all orders of the phases from `first_phase`.
fn greatest(
    start: &Machine,
    first_phase: i64,
    signal: fn(&mut [Machine], &mut Budget) -> Result<i64>,
) -> Result<i64> {
    let (mut best, budget) = (i64::MIN, &mut budget());
    for phases in (first_phase..first_phase + 5).permutations(5) {
        let mut amplifiers = Vec::with_capacity(5);
        for phase in phases {
            let mut amplifier = start.copy(budget)?;
            amplifier.send(phase);
            amplifiers.push(amplifier);
        }
        best = best.max(signal(&mut amplifiers, budget)?);
    }
    Ok(best)
}
