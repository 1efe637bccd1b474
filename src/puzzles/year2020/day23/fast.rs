//! Part two without waiting for each cup in turn to come from memory.
//!
//! Neighbours have close labels at first, so the table is read nearly in order. Once they have drifted
//! apart, the cups ahead are listed before they are needed. Cups that were current stay in their order
//! until their next turn, so a few of them cut the way ahead into stretches that can be walked at once.
//!
//! A move may put cups into a stretch that is listed already. The list is therefore only a guess, which
//! each move checks against the table, with loads that do not wait for each other.

use std::collections::VecDeque;

use advent_runner::{Fast, Params};

use super::{CUPS, MAX_CUPS, MAX_MOVES, MOVES2, link, make_move, product, put_back};
use crate::puzzles::common::pages::Table;

/// Neighbours are too close for good guesses until there have been this many moves for each cup.
const CLOSE_MOVES: u32 = 5;
const STRETCHES: usize = 24;
/// The moves from one mark to the next. A lap later there are about four cups for each.
const SPACING: u32 = 128;
/// How far a stretch is walked. The rest of a longer one has no guesses.
const STEPS: usize = 600;

pub fn solver() -> Fast<Vec<u32>> {
    Fast::parsed().part2(|labels: &[u32], params: &Params| {
        let (cups, moves) = (params.get(&CUPS), params.get(&MOVES2));
        let is_allowed = (9..=MAX_CUPS).contains(&cups) && moves <= MAX_MOVES;
        is_allowed.then(|| product(&play(labels, cups, moves)))
    })
}

fn play(labels: &[u32], cups: u32, moves: u32) -> Table<u32> {
    let mut table = Table::zeroed(cups as usize + 1);
    let (next, mut current) = (&mut *table, labels[0]);
    link(next, labels);
    let early = moves.min(CLOSE_MOVES * cups);
    for _ in 0..early {
        current = make_move(next, current)[3];
    }
    let (mut marks, mut guesses) = (VecDeque::new(), vec![current]);
    let mut ahead = &guesses[..];
    for count in 1..moves - early + 1 {
        if ahead.is_empty() {
            guess(next, current, &mut marks, &mut guesses);
            ahead = &guesses;
        }
        if let [first, second, third, after, ref rest @ ..] = *ahead
            && next[current as usize] == first
            && next[first as usize] == second
            && next[second as usize] == third
            && next[third as usize] == after
        {
            put_back(next, current, [first, second, third, after]);
            (current, ahead) = (after, rest);
        } else {
            for cup in make_move(next, current) {
                if let [guess, ref rest @ ..] = *ahead
                    && guess == cup
                {
                    ahead = rest;
                }
                current = cup;
            }
        }
        if count % SPACING == 0 {
            marks.push_back(current);
        }
    }
    table
}

/// Lists the cups from `current` up to one of the `marks`, and takes those that it passes.
#[inline(never)]
fn guess(next: &[u32], current: u32, marks: &mut VecDeque<u32>, guesses: &mut Vec<u32>) {
    guesses.clear();
    if marks.len() < STRETCHES {
        // This one is met after a whole lap.
        return guesses.push(current);
    }
    let mut bounds = [current; STRETCHES + 1];
    bounds[1..].fill_with(|| marks.pop_front().unwrap_or(current));
    let (mut cups, mut stretches) = (bounds, [[0; STEPS]; STRETCHES]);
    for step in 0..STEPS {
        for (cup, stretch) in cups.iter_mut().zip(&mut stretches) {
            *cup = next[*cup as usize];
            stretch[step] = *cup;
        }
    }
    for (stretch, &end) in stretches.iter().zip(&bounds[1..]) {
        let length = stretch.iter().position(|&cup| cup == end).unwrap_or(STEPS);
        guesses.extend_from_slice(&stretch[..length]);
        guesses.push(end);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn guesses_leave_the_ring_as_plain_moves_do() {
        let labels = [5, 9, 2, 7, 1, 4, 8, 3, 6];
        for (cups, moves) in [(9, 10_000), (500, 10_000), (20_000, 99_999), (20_000, 200_001)] {
            let plain = super::super::play(&labels, cups, moves).unwrap();
            assert!(*super::play(&labels, cups, moves) == plain, "{cups} cups, {moves} moves");
        }
    }
}
