//! Up to nine stacks. Moves empty some on the way and take ten or more crates, but none ends empty.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::{Move, parse, rearrange};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::{each_line, form};
use crate::puzzles::common::shrink::bite;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (stacks, rows) = (scale.side(9).clamp(3, 9), scale.of(8).max(5));
    let mut heights = (0..stacks).map(|_| rng.range(rows / 2 + 1..=rows)).collect_vec();
    heights[rng.range(0..=stacks - 1)] = rows;
    let mut crates = vec![Vec::new(); stacks];
    for (level, stack) in (0..rows).rev().cartesian_product(0..stacks) {
        if level < heights[stack] {
            crates[stack].push(char::from(rng.range(b'A'..=b'Z')));
        }
    }
    crates.iter_mut().for_each(|stack| stack.reverse());
    let mut moves = Vec::<String>::new();
    loop {
        let (from, to, count) = if moves.len() < scale.of(500).max(4) {
            let from = rng.pick(&heights.iter().positions(|&height| height > 0).collect_vec());
            let most = heights[from].min(40);
            let count = if rng.chance(35) { most } else { rng.range(1..=most) };
            (from, (from + rng.range(1..=stacks - 1)) % stacks, count)
        } else if let Some(empty) = heights.iter().position(|&height| height == 0) {
            let tallest = heights.iter().position_max().unwrap_or(0);
            (tallest, empty, rng.range(1..=heights[tallest] - 1))
        } else {
            return draw(&crates) + &moves.concat();
        };
        heights[from] -= count;
        heights[to] += count;
        moves.push(format!("move {count} from {} to {}\n", from + 1, to + 1));
    }
}

/// A drawing padded to a rectangle, and moves that leave a crate on every stack.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let (drawing, moves) = input.split_once("\n\n").unwrap_or((input, ""));
    form(promises, drawing, r"(?:(?:    )*\[[A-Z]\](?: \[[A-Z]\]|    )*\n)+ 1 (?:  [2-9] )+")?;
    promises.always(drawing.lines().map(str::len).all_equal(), "the drawing is a rectangle")?;
    each_line(promises, moves, "move % from % to %")?;
    let yard = parse(input)?;
    let do_move = yard.moves.iter().all(|step| step.count > 0 && step.from != step.to);
    promises.always(do_move, "a move takes crates to another stack")?;
    let at_end = rearrange(&yard.stacks, &yard.moves, promises.part())?;
    promises.always(!at_end.iter().any(Vec::is_empty), "a crate ends on top of each stack")?;
    promises.usually(!yard.stacks.iter().any(Vec::is_empty), "no stack starts empty")
}

/// Keeps a run of moves, and draws the crates that it needs as they stand when it begins.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let yard = parse(input).ok()?;
    let count = bite(rng, yard.moves.len());
    let first = rng.range(0..=yard.moves.len().checked_sub(count)?);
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
fn needed(crates: &[char], stack: usize, moves: &[Move]) -> Vec<char> {
    let (mut height, mut lowest) = (crates.len(), crates.len());
    for step in moves {
        height += if step.to == stack { step.count } else { 0 };
        height = height.saturating_sub(if step.from == stack { step.count } else { 0 });
        lowest = lowest.min(height);
    }
    match lowest.checked_sub(usize::from(lowest == height.min(crates.len()))) {
        Some(bottom) => crates[bottom..].to_vec(),
        None => [&[char::from(b'A' + stack as u8)], crates].concat(),
    }
}

fn draw(stacks: &[Vec<char>]) -> String {
    let height = stacks.iter().map(Vec::len).max().unwrap_or(0);
    let rows = lines(height, |row| {
        let names = stacks.iter().map(|stack| stack.get(height - 1 - row));
        names.map(|name| name.map_or("   ".to_owned(), |name| format!("[{name}]"))).join(" ")
    });
    rows + &(1..=stacks.len()).map(|label| format!(" {label} ")).join(" ") + "\n\n"
}

fn notes() -> String {
    "A stack that ends empty adds no letter. A move onto the same stack changes nothing, and \
     taking too many crates is an error. A number has at most 64 bits."
        .into()
}
