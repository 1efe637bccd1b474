//! Playground: the groups that form as points in space are linked, the closest pairs first.
//!
//! A k-d tree finds close pairs without measuring all of them. Part one keeps the closest in a heap,
//! whose worst bounds the search. The link that part two wants is the longest of the minimum
//! spanning tree, which Borůvka's method finds by linking each group to its nearest other, round
//! after round. Of equally distant pairs, the one whose lines come first is linked first.

mod columns;
mod generate;
mod nearby;
mod promises;
mod shrink;
mod tree;

use std::collections::BinaryHeap;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Param, Params, Part, Result, Solution, Solver};
use pathfinding::undirected::connected_components::ConnectedComponents;

use self::tree::Tree;
use crate::puzzles::common::parse::coordinate;

const CONNECTIONS: Param<usize> = Param::new("connections", 1000);

/// Points in a few tight clusters still make the search measure most pairs.
const MAX_POINTS: usize = 10_000;
const MAX_CONNECTIONS: usize = 1_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2025, 8, parse)
        .param(CONNECTIONS)
        .part1(part1)
        .part2(part2)
        .variant(Part::One, "nearby", nearby::part1)
        .variant(Part::Two, "nearby", nearby::part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

type Position = [i64; 3];

/// A squared distance and the indices of two points, the lower first.
type Link = (u128, [usize; 2]);

fn parse(input: &str) -> Result<Vec<Position>> {
    let points = parse_lines(input, |line| {
        let mut point = [coordinate(line)?, 0, 0];
        for value in &mut point[1..] {
            line.expect(",")?;
            *value = coordinate(line)?;
        }
        Ok(point)
    })?;
    if points.len() > MAX_POINTS {
        return Err(Error::new(format!("the points are past the limit of {MAX_POINTS}")));
    }
    Ok(points)
}

/// Merges the groups that `links` join. Both `group_of` and `sizes` come out numbered anew from 0.
fn join(group_of: &mut [usize], sizes: &mut Vec<usize>, links: &[Link]) {
    let pairs: Vec<[usize; 2]> =
        links.iter().map(|&(_, [a, b])| [group_of[a], group_of[b]]).collect();
    let components = ConnectedComponents::<usize, [usize; 2]>::components(&pairs);
    let mut renamed = vec![None; sizes.len()];
    for (new, component) in components.iter().enumerate() {
        component.iter().for_each(|&old| renamed[old] = Some(new));
    }
    *sizes = vec![0; components.len()];
    for group in group_of {
        *group = *renamed[*group].get_or_insert_with(|| {
            sizes.push(0);
            sizes.len() - 1
        });
        sizes[*group] += 1;
    }
}

/// Each point's group and each group's size, after `links` are made.
fn groups(points: &[Position], links: &[Link]) -> (Vec<usize>, Vec<usize>) {
    let (mut group_of, mut sizes) = (Vec::from_iter(0..points.len()), vec![1; points.len()]);
    join(&mut group_of, &mut sizes, links);
    (group_of, sizes)
}

fn closest_links(points: &[Position], count: usize) -> Vec<Link> {
    let (tree, mut closest, mut reach) = (Tree::new(points), BinaryHeap::new(), u128::MAX);
    for (a, point) in points.iter().enumerate() {
        tree.search(point, &mut reach, &mut |b, distance| {
            let link = (distance, [a, b]);
            if a < b && closest.len() < count {
                closest.push(link);
            } else if a < b && closest.peek() > Some(&link) {
                closest.pop();
                closest.push(link);
            }
            if closest.len() < count { u128::MAX } else { closest.peek().map_or(0, |link| link.0) }
        });
    }
    closest.into_vec()
}

fn part1(points: &[Position], params: &Params) -> Result<u64> {
    let pairs = points.len() * points.len().saturating_sub(1) / 2;
    let count = params.get(&CONNECTIONS).min(pairs);
    if count > MAX_CONNECTIONS {
        return Err(Error::new(format!("`connections` is past the limit of {MAX_CONNECTIONS}")));
    }
    let (_, mut sizes) = groups(points, &closest_links(points, count));
    sizes.sort_unstable();
    match sizes[..] {
        [.., a, b, c] => Ok(a as u64 * b as u64 * c as u64),
        _ => Err(Error::new(
            "fewer than three groups are left; an example needs its `connections` parameter",
        )),
    }
}

/// The link that makes all one group.
fn last_link(points: &[Position]) -> Option<Link> {
    const UNLINKED: Link = (u128::MAX, [0, 0]);
    let (tree, mut longest) = (Tree::new(points), None);
    let (mut group_of, mut sizes) = (Vec::from_iter(0..points.len()), vec![1; points.len()]);
    while sizes.len() > 1 {
        // The largest group costs the most to search from, and the others will come to it.
        let largest = (0..sizes.len()).max_by_key(|&group| sizes[group]);
        let mut links = vec![UNLINKED; sizes.len()];
        for (a, &group) in group_of.iter().enumerate().filter(|(_, group)| Some(**group) != largest)
        {
            let best = &mut links[group];
            let mut reach = best.0;
            tree.search(&points[a], &mut reach, &mut |b, distance| {
                if group_of[b] != group {
                    *best = (distance, [a.min(b), a.max(b)]).min(*best);
                }
                best.0
            });
        }
        links.retain(|&link| link != UNLINKED);
        longest = longest.max(links.iter().copied().max());
        join(&mut group_of, &mut sizes, &links);
    }
    longest
}

fn part2(points: &[Position]) -> Result<i128> {
    let (_, [a, b]) = last_link(points).ok_or_else(|| Error::new("one point makes no pair"))?;
    Ok(i128::from(points[a][0]) * i128::from(points[b][0]))
}
