//! The same choices tried depth first, which needs no queue.
//!
//! A plan is given up once it costs as much as the best so far. Each searched state keeps a lower bound
//! on the detours after it, so it is searched again only if it is reached cheaply enough to matter.

use advent_runner::{Fast, Part};
use rustc_hash::FxHashMap;

use super::{ALL, Rows, SORTED, State, start, unfold};

/// More than the detours of any plan.
const LOST: u32 = 1 << 30;

pub fn solver() -> Fast<Rows> {
    Fast::parsed()
        .part1(|rows: &Rows| least_energy(&unfold(rows, Part::One)))
        .part2(|rows: &Rows| least_energy(&unfold(rows, Part::Two)))
        .on_request()
}

fn least_energy(rows: &[[u8; 4]]) -> Option<u32> {
    let ((start, fixed_energy), mut bounds, mut best) = (start(rows), FxHashMap::default(), LOST);
    // Each row makes about ten times the states.
    bounds.reserve(10_usize.pow(rows.len() as u32));
    visit(start, 0, &mut bounds, &mut best);
    (best < LOST).then(|| fixed_energy + best)
}

/// Looks for a better plan through `state`, and gives a lower bound on the detours after it.
fn visit(state: State, detours: u32, bounds: &mut FxHashMap<State, u32>, best: &mut u32) -> u32 {
    let state = if state.closed() == ALL { state } else { state.settled() };
    if !state.is_hopeful() {
        return LOST;
    } else if state == SORTED {
        *best = detours;
        return 0;
    } else if let Some(&bound) = bounds.get(&state).filter(|&bound| detours + bound >= *best) {
        return bound;
    }
    let mut bound = LOST;
    state.each_stop(|next, mut added| {
        if detours + added < *best {
            added += visit(next, detours + added, bounds, best);
        }
        bound = bound.min(added);
    });
    bounds.insert(state, bound);
    bound
}
