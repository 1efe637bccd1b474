//! Keeps a run of moves, and draws the crates that it needs as they stand when it begins.

use advent_runner::Part;
use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::{Move, parse, rearrange};
use crate::puzzles::common::generate::lines;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let yard = parse(input).ok()?;
    let all = yard.moves.len();
    let count = rng.pick(&[1, 2, 4, all / 2, all.saturating_sub(1), all]).max(1);
    let first = rng.range(0..=all.checked_sub(count)?);
    let (before, moves) = yard.moves[..first + count].split_at(first);
    let stacks = rearrange(&yard.stacks, before, rng.pick(&[Part::One, Part::Two])).ok()?;

    let is_used = |&stack: &usize| moves.iter().any(|step| step.from == stack || step.to == stack);
    let keeps_all = rng.chance(20);
    let kept = (0..stacks.len()).filter(|stack| keeps_all || is_used(stack)).collect_vec();
    let stacks = kept.iter().map(|&stack| needed(&stacks[stack], stack, moves)).collect_vec();
    let label = |stack: usize| kept.partition_point(|&other| other <= stack);
    let moves = moves.iter().map(|step| {
        format!("move {} from {} to {}\n", step.count, label(step.from), label(step.to))
    });
    Some(draw(&stacks) + &moves.collect::<String>())
}

/// The crates of a stack that `moves` reach, and one under them if it would start or end empty.
fn needed(crates: &[u8], stack: usize, moves: &[Move]) -> Vec<u8> {
    let (mut height, mut lowest) = (crates.len(), crates.len());
    for step in moves {
        height += if step.to == stack { step.count } else { 0 };
        height = height.saturating_sub(if step.from == stack { step.count } else { 0 });
        lowest = lowest.min(height);
    }
    match lowest.checked_sub(usize::from(lowest == height.min(crates.len()))) {
        Some(bottom) => crates[bottom..].to_vec(),
        None => [&[b'A' + stack as u8], crates].concat(),
    }
}

fn draw(stacks: &[Vec<u8>]) -> String {
    let height = stacks.iter().map(Vec::len).max().unwrap_or(0);
    let rows = lines(height, |row| {
        let slot = |stack: &Vec<u8>| match stack.get(height - 1 - row) {
            Some(&name) => format!("[{}]", char::from(name)),
            None => "   ".to_owned(),
        };
        stacks.iter().map(slot).join(" ")
    });
    rows + &(1..=stacks.len()).map(|label| format!(" {label} ")).join(" ") + "\n\n"
}
