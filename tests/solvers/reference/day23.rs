//! Unstable diffusion: simulate the rounds on a set of positions.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Point, add, cells};

/// The cells to check going north, south, west and east; the middle one is the step.
const SIDES: [[Point; 3]; 4] = [
    [(-1, -1), (-1, 0), (-1, 1)],
    [(1, -1), (1, 0), (1, 1)],
    [(-1, -1), (0, -1), (1, -1)],
    [(-1, 1), (0, 1), (1, 1)],
];

pub fn solve(part: u8, input: &str) -> Option<i64> {
    let mut elves = cells(input).filter(|&(_, cell)| cell == '#').map(|(at, _)| at).collect();
    if part == 2 {
        return (0..).find(|&round| !play(&mut elves, round)).map(|round| round as i64 + 1);
    }
    for round in 0..10 {
        play(&mut elves, round);
    }
    let (top, bottom) = elves.iter().map(|elf| elf.0).minmax().into_option()?;
    let (left, right) = elves.iter().map(|elf| elf.1).minmax().into_option()?;
    Some((bottom - top + 1) * (right - left + 1) - elves.len() as i64)
}

/// Plays one round and tells whether any elf moved.
fn play(elves: &mut HashSet<Point>, round: usize) -> bool {
    let proposal = |&elf: &Point| {
        let free = SIDES.map(|side| side.iter().all(|&step| !elves.contains(&add(elf, step))));
        let side = (round..round + 4).map(|side| side % 4).find(|&side| free[side])?;
        free.contains(&false).then_some((add(elf, SIDES[side][1]), elf))
    };
    let proposals = elves.iter().filter_map(proposal).into_group_map();
    let mut moved = false;
    for (target, proposers) in proposals {
        if let [elf] = proposers[..] {
            elves.remove(&elf);
            elves.insert(target);
            moved = true;
        }
    }
    moved
}
