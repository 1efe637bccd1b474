//! Fifteen valves with flow, joined by corridors without. Larger inputs add side passages.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::generating::word;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut flows = (3..=25).collect_vec();
    rng.shuffle(&mut flows);
    // Weak valves crowd round AA, and strong ones lie farther out.
    let flows = [0].into_iter().chain(flows[..15].iter().copied().sorted()).collect_vec();
    let mut links = (1..16_usize)
        .map(|valve| (rng.range(valve.saturating_sub(5)..=valve - 1), valve))
        .collect_vec();
    links.extend((0..6).array_combinations().map(|[a, b]| (a, b)).filter(|_| rng.chance(80)));

    let mut tunnels = vec![Vec::new(); 16];
    let join = |tunnels: &mut Vec<Vec<usize>>, from: usize, to: usize| {
        tunnels.resize(tunnels.len().max(to + 1), Vec::new());
        tunnels[from].push(to);
        tunnels[to].push(from);
    };
    for (mut from, to) in links.into_iter().unique() {
        for _ in 0..if rng.chance(75) { 2 } else { 1 } {
            let corridor = tunnels.len();
            join(&mut tunnels, from, corridor);
            from = corridor;
        }
        join(&mut tunnels, from, to);
    }
    (tunnels.len()..57 * scale).for_each(|room| join(&mut tunnels, rng.range(0..=room - 1), room));

    let name = |room: usize| {
        if room < 676 { word(room * 245 % 676, 2, b'A') } else { word(room, 4, b'A') }
    };
    let line = |(room, exits): (usize, &Vec<usize>)| {
        let lead =
            if exits.len() == 1 { "tunnel leads to valve" } else { "tunnels lead to valves" };
        let (flow, exits) =
            (flows.get(room).unwrap_or(&0), exits.iter().map(|&exit| name(exit)).join(", "));
        format!("Valve {} has flow rate={flow}; {lead} {exits}\n", name(room))
    };
    let mut lines = tunnels.iter().enumerate().map(line).collect_vec();
    rng.shuffle(&mut lines);
    lines.concat()
}
