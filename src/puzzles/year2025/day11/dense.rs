//! The same counts without hashing, from one walk that counts the paths on from each device.
//!
//! Without a cycle a path passes a stop only once, so it is enough to know how many it passes.
//! A network with a cycle on the way, or with more paths than 64 bits hold, goes to the default solver.

use advent_runner::{Answer, Result};

use super::{Network, Routes};

/// The paths to the end that pass none, one and two of the inner stops. They stop growing at
/// `u64::MAX`.
type Paths = [u64; 3];

/// A walk that goes deeper than this has a long way to go, or is going round a cycle.
const MAX_DEPTH: usize = 500;

struct Walk<'a> {
    network: &'a Network<'a>,
    inner: &'a [usize],
    known: Vec<Option<Paths>>,
}

pub fn count(network: &Network, routes: Routes) -> Result<Answer> {
    // The routes are the same stops in every order.
    let stops = network.stops(&routes[..1])?;
    let Some([start, inner @ .., end]) = stops.first().map(Vec::as_slice) else {
        return Ok(Answer::new(0));
    };
    let mut walk = Walk { network, inner, known: vec![None; network.names.len()] };
    walk.known[*end] = Some([1, 0, 0]);
    match walk.paths(*start, 0).map(|paths| paths[inner.len()]) {
        None | Some(u64::MAX) => super::count(network, routes),
        Some(total) => Ok(Answer::new(total)),
    }
}

impl Walk<'_> {
    fn paths(&mut self, device: usize, depth: usize) -> Option<Paths> {
        if depth > MAX_DEPTH {
            return None;
        }
        let mut sums = [0_u64; 3];
        for &output in self.network.outputs(device) {
            let paths = match self.known[output] {
                Some(paths) => paths,
                None => self.paths(output, depth + 1)?,
            };
            for passed in 0..sums.len() {
                sums[passed] = sums[passed].saturating_add(paths[passed]);
            }
        }
        if self.inner.contains(&device) {
            sums = [0, sums[0], sums[1]];
        }
        self.known[device] = Some(sums);
        Some(sums)
    }
}
