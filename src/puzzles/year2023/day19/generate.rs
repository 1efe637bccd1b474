//! A tree of workflows. Every rule cuts the parts that reach it, and many ratings lie on a rule's
//! bound.

use std::collections::VecDeque;

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::random::names;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut names = names(rng, scale.of(570).max(2), 3);
    let mut waiting = VecDeque::from([("in".to_owned(), [[1, 4000]; 4])]);
    let (mut workflows, mut bounds) = (Vec::new(), [1, 1, 4000, 4000].map(|bound| vec![bound]));
    while let Some((name, mut ranges)) = waiting.pop_front() {
        let mut send = |rng: &mut Rng, ranges: [[i32; 2]; 4]| {
            let can_be_cut = ranges.iter().any(|[low, high]| high - low > 1);
            let goes_on = can_be_cut && (waiting.is_empty() || rng.chance(65));
            match goes_on.then(|| names.pop()).flatten() {
                Some(next) => {
                    waiting.push_back((next.clone(), ranges));
                    next
                }
                None => rng.pick(&["A", "R"]).to_owned(),
            }
        };
        let mut rules = String::new();
        for _ in 0..rng.range(1..=3) {
            let wide = ranges.iter().positions(|[low, high]| high - low > 1).collect_vec();
            if wide.is_empty() {
                break;
            }
            let (rating, side) = (rng.pick(&wide), rng.range(0..=1));
            let bound = rng.range(ranges[rating][0] + 1..=ranges[rating][1] - 1);
            bounds[rating].push(bound);
            let mut taken = ranges;
            (taken[rating][1 - side], ranges[rating][side]) = (bound + [-1, 1][side], bound);
            let (letter, sign) = (&"xmas"[rating..=rating], &"<>"[side..=side]);
            rules += &format!("{letter}{sign}{bound}:{},", send(rng, taken));
        }
        workflows.push(format!("{name}{{{rules}{}}}\n", send(rng, ranges)));
    }
    rng.shuffle(&mut workflows);
    let parts = lines(scale.of(200).max(4), |_| {
        let [x, m, a, s] = [0, 1, 2, 3].map(|rating| match rng.chance(40) {
            true => rng.pick(&bounds[rating]),
            false => rng.range(1..=4000),
        });
        format!("{{x={x},m={m},a={a},s={s}}}")
    });
    format!("{}\n{parts}", workflows.concat())
}
