//! The same plans as a shortest path: A* over the pressure that is lost.
//!
//! If every valve were open from the start, each would release its flow for the whole time. Opening
//! one late loses part of that, and leaving it closed loses all, so the cheapest plan is the best.

use advent_runner::Result;
use itertools::Either;
use pathfinding::prelude::astar;

use super::{Set, Valves, Walker, too_hard};

/// The search may keep a state for each move, so this bounds its memory too.
const MAX_MOVES: usize = 8_000_000;

/// The walker on his way, and the minutes of one who has yet to set out. `None` is the end.
type State = Option<(Walker, u32)>;

pub fn most_pressure(valves: &Valves, minutes: u32, partners_minutes: u32) -> Result<u64> {
    let potential = |mut set: Set| {
        let mut flow = 0;
        while set != 0 {
            flow += valves.flows[set.trailing_zeros() as usize];
            set &= set - 1;
        }
        flow * u64::from(minutes)
    };
    let successors = |state: &State| {
        let Some((walker, waiting)) = *state else { return Either::Left(std::iter::empty()) };
        let stop = match waiting {
            0 => (None, potential(walker.closed)),
            _ => (Some((valves.at_start(waiting, walker.closed), 0)), 0),
        };
        let open = move |(next, gain): (Walker, u64)| {
            (Some((next, waiting)), valves.flows[next.at] * u64::from(minutes) - gain)
        };
        Either::Right(valves.moves(walker).map(open).chain([stop]))
    };
    let least_loss = |state: &State| {
        state.map_or(0, |(walker, waiting)| {
            let partner = valves.at_start(waiting, walker.closed);
            potential(walker.closed) - valves.joint_upper_bound(walker, partner)
        })
    };
    let (start, mut moves) = (Some((valves.at_start(minutes, valves.all()), partners_minutes)), 0);
    let is_over = |state: &State| {
        moves += state.map_or(0, |(walker, _)| valves.moves(walker).count() + 1);
        state.is_none() || moves > MAX_MOVES
    };
    let (_, lost) = astar(&start, successors, least_loss, is_over)
        .filter(|(plan, _)| plan.last() == Some(&None))
        .ok_or_else(too_hard)?;
    Ok(potential(valves.all()) - lost)
}
