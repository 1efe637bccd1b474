//! Pages on a ring, each before the half that follows it, so the rules have no global order.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let half = scale.side(24).clamp(2, 44);
    let mut ring = (10..100).collect_vec();
    rng.shuffle(&mut ring);
    let page = |place: usize| ring[place % (2 * half + 1)];
    let mut rules = (0..=2 * half).cartesian_product(1..=half).collect_vec();
    rng.shuffle(&mut rules);
    let rules = lines(rules.len(), |i| {
        let (first, gap) = rules[i];
        format!("{}|{}", page(first), page(first + gap))
    });
    let updates = lines(scale.of(190).max(3), |_| {
        let start = rng.range(0..=2 * half);
        let mut places = (start..=start + half).collect_vec();
        rng.shuffle(&mut places);
        places.truncate(2 * rng.range((half / 2).min(2)..=(half / 2).min(11)) + 1);
        if rng.chance(50) {
            places.sort_unstable();
        }
        places.into_iter().map(page).join(",")
    });
    rules + "\n" + &updates
}
