//! The lights without a search: every set of spare buttons, each one button from the set before.
//!
//! An input that has a machine with many spare buttons goes to the default solver.

use advent_runner::Result;

use super::{Machine, eliminate};

/// With no more than this, the default solver stays within its limit too.
const MAX_SPARES: usize = 7;

pub fn part1(machines: &[Machine]) -> Result<u64> {
    let (mut basis, mut spares, mut total) = (Vec::new(), Vec::new(), 0);
    for machine in machines {
        let mut pressed = eliminate(machine, &mut basis, &mut spares)?;
        if spares.len() > MAX_SPARES {
            return super::part1(machines);
        }
        let mut best = pressed.count_ones();
        for step in 1..1_u32 << spares.len() {
            pressed ^= spares[step.trailing_zeros() as usize];
            best = best.min(pressed.count_ones() + (step ^ step >> 1).count_ones());
        }
        total += u64::from(best);
    }
    Ok(total)
}
