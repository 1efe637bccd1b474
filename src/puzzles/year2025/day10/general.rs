//! The fewest presses where cutting planes give up, a binary digit of every button's count at a time.
//!
//! The buttons that are pressed an odd number of times must leave every target even. What is left
//! is the same problem for half the targets, with each press counting double. The work grows only
//! with the number of digits in the targets, however thinly the solutions are spread.

use advent_runner::Result;
use rustc_hash::FxHashMap;

use super::Machine;
use crate::puzzles::common::budget::Budget;

/// The fewest presses that reach the targets, if any do.
pub fn fewest_presses(machine: &Machine, budget: &mut Budget) -> Result<Option<u128>> {
    let Machine { buttons, targets, .. } = machine;
    let digits = targets.iter().map(|target| u64::BITS - target.leading_zeros()).max();
    // Each state is what is left of the targets, with the fewest presses that leave it.
    let mut states = FxHashMap::from_iter([(targets.clone(), 0_u128)]);
    for digit in 0..digits.unwrap_or(0) {
        for (index, &button) in buttons.iter().enumerate() {
            machine.spend(budget, states.len() * (1 + targets.len() / 4))?;
            let pressed: Vec<_> = states
                .iter()
                .filter_map(|(left, &cost)| Some((press(left, button, digit)?, cost)))
                .collect();
            for (left, cost) in pressed {
                let least = states.entry(left).or_insert(u128::MAX);
                *least = (cost + (1 << digit)).min(*least);
            }
            // A counter that no later button touches must have this digit cleared by now.
            let later = buttons[index + 1..].iter().fold(0, |set, button| set | button);
            states.retain(|left, _| {
                left.iter().zip(0..).all(|(rest, at)| rest >> digit & 1 <= later >> at & 1)
            });
        }
    }
    Ok(states.get(&vec![0; targets.len()]).copied())
}

/// What is left after 2 to the power of `digit` presses, unless they overshoot.
fn press(left: &[u64], button: u64, digit: u32) -> Option<Vec<u64>> {
    left.iter().zip(0..).map(|(rest, at)| rest.checked_sub((button >> at & 1) << digit)).collect()
}
