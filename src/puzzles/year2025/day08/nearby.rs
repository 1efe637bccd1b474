//! The same answers from all the pairs within a distance, which is guessed from the points' density.
//!
//! Part one widens the distance until it has pairs enough. For part two the order of links does not
//! matter while they leave several groups, so the short ones are made as they come. Each longer link
//! that joins two groups has an end outside the largest, and only those few are sorted.
//! Points that are spread too unevenly for this go to the default solver.

use advent_runner::{Params, Result};

use super::columns::{Columns, ends};
use super::{CONNECTIONS, MAX_CONNECTIONS, Position};

struct Groups {
    parents: Vec<usize>,
    /// The size of each group at its root, and 0 elsewhere.
    sizes: Vec<usize>,
    count: usize,
}

impl Groups {
    fn new(count: usize) -> Self {
        Self { parents: Vec::from_iter(0..count), sizes: vec![1; count], count }
    }

    #[inline]
    fn root(&mut self, point: usize) -> usize {
        // Most trees are shallow, and a step too many is cheaper than a branch.
        let mut root = self.parents[self.parents[point]];
        while self.parents[root] != root {
            root = self.parents[root];
        }
        self.parents[point] = root;
        root
    }

    #[inline]
    fn join(&mut self, [a, b]: [usize; 2]) {
        let (a, b) = (self.root(a), self.root(b));
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large;
        let moved = std::mem::take(&mut self.sizes[small]);
        self.sizes[large] += moved;
        self.count -= usize::from(a != b);
    }
}

pub fn part1(points: &[Position], params: &Params) -> Result<u64> {
    largest_three(points, params.get(&CONNECTIONS)).map_or_else(|| super::part1(points, params), Ok)
}

fn largest_three(points: &[Position], count: usize) -> Option<u64> {
    if count > MAX_CONNECTIONS || 2 * count > points.len() * points.len().saturating_sub(1) {
        return None;
    }
    let columns = Columns::new(points, count + count / 3)?;
    let (slots, most) = (Vec::from_iter(0..points.len()), 2 * count + points.len());
    let (mut links, mut reach) = (Vec::new(), columns.reach);
    while links.len() < count {
        links = columns.links(&slots, reach, true, most)?;
        reach += reach / 4 + 1;
    }
    if count < links.len() {
        links.select_nth_unstable(count);
    }
    let (mut groups, mut top) = (Groups::new(points.len()), [0; 3]);
    for &link in &links[..count] {
        groups.join(ends(link));
    }
    for &size in &groups.sizes {
        top = [top[0].max(size), top[1].max(top[0].min(size)), top[2].max(top[1].min(size))];
    }
    (groups.count >= 3).then_some(top[0] as u64 * top[1] as u64 * top[2] as u64)
}

pub fn part2(points: &[Position]) -> Result<i128> {
    let Some([a, b]) = last_link(points) else { return super::part2(points) };
    Ok(i128::from(points[a][0]) * i128::from(points[b][0]))
}

fn last_link(points: &[Position]) -> Option<[usize; 2]> {
    let count = points.len();
    // With five neighbours each, nearly all points are in one group, but hardly ever all.
    let columns = Columns::new(points, count * 5 / 2)?;
    let (mut groups, mut slots) = (Groups::new(count), Vec::from_iter(0..count));
    let (mut reach, most) = (columns.reach, 3 * count + 1000);
    for &link in &columns.links(&slots, reach, true, most)? {
        groups.join(ends(link));
    }
    while groups.count > 1 {
        let mut largest = 0;
        for root in 0..count {
            largest = if groups.sizes[root] > groups.sizes[largest] { root } else { largest };
        }
        slots.clear();
        for slot in 0..count {
            if groups.root(columns.indices[slot]) != largest {
                slots.push(slot);
            }
        }
        reach += reach / 4 + 1;
        let mut links = columns.links(&slots, reach, false, most)?;
        links.sort_unstable();
        for &link in &links {
            groups.join(ends(link));
            if groups.count == 1 {
                return Some(ends(link));
            }
        }
    }
    None
}
