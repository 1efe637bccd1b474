//! Up to fifteen valves with flow, joined by corridors without. Larger inputs add side passages, and
//! smaller ones may have equal flows.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::word;

/// More would pass the limit on tunnels.
const MAX_ROOMS: usize = 1_500_000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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

pub fn line(name: &str, flow: u32, exits: &[String]) -> String {
    let lead = if exits.len() == 1 { "tunnel leads to valve" } else { "tunnels lead to valves" };
    format!("Valve {name} has flow rate={flow}; {lead} {}\n", exits.join(", "))
}
