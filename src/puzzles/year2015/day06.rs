//! Probably a fire hazard: switching and dimming rectangles of lights.
//!
//! The edges of the rectangles cut the grid into blocks whose lights all behave alike. One row of
//! blocks is worked out at a time, so it stays in the cache while every instruction passes over it.

mod cases;
mod fast;

use std::ops::Range;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

const SIDE: usize = 1000;
const MAX_INSTRUCTIONS: usize = 100_000;

pub fn solution() -> impl Solution {
    Solver::new(2015, 6, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

#[derive(Clone, Copy)]
enum Action {
    On,
    Off,
    Toggle,
}

struct Instruction {
    action: Action,
    /// The columns and the rows.
    spans: [Range<usize>; 2],
}

fn parse(input: &str) -> Result<Vec<Instruction>> {
    let instructions = some_lines(input, "an instruction", |line| {
        let action = if line.eat("toggle") {
            Action::Toggle
        } else if line.eat("turn on") {
            Action::On
        } else if line.eat("turn off") {
            Action::Off
        } else {
            return Err(line.expected("`turn on`, `turn off` or `toggle`"));
        };
        let from = [coordinate(line, "")?, coordinate(line, ",")?];
        let to = [coordinate(line, "through")?, coordinate(line, ",")?];
        let spans = [0, 1].map(|axis| from[axis].min(to[axis])..from[axis].max(to[axis]) + 1);
        Ok(Instruction { action, spans })
    })?;
    if instructions.len() > MAX_INSTRUCTIONS {
        return Err(Error::new(format!("the list is past the limit of {MAX_INSTRUCTIONS} lines")));
    }
    Ok(instructions)
}

fn coordinate(line: &mut Scanner, before: &str) -> Result<usize> {
    line.expect(before)?;
    let source = line.rest();
    match line.integer()? {
        value @ ..SIDE => Ok(value),
        _ => Err(Error::at(source, format!("this is outside the grid of {SIDE} by {SIDE}"))),
    }
}

fn part1(instructions: &[Instruction]) -> u64 {
    total(instructions, |action, lights: &mut [u8]| match action {
        Action::On => lights.fill(1),
        Action::Off => lights.fill(0),
        Action::Toggle => lights.iter_mut().for_each(|light| *light ^= 1),
    })
}

fn part2(instructions: &[Instruction]) -> u64 {
    total(instructions, |action, lights: &mut [u32]| match action {
        Action::On => lights.iter_mut().for_each(|light| *light += 1),
        Action::Off => lights.iter_mut().for_each(|light| *light -= u32::from(*light > 0)),
        Action::Toggle => lights.iter_mut().for_each(|light| *light += 2),
    })
}

fn total<T: Copy + Default + Into<u64>>(
    instructions: &[Instruction],
    apply: impl Fn(Action, &mut [T]),
) -> u64 {
    let [(widths, column_of), (heights, row_of)] = [0, 1].map(|axis| blocks(instructions, axis));
    let (mut lights, mut total) = (vec![T::default(); widths.len()], 0);
    for (row, height) in heights.iter().enumerate() {
        lights.fill(T::default());
        for Instruction { action, spans: [xs, ys] } in instructions {
            if row_of[ys.start] <= row && row < row_of[ys.end] {
                apply(*action, &mut lights[column_of[xs.start]..column_of[xs.end]]);
            }
        }
        let sum: u64 = lights.iter().zip(&widths).map(|(&light, width)| light.into() * width).sum();
        total += height * sum;
    }
    total
}

/// The sizes of the blocks along an axis, and the block that each coordinate is in.
fn blocks(instructions: &[Instruction], axis: usize) -> (Vec<u64>, Vec<usize>) {
    let mut is_edge = [false; SIDE + 1];
    for Instruction { spans, .. } in instructions {
        (is_edge[spans[axis].start], is_edge[spans[axis].end]) = (true, true);
    }
    let (mut sizes, mut block_of) = (vec![0], Vec::new());
    for starts_block in is_edge {
        sizes.extend(starts_block.then_some(0));
        let block = sizes.len() - 1;
        sizes[block] += 1;
        block_of.push(block);
    }
    (sizes, block_of)
}
