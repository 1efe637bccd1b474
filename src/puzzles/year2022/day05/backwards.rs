//! Follows only the crates that end on top, backwards through the moves, to where they began.
//!
//! A crate is known by its stack and the number of crates above it, and undoing a move changes those
//! two without looking at any other crate. Each stack's top has a vector lane of its own.

use advent_runner::{Fast, Part};
use fearless_simd::prelude::{Select, SimdBase};
use fearless_simd::{Simd, i16x16};

use super::parse_drawing;
use crate::puzzles::common::numbers;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 16;

pub struct Yard {
    stacks: Vec<Vec<u8>>,
    /// The count, the source and the target of each move, with stacks counted from 1.
    moves: Vec<u8>,
    final_heights: [usize; LANES],
}

pub fn shortcut() -> Fast<Yard> {
    Fast::reading(read)
        .part1(|yard: &Yard| top_crates(yard, Part::One))
        .part2(|yard: &Yard| top_crates(yard, Part::Two))
}

fn read(input: &str) -> Option<Yard> {
    let (stacks, rest) = parse_drawing(input).ok()?;
    let moves = numbers::short(rest.trim_start_matches('\n'))?;
    let moves = moves.in_lines_of(b"move 0 from 0 to 0\n")?;
    // A depth must fit its lane.
    i16::try_from(stacks.iter().map(Vec::len).sum::<usize>()).ok()?;
    let mut final_heights = [0; LANES];
    let heights = final_heights.get_mut(..stacks.len())?;
    heights.iter_mut().zip(&stacks).for_each(|(height, stack)| *height = stack.len());
    for &[count, from, to] in moves.as_chunks().0 {
        let height = heights.get_mut(usize::from(from).wrapping_sub(1))?;
        *height = height.checked_sub(count.into())?;
        *heights.get_mut(usize::from(to).wrapping_sub(1))? += usize::from(count);
    }
    Some(Yard { stacks, moves, final_heights })
}

fn top_crates(yard: &Yard, part: Part) -> Option<String> {
    let (stacks, depths) = vectorised!(simd => undo(simd, &yard.moves, part));
    let tops = (0..LANES).filter(|&lane| yard.final_heights[lane] > 0).map(|lane| {
        let stack = &yard.stacks[stacks[lane] as usize - 1];
        char::from(stack[stack.len() - 1 - depths[lane] as usize])
    });
    Some(tops.collect::<String>()).filter(|tops| !tops.is_empty())
}

/// The stack and the depth at which each stack's last top crate began.
#[inline(always)]
fn undo<S: Simd>(simd: S, moves: &[u8], part: Part) -> ([i16; LANES], [i16; LANES]) {
    let splat = |value: u8| i16x16::splat(simd, value.into());
    let (mut stack, mut depth) = (i16x16::from_fn(simd, |lane| lane as i16 + 1), splat(0));
    for &[count, from, to] in moves.as_chunks().0.iter().rev() {
        if from == to {
            continue;
        }
        let (count, from, to) = (splat(count), splat(from), splat(to));
        let is_on_target = stack.simd_eq(to);
        let was_moved = is_on_target & depth.simd_lt(count);
        let moved = if part == Part::One { count - 1 - depth } else { depth };
        let stayed = stack.simd_eq(from).select(depth + count, depth);
        depth = was_moved.select(moved, is_on_target.select(depth - count, stayed));
        stack = was_moved.select(from, stack);
    }
    (stack.into(), depth.into())
}
