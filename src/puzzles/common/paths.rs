//! Counting the paths through a directed graph.
//!
//! The crate's `count_paths` overflows past 64 bits and cannot report a cycle, so the crate only
//! puts the nodes in order here, and each hands its count on to its successors.

use advent_runner::{Error, Result};
use num_bigint::BigUint;
use pathfinding::prelude::topological_sort;

pub const MAX_BITS: u64 = 10_000;

/// The paths between two of the nodes below `nodes`. A cycle that `from` leads to is an error,
/// which `cycle` makes from one of its nodes.
pub fn count<I: Iterator<Item = usize>>(
    nodes: usize,
    (from, to): (usize, usize),
    successors: impl Fn(usize) -> I,
    cycle: impl Fn(usize) -> Error,
) -> Result<BigUint> {
    let mut paths = vec![BigUint::ZERO; nodes];
    paths[from] += 1_u8;
    for node in topological_sort(&[from], |&node| successors(node)).map_err(cycle)? {
        let here = std::mem::take(&mut paths[node]);
        if node == to {
            return Ok(here);
        }
        if here.bits() > MAX_BITS {
            return Err(Error::new(format!("the paths pass the limit of 2^{MAX_BITS}")));
        }
        for next in successors(node) {
            paths[next] += &here;
        }
    }
    Ok(BigUint::ZERO)
}
