//! A strip of columns at a time, so that an instruction is the same few vector operations on each of
//! its rows, with no ragged ends.

use advent_runner::Fast;

use super::{Instruction, blocks};
use crate::puzzles::common::vector::vectorised;

const STRIP: usize = 32;

/// An action clears some bits of a light, flips some, and then adds and takes away.
type Effect = [u16; 4];
/// Both are in the order of `Action`.
const SWITCHES: [Effect; 3] = [[1, 1, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0]];
const DIMMERS: [Effect; 3] = [[0, 0, 1, 0], [0, 0, 0, 1], [0, 0, 2, 0]];

#[derive(Clone)]
#[repr(align(64))]
struct Row([u16; STRIP]);

pub fn solver() -> Fast<Vec<Instruction>> {
    Fast::parsed()
        .part1(|instructions: &[Instruction]| total(instructions, &SWITCHES))
        .part2(|instructions: &[Instruction]| total(instructions, &DIMMERS))
}

fn total(instructions: &[Instruction], effects: &[Effect; 3]) -> Option<u64> {
    u16::try_from(2 * instructions.len()).ok()?;
    let [(widths, column_of), (heights, row_of)] = [0, 1].map(|axis| blocks(instructions, axis));
    let (mut rows, mut total) = (vec![Row([0; STRIP]); heights.len()], 0);
    vectorised!(wide _ => for (strip, widths) in widths.chunks(STRIP).enumerate() {
        for Instruction { action, spans: [xs, ys] } in instructions {
            let lane = |x: usize| column_of[x].saturating_sub(strip * STRIP).min(STRIP) as u16;
            let (from, to) = (lane(xs.start), lane(xs.end));
            if from < to {
                let rows = &mut rows[row_of[ys.start]..row_of[ys.end]];
                apply(effects[*action as usize], from, to, rows);
            }
        }
        let mut sums = [0; STRIP];
        for (Row(lights), &height) in rows.iter_mut().zip(&heights) {
            for (sum, light) in sums.iter_mut().zip(std::mem::take(lights)) {
                *sum += u32::from(light) * height as u32;
            }
        }
        total += sums.iter().zip(widths).map(|(&sum, width)| u64::from(sum) * width).sum::<u64>();
    });
    Some(total)
}

#[inline(always)]
fn apply(effect: Effect, from: u16, to: u16, rows: &mut [Row]) {
    let mut lanes = [[0; STRIP]; 4];
    for (lanes, value) in lanes.iter_mut().zip(effect) {
        for (at, lane) in (0..).zip(lanes) {
            *lane = if from <= at && at < to { value } else { 0 };
        }
    }
    let [cleared, flipped, added, taken] = lanes;
    for Row(lights) in rows {
        for at in 0..STRIP {
            let switched = (lights[at] & !cleared[at]) ^ flipped[at];
            lights[at] = (switched + added[at]).saturating_sub(taken[at]);
        }
    }
}
