//! Distances from a plain queue, and two walks from one list.
//!
//! A plan that beats the best lone walk followed by the best of the rest has two walks that each
//! release more than the second of those. Such walks are few, so pairing them off is quicker than
//! searching for each one's partner.

use advent_runner::{Fast, Result};

use super::{ALONE, Scan, Search, TOGETHER, UNREACHABLE, Valves};

/// A cave with more promising steps than this is declined.
const MAX_STEPS: usize = 10_000;

pub fn solver() -> Fast<Scan> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

/// Every tunnel takes one minute, so a queue meets the rooms in order of distance.
fn distances(scan: &Scan, from: usize) -> Vec<u32> {
    let (mut distances, mut queue) = (vec![UNREACHABLE; scan.flows.len()], vec![from]);
    queue.reserve(distances.len());
    distances[from] = 0;
    for head in 0.. {
        let Some(&room) = queue.get(head) else { break };
        for &next in &scan.tunnels[room] {
            if distances[room] + 1 < distances[next] {
                distances[next] = distances[room] + 1;
                queue.push(next);
            }
        }
    }
    distances
}

fn part1(scan: &Scan) -> Option<Result<u64>> {
    let valves = Valves::new(scan, distances);
    Some(Search::default().last(&valves, valves.start(ALONE), 0))
}

fn part2(scan: &Scan) -> Option<u64> {
    let (valves, mut search) = (Valves::new(scan, distances), Search::default());
    let (solo, start) = (search.in_turn(&valves).ok()?, valves.start(TOGETHER));
    let (mut best, threshold) = (search.best, search.best - solo);
    let (mut pending, mut walks, mut steps_left) = (vec![(start, 0)], Vec::new(), MAX_STEPS);
    while let Some((walker, released)) = pending.pop() {
        steps_left = steps_left.checked_sub(1)?;
        walks.extend((released > threshold).then_some((released, start.closed ^ walker.closed)));
        let moves = valves.moves(walker).map(|(next, gain)| (next, released + gain));
        pending.extend(moves.filter(|&(next, sum)| sum + valves.upper_bound([next]) > threshold));
    }
    walks.sort_unstable_by_key(|&(released, _)| released);
    while let Some((released, opened)) = walks.pop() {
        let mut better = walks.iter().rev().take_while(|other| released + other.0 > best);
        best = better.find(|other| opened & other.1 == 0).map_or(best, |other| released + other.0);
    }
    Some(best)
}
