//! The repeat as a cycle of states, found by the pathfinding crate.
//!
//! A state is the top of the tower on a false floor. If no rock of the lead-in or the cycle lands on
//! that floor, it made no difference and the cycle is the real tower's. Otherwise the window doubles.

use advent_runner::Result;
use pathfinding::directed::cycle_detection::brent;

use super::{FLOOR, Jet, Shaft, extrapolate, wells};

pub fn height(jets: &[Jet], rocks: u64) -> Result<u64> {
    let mut exact =
        [64, 128, 256, 512].into_iter().filter_map(|depth| through_window(jets, rocks, depth));
    exact.next().map_or_else(|| wells::height(jets, rocks), Ok)
}

fn through_window(jets: &[Jet], rocks: u64, depth: usize) -> Option<u64> {
    let crop = |shaft: &mut Shaft| {
        let excess = shaft.height.saturating_sub(depth);
        shaft.rows.truncate(shaft.height + 1);
        shaft.rows.drain(..excess);
        (shaft.rows[0], shaft.height) = (FLOOR, shaft.height - excess);
        excess
    };
    let (period, _, lead_in) = brent(Shaft::new(), |mut shaft| {
        shaft.drop_rock(jets);
        crop(&mut shaft);
        shaft
    });

    // The real floor is gone after the first cut, and the cycle is replayed twice to be past that.
    let (mut shaft, mut cut, mut heights) = (Shaft::new(), 0, vec![0]);
    for _ in 0..lead_in + 2 * period {
        let (row, _) = shaft.drop_rock(jets);
        if row == 1 && cut > 0 {
            return None;
        }
        cut += crop(&mut shaft);
        heights.push(cut + shaft.height);
    }
    Some(extrapolate(&heights, period, rocks))
}
