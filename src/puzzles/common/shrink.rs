//! What the days' shrinking steps share.

use advent_runner::toolkit::Rng;

/// A number from 1 to `most` that is as often small as large.
pub fn bite(rng: &mut Rng, most: usize) -> usize {
    let most = most.max(1);
    let most = most >> rng.range(0..=most.ilog2());
    rng.range(1..=most)
}

/// Drops a run of `items`, or all but a run. At least one is left.
pub fn thin<T>(rng: &mut Rng, items: &mut Vec<T>) {
    if items.len() > 1 {
        let count = bite(rng, items.len() - 1);
        let start = rng.range(0..=items.len() - count);
        let run: Vec<T> = items.drain(start..start + count).collect();
        if rng.chance(40) {
            *items = run;
        }
    }
}
