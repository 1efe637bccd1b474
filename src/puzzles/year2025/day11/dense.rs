//! The same counts without hashing, from one walk that counts the paths on from each device.
//!
//! Without a cycle a path passes a stop only once, so it is enough to know how many it passes.
//! A cycle on the way, a very long path, or more paths than 64 bits hold go to the default solver.

use advent_runner::{Answer, Result};

use super::{Network, Routes};

/// The paths to the end that pass none, one and two of the inner stops. They stop growing at
/// `u64::MAX`.
type Paths = [u64; 3];

/// This keeps the recursion within a small stack.
const MAX_DEPTH: usize = 500;

struct Walk<'a> {
    network: &'a Network<'a>,
    inner: &'a [usize],
    known: Vec<Option<Paths>>,
    /// To come back to a device before its paths are known is to go round a cycle.
    is_entered: Vec<bool>,
}

pub fn count(network: &Network, routes: Routes) -> Result<Answer> {
    // The routes are the same stops in every order.
    let stops = network.stops(&routes[..1])?;
    let Some([start, inner @ .., end]) = stops.first().map(Vec::as_slice) else {
        return Ok(Answer::new(0));
    };
    let mut walk = Walk::new(network, inner);
    walk.known[*end] = Some([1, 0, 0]);
    match walk.paths(*start, 0).map(|paths| paths[inner.len()]) {
        None | Some(u64::MAX) => super::count(network, routes),
        Some(total) => Ok(Answer::new(total)),
    }
}

impl<'a> Walk<'a> {
    fn new(network: &'a Network<'a>, inner: &'a [usize]) -> Self {
        let devices = network.names.len();
        Self { network, inner, known: vec![None; devices], is_entered: vec![false; devices] }
    }

    fn paths(&mut self, device: usize, depth: usize) -> Option<Paths> {
        if depth > MAX_DEPTH || std::mem::replace(&mut self.is_entered[device], true) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_entered_only_once() {
        let network = super::super::parse("you: out\n").unwrap();
        let (you, mut walk) = (network.find("you").unwrap(), Walk::new(&network, &[]));
        assert_eq!(walk.paths(you, 0), Some([0, 0, 0]));
        assert_eq!(walk.paths(you, 0), None);
    }
}
