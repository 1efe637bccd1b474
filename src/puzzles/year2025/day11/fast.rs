//! One walk counts the paths on from each device, by how many of the stops they pass.
//!
//! Without a cycle a path passes a stop only once, so the order of the stops does not matter.

use advent_runner::Fast;

use super::Network;

/// This keeps the recursion within a small stack, and ends it on a cycle.
const MAX_DEPTH: u32 = 500;

pub fn solver() -> Fast<Network<'static>> {
    let part2 = |it: &Network| count(it, "svr", &[it.find("fft")?, it.find("dac")?]);
    Fast::parsed().part1(|it: &Network| count(it, "you", &[])).part2(part2).on_request()
}

/// The paths from a device to `out` that pass none, one and two of the stops.
type Paths = [u64; 3];
type Known = [Option<Paths>];

fn count(network: &Network, start: &str, stops: &[usize]) -> Option<u64> {
    let mut known = vec![None; network.names.len()];
    known[network.find("out")?] = Some([1, 0, 0]);
    Some(walk(network, stops, &mut known, network.find(start)?, 0)?[stops.len()])
}

fn walk(net: &Network, stops: &[usize], known: &mut Known, at: usize, depth: u32) -> Option<Paths> {
    let mut sums = (depth < MAX_DEPTH).then_some([0_u64; 3])?;
    for &output in net.outputs(at) {
        let paths = known[output].or_else(|| walk(net, stops, known, output, depth + 1))?;
        for (sum, count) in sums.iter_mut().zip(paths) {
            *sum = sum.checked_add(count)?;
        }
    }
    known[at] = Some(if stops.contains(&at) { [0, sums[0], sums[1]] } else { sums });
    known[at]
}
