//! Every tunnel takes one minute, so a plain queue meets the rooms in order of distance, and an array
//! can tell which were seen.

use super::Scan;
use super::valves::Valves;

pub fn valves(scan: &Scan) -> Valves {
    // A place for each room, and a spare one.
    let mut queue = vec![0; scan.flows.len() + 1];
    Valves::measured_by(scan, |from, distances| {
        (distances[from], queue[0]) = (0, from);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let distance = distances[queue[head]] + 1;
            for &next in &scan.tunnels[queue[head]] {
                // Queueing a room and keeping it only if it is new needs no branch.
                queue[tail] = next;
                tail += usize::from(distance < distances[next]);
                distances[next] = distances[next].min(distance);
            }
            head += 1;
        }
    })
}
