//! Sand slabs: which bricks fall when one is taken from the settled pile.
//!
//! A brick falls when one that lies on its every path to the ground is taken, which is to say one
//! of its dominators. Bricks settle lowest first, and the nearest dominator of each is the common
//! ancestor of its supports in the tree of dominators so far. Its depth there counts them all.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzles::common::budget::Budget;

const MAX_COLUMNS: usize = 5_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 22, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
}

struct Brick<'a> {
    source: &'a str,
    low: [i64; 3],
    high: [i64; 3],
}

fn parse(input: &str) -> Result<Vec<Brick<'_>>> {
    let cell = |line: &mut Scanner| -> Result<[i64; 3]> {
        Ok([line.integer()?, line.integer_after(",")?, line.integer_after(",")?])
    };
    parse_lines(input, |line| {
        let (source, mut low) = (line.rest(), cell(line)?);
        line.expect("~")?;
        let mut high = cell(line)?;
        if (0..3).filter(|&axis| low[axis] != high[axis]).count() > 1 {
            return Err(Error::at(source, "this brick is not straight"));
        }
        if high < low {
            std::mem::swap(&mut low, &mut high);
        }
        if low[2] < 1 {
            return Err(Error::at(source, "this brick is below the lowest level, which is 1"));
        }
        Ok(Brick { source, low, high })
    })
}

/// A settled brick, or at index 0 the ground.
#[derive(Clone, Copy, Default)]
struct Node {
    top: i64,
    top_before_falling: i64,
    dominator: usize,
    /// An ancestor, chosen by depth so that any other is a logarithmic number of moves away.
    jump: usize,
    depth: usize,
}

fn common_ancestor(tree: &[Node], mut a: usize, mut b: usize) -> usize {
    while a != b {
        if tree[a].depth < tree[b].depth {
            std::mem::swap(&mut a, &mut b);
        }
        let (deep, other) = (&tree[a], &tree[b]);
        (a, b) = match deep.depth > other.depth {
            true if tree[deep.jump].depth >= other.depth => (deep.jump, b),
            true => (deep.dominator, b),
            false if deep.jump != other.jump => (deep.jump, other.jump),
            false => (deep.dominator, other.dominator),
        };
    }
    a
}

fn settle(bricks: &[Brick]) -> Result<Vec<Node>> {
    // Bricks that overlap from above do so where one of them starts, so other columns do not matter.
    let starts = |axis: usize| FxHashSet::from_iter(bricks.iter().map(|brick| brick.low[axis]));
    let [xs, ys] = [0, 1].map(|axis| starts(axis).into_iter().sorted().collect_vec());
    let span = |starts: &[i64], low: i64, high: i64| {
        starts.partition_point(|&at| at < low)..starts.partition_point(|&at| at <= high)
    };
    let mut budget = Budget::new(MAX_COLUMNS, "columns under bricks");
    let (mut tree, mut tops) = (vec![Node::default()], FxHashMap::default());
    for Brick { source, low, high } in bricks.iter().sorted_by_key(|brick| brick.low[2]) {
        let (across, along) = (span(&xs, low[0], high[0]), span(&ys, low[1], high[1]));
        budget.spend(across.len() * along.len())?;
        let (mut level, mut dominator) = (0, 0);
        for x in across {
            for y in along.clone() {
                let below = tops.insert(x * ys.len() + y, tree.len()).unwrap_or(0);
                if tree[below].top_before_falling >= low[2] {
                    return Err(Error::at(source, "this brick overlaps another"));
                } else if tree[below].top > level {
                    (level, dominator) = (tree[below].top, below);
                } else if tree[below].top == level {
                    dominator = common_ancestor(&tree, dominator, below);
                }
            }
        }
        let (parent, above) = (tree[dominator], tree[tree[dominator].jump]);
        let can_double = parent.depth - above.depth == above.depth - tree[above.jump].depth;
        tree.push(Node {
            top: level + 1 + (high[2] - low[2]),
            top_before_falling: high[2],
            dominator,
            jump: if can_double { above.jump } else { dominator },
            depth: parent.depth + 1,
        });
    }
    Ok(tree)
}

fn part1(bricks: &[Brick]) -> Result<usize> {
    let tree = settle(bricks)?;
    let mut is_safe = vec![true; tree.len()];
    tree.iter().for_each(|node| is_safe[node.dominator] = false);
    Ok(is_safe.iter().filter(|&&is_safe| is_safe).count())
}

fn part2(bricks: &[Brick]) -> Result<u64> {
    Ok(settle(bricks)?[1..].iter().map(|node| node.depth as u64 - 1).sum())
}
