//! One walk counts the paths on from each device, by how many of the stops they pass.
//!
//! Without a cycle a path passes a stop only once, so the order of the stops does not matter.

use advent_runner::Fast;

use super::Network;

/// This keeps the recursion within a small stack, and ends it on a cycle.
const MAX_DEPTH: usize = 500;

pub fn solver() -> Fast<Network<'static>> {
    let part2 = |it: &Network| count(it, "svr", &[it.find("fft")?, it.find("dac")?]);
    Fast::parsed().part1(|it: &Network| count(it, "you", &[])).part2(part2).on_request()
}

fn count(network: &Network, start: &str, stops: &[usize]) -> Option<u64> {
    let mut walk = Walk { network, stops, known: vec![None; network.names.len()] };
    walk.known[network.find("out")?] = Some([1, 0, 0]);
    Some(walk.paths(network.find(start)?, 0)?[stops.len()])
}

struct Walk<'a> {
    network: &'a Network<'a>,
    stops: &'a [usize],
    /// For each device, the paths to `out` that pass none, one and two of the stops.
    known: Vec<Option<[u64; 3]>>,
}

impl Walk<'_> {
    fn paths(&mut self, at: usize, depth: usize) -> Option<[u64; 3]> {
        let mut sums = (depth < MAX_DEPTH).then_some([0_u64; 3])?;
        for &output in &self.network.outputs[at] {
            let paths = self.known[output].or_else(|| self.paths(output, depth + 1))?;
            for (sum, count) in sums.iter_mut().zip(paths) {
                *sum = sum.checked_add(count)?;
            }
        }
        self.known[at] = Some(if self.stops.contains(&at) { [0, sums[0], sums[1]] } else { sums });
        self.known[at]
    }
}
