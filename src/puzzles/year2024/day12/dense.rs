//! The same flood fill with one stack for all regions, and no hashing.

use super::Measure;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, claim_neighbours};

pub fn price(garden: &Bordered, measure: Measure) -> u64 {
    let (unseen, mut stack, mut total) = (&mut garden.cells.clone()[..], Vec::new(), 0);
    for start in 0..unseen.len() {
        let plant = std::mem::replace(&mut unseen[start], OUTSIDE);
        if plant == OUTSIDE {
            continue;
        }
        let (mut area, mut length) = (0, 0);
        stack.push(start);
        while let Some(at) = stack.pop() {
            area += 1;
            length += measure(garden, at);
            stack.extend(claim_neighbours(garden, unseen, at, plant, OUTSIDE));
        }
        total += area * length;
    }
    total
}
