//! Distinct points, with no tie of distances where it would decide the answer.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::tree::Tree;
use super::{CONNECTIONS, Link, MAX_CONNECTIONS, Position, closest_links, groups, last_link};
use crate::puzzles::common::promises::each_line;

const NO_TIE: &str = "no tie of distances decides the answer";

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%,%,%")?;
    let points = super::parse(input)?;
    promises.always(points.iter().all_unique(), "no two boxes are in one place")?;
    let are_small = points.as_flattened().iter().all(|&value| value < 100_000);
    promises.usually(are_small, "coordinates are below 100,000")?;
    if promises.part() == Part::Two {
        promises.usually(points.len() >= 3, "there are at least three boxes")?;
        let is_alone = |(distance, _): Link| pairs_at(&points, distance).len() == 1;
        return promises.always(last_link(&points).is_some_and(is_alone), NO_TIE);
    }
    let count = promises.param(&CONNECTIONS).min(MAX_CONNECTIONS);
    let links = closest_links(&points, count);
    promises.always(links.len() == count, "there is a pair for each connection")?;
    promises.always(has_clear_end(&points, &links), NO_TIE)?;
    promises.usually(has_three_circuits(&points, &links), "three circuits have several boxes")
}

/// Whether the groups are the same whichever of the pairs that tie for the last link are taken.
fn has_clear_end(points: &[Position], links: &[Link]) -> bool {
    let Some(&(longest, _)) = links.iter().max() else { return true };
    let shorter = links.iter().copied().filter(|link| link.0 < longest).collect_vec();
    let (tied, (group_of, _)) = (pairs_at(points, longest), groups(points, &shorter));
    shorter.len() + tied.len() == links.len()
        || tied.iter().all(|&[a, b]| group_of[a] == group_of[b])
}

/// Many solvers keep no circuit for a box that has no link.
fn has_three_circuits(points: &[Position], links: &[Link]) -> bool {
    groups(points, links).1.iter().filter(|&&size| size > 1).count() >= 3
}

/// The pairs whose squared distance is `wanted`.
fn pairs_at(points: &[Position], wanted: u128) -> Vec<[usize; 2]> {
    let (tree, mut reach, mut pairs) = (Tree::new(points), wanted, Vec::new());
    for (a, point) in points.iter().enumerate() {
        tree.search(point, &mut reach, &mut |b, distance| {
            pairs.extend((a < b && distance == wanted).then_some([a, b]));
            wanted
        });
    }
    pairs
}
