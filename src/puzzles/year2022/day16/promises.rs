//! One cave of two-way tunnels, whose valve `AA` has no flow.

use advent_runner::{Promises, Result};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use super::{Scan, parse::parse};
use crate::puzzles::common::promises::each_line;

const VALVE: &str = concat!(
    "Valve [A-Z]{2} has flow rate=%; ",
    "(?:tunnel leads to valve [A-Z]{2}|tunnels lead to valves [A-Z]{2}(?:, [A-Z]{2})+)",
);

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, VALVE)?;
    let Scan { flows, tunnels, start } = parse(input)?;
    let are_two_way = tunnels.iter().enumerate().all(|(room, exits)| {
        exits.iter().all_unique()
            && exits.iter().all(|&exit| exit != room && tunnels[exit].contains(&room))
    });
    promises.usually(are_two_way, "a tunnel joins two valves, and each lists it once")?;
    let reached = bfs_reach(start, |&room| tunnels[room].clone()).count();
    promises.usually(reached == flows.len(), "every valve can be reached")?;
    promises.usually(flows[start] == 0, "`AA` has no flow")?;
    let useful = flows.iter().filter(|&&flow| flow > 0).count();
    promises.usually((2..=16).contains(&useful), "from 2 to 16 valves have flow")?;
    promises.usually(flows.iter().all(|&flow| flow < 100), "a flow has at most two digits")
}
