//! Small machines whose lights and counters can both be reached.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::Machine;
use crate::puzzles::common::promises::each_line;

/// The most buttons of a real machine whose presses the equations leave open.
pub const MAX_FREE: usize = 3;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"\[[.#]+\]( \(%(,%)*\))+ \{%(,%)*\}")?;
    let lists = input.split('(').skip(1).filter_map(|rest| rest.split(')').next());
    let mut lists = lists.map(|list| list.split(',').map(|at| (at.len(), at)));
    promises.usually(lists.all(Iterator::is_sorted), "a button's positions are in order")?;
    let machines = super::parse(input)?;
    for Machine { lights, buttons, targets, .. } in &machines {
        let is_small = targets.len() <= 10 && (2..=13).contains(&buttons.len());
        promises.usually(is_small, "a machine has at most 10 lights, and 2 to 13 buttons")?;
        promises.usually(buttons.iter().all_unique(), "no two buttons of a machine are alike")?;
        let wired = buttons.iter().fold(0, |set, button| set | button).count_ones() as usize;
        promises.usually(wired == targets.len(), "each light has a button")?;
        promises.usually(*lights != 0, "each pattern has a light that is on")?;
        let largest = targets.iter().copied().max().unwrap_or(0);
        promises.usually((1..500).contains(&largest), "the largest target is from 1 to 499")?;
        let has_few_free = is_small && free_buttons(buttons) <= MAX_FREE;
        promises.usually(has_few_free, "elimination leaves at most three buttons free")?;
    }
    // The part itself refuses what it cannot reach, and many solvers do both parts in one go.
    let is_solvable = match promises.part() {
        Part::One => super::part2(&machines).is_ok(),
        Part::Two => super::part1(&machines).is_ok(),
    };
    promises.always(is_solvable, "both the lights and the targets can be reached")
}

/// The buttons that are a linear combination of earlier ones, among at most ten counters.
pub fn free_buttons(buttons: &[u64]) -> usize {
    // No determinant of ten rows of zeros and ones is as large, so this prime hides nothing.
    const PRIME: i64 = 1_000_003;
    let mut basis: Vec<(usize, [i64; 10])> = Vec::new();
    for button in buttons {
        let mut row: [i64; 10] = std::array::from_fn(|at| (button >> at & 1) as i64);
        for (lead, other) in &basis {
            row =
                std::array::from_fn(|at| (row[at] * other[*lead] - other[at] * row[*lead]) % PRIME);
        }
        basis.extend(row.iter().position(|&cell| cell != 0).map(|lead| (lead, row)));
    }
    buttons.len() - basis.len()
}
