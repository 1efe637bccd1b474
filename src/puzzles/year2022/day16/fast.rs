//! The same search, with distances from a plain queue. Every tunnel takes one minute, so a queue
//! meets the rooms in order of distance.

use advent_runner::Fast;

use super::{Scan, UNREACHABLE, Valves, alone, together};

pub fn solver() -> Fast<Scan> {
    Fast::parsed()
        .part1(|scan: &Scan| Some(alone(&Valves::new(scan, distances))))
        .part2(|scan: &Scan| Some(together(&Valves::new(scan, distances))))
        .on_request()
}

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
