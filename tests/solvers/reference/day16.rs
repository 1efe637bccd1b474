//! Valves: play out every choice of one walker minute by minute. Two walkers open disjoint sets.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::numbers;

struct Valve {
    flow: u64,
    /// The valve's bit in a set of opened valves, or 0 if it has no flow.
    bit: u128,
    tunnels: Vec<usize>,
}

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let names = input.lines().map(|line| line.split(' ').nth(1).unwrap()).collect_vec();
    let index = |name: &str| names.iter().position(|&other| other == name).unwrap();
    let mut bits = (0..).map(|shift| 1 << shift);
    let valves = input.lines().map(|line| {
        let flow = numbers(line)[0];
        let bit = if flow > 0 { bits.next().unwrap() } else { 0 };
        let tunnels = line.split(' ').skip(9).map(|name| index(name.trim_end_matches(',')));
        Valve { flow, bit, tunnels: tunnels.collect() }
    });
    let valves = valves.collect_vec();

    if part == 1 {
        return best_by_set(&valves, index("AA"), 30).into_values().max();
    }
    let best = best_by_set(&valves, index("AA"), 26).into_iter().collect_vec();
    iproduct!(&best, &best).filter(|(a, b)| a.0 & b.0 == 0).map(|(a, b)| a.1 + b.1).max()
}

/// The most pressure that one walker can release, for each set of valves that he can open.
fn best_by_set(valves: &[Valve], start: usize, minutes: u64) -> HashMap<u128, u64> {
    // A state reached again later is only worth following if it has released more.
    let mut best = HashMap::from([((start, 0), 0)]);
    let mut improved = best.clone();
    for left in (0..minutes).rev() {
        for ((at, opened), released) in std::mem::take(&mut improved) {
            let valve = &valves[at];
            let moves = valve.tunnels.iter().map(|&next| ((next, opened), released));
            let opening = (opened & valve.bit == 0)
                .then_some(((at, opened | valve.bit), released + valve.flow * left));
            for (state, released) in moves.chain(opening) {
                if best.get(&state).is_none_or(|&known| known < released) {
                    best.insert(state, released);
                    improved.insert(state, released);
                }
            }
        }
    }
    best.into_iter().map(|((_, opened), released)| (opened, released)).into_grouping_map().max()
}
