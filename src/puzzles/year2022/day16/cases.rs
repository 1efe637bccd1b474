//! Up to fifteen valves with flow, joined by corridors without. Larger inputs add side passages, and
//! smaller ones may have equal flows.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Promises, Result};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use super::{MAX_MOVES, MAX_TUNNEL_STEPS, MAX_VALVES, Scan, parse};
use crate::puzzles::common::generate::word;
use crate::puzzles::common::promises::each_line;

/// More would pass the limit on tunnels.
const MAX_ROOMS: usize = 1_500_000;

pub fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut flows = (3..=25).collect_vec();
    rng.shuffle(&mut flows);
    let count = scale.side(15).clamp(4, 15);
    if scale < Scale::REAL && rng.chance(50) {
        flows[1] = flows[0];
    }
    // Weak valves crowd round AA, and strong ones lie farther out.
    let flows = [0].into_iter().chain(flows[..count].iter().copied().sorted()).collect_vec();
    let mut links = (1..=count)
        .map(|valve| (rng.range(valve.saturating_sub((count / 3).max(2))..=valve - 1), valve))
        .collect_vec();
    let hub = (0..(count / 3 + 1).max(3)).array_combinations().map(|[a, b]| (a, b));
    links.extend(hub.filter(|_| rng.chance(80)));

    let mut tunnels = vec![Vec::new(); count + 1];
    let join = |tunnels: &mut Vec<Vec<usize>>, from: usize, to: usize| {
        tunnels.resize(tunnels.len().max(to + 1), Vec::new());
        tunnels[from].push(to);
        tunnels[to].push(from);
    };
    for (mut from, to) in links.into_iter().unique() {
        for _ in 0..rng.pick(if scale < Scale::REAL { &[0, 1, 1, 2] } else { &[1, 2, 2, 2] }) {
            let corridor = tunnels.len();
            join(&mut tunnels, from, corridor);
            from = corridor;
        }
        join(&mut tunnels, from, to);
    }
    (tunnels.len()..scale.of(57).min(MAX_ROOMS))
        .for_each(|room| join(&mut tunnels, rng.range(0..=room - 1), room));

    let name = |room: usize| {
        if room < 676 { word(room * 245 % 676, 2, b'A') } else { word(room, 4, b'A') }
    };
    let write = |(room, exits): (usize, &Vec<usize>)| {
        let exits = exits.iter().map(|&exit| name(exit)).collect_vec();
        line(&name(room), flows.get(room).copied().unwrap_or(0), &exits)
    };
    let mut lines = tunnels.iter().enumerate().map(write).collect_vec();
    rng.shuffle(&mut lines);
    lines.concat()
}

fn line(name: &str, flow: u32, exits: &[String]) -> String {
    let lead = if exits.len() == 1 { "tunnel leads to valve" } else { "tunnels lead to valves" };
    format!("Valve {name} has flow rate={flow}; {lead} {}\n", exits.join(", "))
}

const VALVE: &str = concat!(
    "Valve [A-Z]{2} has flow rate=%; ",
    "(?:tunnel leads to valve [A-Z]{2}|tunnels lead to valves [A-Z]{2}(?:, [A-Z]{2})+)",
);

/// One cave of two-way tunnels, whose valve `AA` has no flow.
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

/// Merges rooms into their neighbours, or closes one tunnel at both ends.
pub fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let Scan { flows, mut tunnels, start } = parse(input).ok()?;
    let names: Vec<&str> = input.lines().map(|line| line.get(6..8)).collect::<Option<_>>()?;
    let mut rooms = (0..flows.len()).filter(|&room| room != start).collect_vec();
    rng.shuffle(&mut rooms);
    let only_closes = rng.chance(20);
    let count = if only_closes { 1 } else { rng.pick(&[1, 1, rooms.len() / 4, rooms.len() / 2]) };
    for &room in rooms.get(..count.max(1))? {
        rng.shuffle(&mut tunnels[room]);
        let neighbour = tunnels[room].pop()?;
        tunnels[neighbour].retain(|&exit| exit != room);
        if only_closes {
            break;
        }
        for other in std::mem::take(&mut tunnels[room]) {
            tunnels[other].retain(|&exit| exit != room);
            if !tunnels[other].contains(&neighbour) {
                tunnels[other].push(neighbour);
                tunnels[neighbour].push(other);
            }
        }
    }
    let write = |room: usize| {
        let exits = tunnels[room].iter().map(|&exit| names[exit].to_owned()).collect_vec();
        line(names[room], flows[room], &exits)
    };
    Some((0..flows.len()).filter(|&room| !tunnels[room].is_empty()).map(write).collect())
}

pub fn notes() -> String {
    format!(
        "Tunnels may be one-way, and `AA` may have flow. At most {MAX_VALVES} valves may have \
         flow, and a flow has 32 bits. The listed tunnels, times one more than the valves with \
         flow, may come to {MAX_TUNNEL_STEPS}. The search gives up after {MAX_MOVES} moves."
    )
}
