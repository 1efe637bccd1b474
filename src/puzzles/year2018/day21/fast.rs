//! The usual program's values, worked out without running it.
//!
//! Each value is a hash of the one before, so the last new one comes just before the first repeat.

use advent_runner::Fast;

use super::usual::{MASK, constant, next_value};
use crate::puzzles::common::device::Program;

/// Far more than 24 bits are likely to give before a repeat.
const MAX_VALUES: usize = 1 << 18;

pub fn solver() -> Fast<Program<'static>> {
    Fast::parsed().part2(part2)
}

fn part2(program: &Program) -> Option<u32> {
    let key = u32::try_from(constant(program)?).ok().filter(|&key| key <= MASK)?;
    let mut value = next_value(key, 0);
    let (mut values, mut kept) = (vec![value], 0);
    while values.len() < MAX_VALUES {
        value = next_value(key, value);
        values.push(value);
        let period = values.len() - 1 - kept;
        if value == values[kept] {
            let start = values.iter().zip(&values[period..]).position(|(a, b)| a == b)?;
            return Some(values[start + period - 1]);
        }
        if period > kept {
            kept += period;
        }
    }
    None
}
