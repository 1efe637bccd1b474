//! Groups that each lack one link of being a clique, but for one, with a few links between them.
//!
//! There are only 676 names, so the network cannot grow much past the real size.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{MAX_LOOKUPS, NAMES, name, parse, part1, part2};
use crate::puzzles::common::bitset::has;
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let size = (scale.side(13) + 3).min(13);
    let count = size * scale.side(40).clamp(2, NAMES / size);
    let make = || {
        let mut names = (0..NAMES).map(name).collect_vec();
        rng.shuffle(&mut names);
        // Even a small network gets two names that start with `t` and one that ends with it.
        for wanted in ["ta", "tk", "at"] {
            let place = names.iter().position(|name| name == wanted).unwrap_or(0);
            names.swap(place, rng.range(0..=count - 1));
        }
        let (mut links, mut loose) = (Vec::new(), (0..count).collect_vec());
        for b in 0..count {
            for a in b / size * size..b {
                if b >= size && b % size == 1 {
                    loose.extend([a, b]);
                } else {
                    links.push([a, b]);
                }
            }
        }
        rng.shuffle(&mut loose);
        for (&a, &b) in loose.iter().tuples().filter(|&(a, b)| a / size != b / size) {
            if !links.contains(&[a.min(b), a.max(b)]) {
                links.push([a.min(b), a.max(b)]);
            }
        }
        rng.shuffle(&mut links);
        lines(links.len(), |index| {
            rng.shuffle(&mut links[index]);
            format!("{}-{}", names[links[index][0]], names[links[index][1]])
        })
    };
    first_solvable(make, |input| {
        parse(input).is_ok_and(|net| part1(&net) > 0 && part2(&net).is_ok())
    })
}

/// Links that are listed once. Part two refuses a tie for the largest set.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{2}-[a-z]{2}")?;
    let network = parse(input)?;
    let count = network.neighbours.iter().map(Vec::len).sum::<usize>() / 2;
    promises.usually(count == input.lines().count(), "no link is listed twice")?;
    let mut pairs = network.neighbours.iter().flat_map(|others| others.iter().array_combinations());
    let has_triangle = pairs.any(|[&a, &b]| has(&network.links[a], b));
    promises.usually(has_triangle, "some three computers are all linked")
}

fn notes() -> String {
    format!(
        "A name is two lower-case letters. A link that is listed twice counts once. A tie for the \
         largest set is an error. The search for that set stops with an error after {MAX_LOOKUPS} \
         steps."
    )
}
