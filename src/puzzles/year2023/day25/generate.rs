//! Two groups joined by three wires. Each group holds two rings through all its nodes, so it takes
//! at least four cuts to split one.

use std::collections::BTreeSet;

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::random::names;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let [first, second] = [(); 2].map(|()| scale.of(700).max(5) + rng.range(0..=scale.of(100) + 1));
    let mut wires = BTreeSet::new();
    let wire = |a: usize, b: usize| (a.min(b), a.max(b));
    for group in [0..first, first..first + second] {
        let (mut nodes, mut rings) = (group.collect_vec(), 0);
        while rings < 2 {
            rng.shuffle(&mut nodes);
            let ring = nodes.iter().circular_tuple_windows().map(|(&a, &b)| wire(a, b));
            if ring.clone().all(|wire| !wires.contains(&wire)) {
                wires.extend(ring);
                rings += 1;
            }
        }
        rng.shuffle(&mut nodes);
        wires.extend(nodes.chunks_exact(4).map(|four| wire(four[0], four[1])));
    }
    wires.extend((0..3).map(|node| (node, first + node)));
    let names = names(rng, first + second, 3);
    let mut listed = vec![String::new(); names.len()];
    for (a, b) in wires {
        let (from, to) = rng.pick(&[(a, b), (b, a)]);
        listed[from] += &format!(" {}", names[to]);
    }
    let lines = names.iter().zip(listed).filter(|(_, others)| !others.is_empty());
    let mut lines = lines.map(|(name, others)| format!("{name}:{others}\n")).collect_vec();
    rng.shuffle(&mut lines);
    lines.concat()
}
