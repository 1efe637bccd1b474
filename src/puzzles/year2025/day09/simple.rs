//! The usual loop: its edges lie flat and stand upright in turn, and none is next to another.
//!
//! Such a loop's inside is between every second pair of walls, and each flat edge either adds
//! columns to it or takes some away. The sweep keeps the corners that it has passed on a stack, each
//! with the columns that those up to it cover, so an edge looks back only as far as it can matter.

use advent_runner::Fast;

use super::inside::MAX_TILES;
use super::{Tile, largest_between};
use crate::puzzles::common::exact::Exact;

/// Three coordinates and two flags fit one word to sort by.
const BITS: u32 = 20;

/// The first and the last column.
type Span = (i32, i32);

/// A flat edge.
#[derive(Clone, Copy)]
pub struct Edge {
    y: i32,
    columns: Span,
    /// Whether the wall at each end comes from above.
    ends_walls: (bool, bool),
}

pub fn shortcut() -> Fast<Vec<Edge>> {
    Fast::reading(read).part1(part1).part2(part2)
}

/// The flat edges, from the top down and from left to right.
fn read(input: &str) -> Option<Vec<Edge>> {
    let (mut text, mut tiles) = (Exact::new(input), Vec::with_capacity(input.len() / 8));
    while !text.is_done() {
        let x: u64 = text.number()?;
        text.expect(b",")?;
        let y: u64 = text.number()?;
        text.expect(b"\n")?;
        if (x | y) >> BITS != 0 {
            return None;
        }
        tiles.push((x, y));
    }
    let count = tiles.len();
    if !(4..=MAX_TILES).contains(&count) || count % 2 == 1 {
        return None;
    }
    tiles.extend_from_within(..2);
    let (first, mut keys) = (usize::from(tiles[0].1 != tiles[1].1), vec![0; count / 2]);
    for (index, key) in keys.iter_mut().enumerate() {
        let at = first + 2 * index;
        let (from, to, next) = (tiles[at], tiles[at + 1], tiles[at + 2]);
        if from.1 != to.1 || from.0 == to.0 || next.0 != to.0 || next.1 == to.1 {
            return None;
        }
        let before = tiles[if at == 0 { count - 1 } else { at - 1 }];
        let (a, b) =
            (from.0 << 1 | u64::from(before.1 < from.1), to.0 << 1 | u64::from(next.1 < to.1));
        *key = (from.1 << (BITS + 1) | a.min(b)) << (BITS + 1) | a.max(b);
    }
    keys.sort_unstable();
    let mut edges = Vec::with_capacity(keys.len());
    for key in keys {
        let field = |place: u32| (key >> (place * (BITS + 1)) & ((2 << BITS) - 1)) as i32;
        let (y, first, last) = (field(2), field(1), field(0));
        edges.push(Edge {
            y,
            columns: (first >> 1, last >> 1),
            ends_walls: (first & 1 == 1, last & 1 == 1),
        });
    }
    Some(edges)
}

fn part1(edges: &[Edge]) -> Option<i128> {
    let mut best = 0;
    for flip in [1, -1] {
        // These staircases have the row first, since that is what the edges are sorted by.
        let (mut starts, mut ends) =
            (Vec::with_capacity(edges.len()), Vec::with_capacity(edges.len()));
        let (mut least, mut most) = (i32::MAX, i32::MIN);
        let tile = |edge: &Edge, x: i32| -> Tile { (edge.y.into(), x.into()) };
        for (upper, lower) in edges.iter().zip(edges.iter().rev()) {
            let left = (upper.columns.0 * flip).min(upper.columns.1 * flip);
            if left < least {
                least = left;
                starts.push(tile(upper, left));
            }
            let right = (lower.columns.0 * flip).max(lower.columns.1 * flip);
            if right > most {
                most = right;
                ends.push(tile(lower, right));
            }
        }
        ends.reverse();
        best = best.max(largest_between(&starts, &ends));
    }
    Some(best)
}

#[derive(Clone, Copy)]
struct Corner {
    x: i32,
    y: i32,
    /// The columns around it that have been covered ever since.
    columns: Span,
    /// A span around the columns of this corner and all below it on the stack.
    hull: Span,
}

struct Sweep {
    /// The columns of the upright edges, from left to right.
    walls: Vec<i32>,
    corners: Vec<Corner>,
    /// The first and the last row of the loop.
    rows: Span,
    /// Rectangles smaller than this may be overlooked.
    wanted: i64,
    best: i64,
}

fn part2(edges: &[Edge]) -> Option<i64> {
    let (mut left, mut right) = (i32::MAX, 0);
    for edge in edges {
        (left, right) = (left.min(edge.columns.0), right.max(edge.columns.1));
    }
    // Hoping for a large rectangle rules out the corners of a ragged rim, which are most of the work.
    let rows = (edges[0].y, edges[edges.len() - 1].y);
    let hope = area((left, right), rows) / 10;
    let best = sweep(edges, rows, hope)?;
    if best >= hope { Some(best) } else { sweep(edges, rows, best) }
}

#[inline]
fn area(columns: Span, rows: Span) -> i64 {
    i64::from(columns.1 - columns.0 + 1) * i64::from(rows.1 - rows.0 + 1)
}

/// The largest area if that is at least `wanted`, and otherwise no more than the largest.
fn sweep(edges: &[Edge], rows: Span, wanted: i64) -> Option<i64> {
    let corners = Vec::with_capacity(2 * edges.len());
    let mut sweep = Sweep { walls: Vec::new(), corners, rows, wanted, best: 0 };
    let (mut closing, mut lost, mut previous) = (Vec::new(), Vec::new(), 0);
    for row in edges.chunk_by(|a, b| a.y == b.y) {
        if are_too_close(if previous + 1 == row[0].y { &lost } else { &[] }, row) {
            return None;
        }
        previous = row[0].y;
        lost.clear();
        closing.clear();
        // The row itself has the columns of both the band above it and the band below.
        for &edge in row {
            if sweep.walls_up_to(edge.columns.0).is_multiple_of(2) {
                sweep.turn(edge)?;
            } else {
                closing.push(edge);
            }
        }
        for &edge in row {
            sweep.meet(edge)?;
        }
        for &edge in &closing {
            let columns = sweep.turn(edge)?;
            sweep.cut(columns);
            lost.push(columns);
        }
    }
    Some(sweep.best)
}

/// Whether two edges of `row` touch, or one covers columns that were `lost` only a row before.
fn are_too_close(mut lost: &[Span], row: &[Edge]) -> bool {
    let mut previous = -2;
    for &Edge { columns: (first, last), .. } in row {
        while lost.first().is_some_and(|span| span.1 < first) {
            lost = &lost[1..];
        }
        if first <= previous + 1 || lost.first().is_some_and(|span| span.0 <= last) {
            return true;
        }
        previous = last;
    }
    false
}

impl Sweep {
    #[inline]
    fn walls_up_to(&self, x: i32) -> usize {
        self.walls.partition_point(|&wall| wall <= x)
    }

    /// Ends or starts a wall at each end of an edge, and returns its columns less the new walls.
    /// Declines if another wall is within the edge or next to it.
    fn turn(&mut self, edge: Edge) -> Option<Span> {
        let (first, last) = edge.columns;
        let start = self.walls_up_to(first - 2);
        let is_at = |at: usize, x: i32| self.walls.get(at) == Some(&x);
        let ends_first = is_at(start, first);
        let ends_last = is_at(start + usize::from(ends_first), last);
        let end = start + usize::from(ends_first) + usize::from(ends_last);
        if (ends_first, ends_last) != edge.ends_walls
            || self.walls.get(end).is_some_and(|&wall| wall <= last + 1)
        {
            return None;
        }
        match (ends_first, ends_last) {
            (true, false) => self.walls[start] = last,
            (false, true) => self.walls[start] = first,
            (true, true) => {
                self.walls.remove(start);
                self.walls.remove(start);
            }
            (false, false) if first + 1 == last => return None,
            (false, false) => {
                self.walls.insert(start, last);
                self.walls.insert(start, first);
            }
        }
        Some((first + i32::from(!ends_first), last - i32::from(!ends_last)))
    }

    /// Adds the corners of an edge, and pairs them with those that have their columns.
    fn meet(&mut self, Edge { y, columns: (first, last), .. }: Edge) -> Option<()> {
        let right = self.walls_up_to(first);
        let columns = (*self.walls.get(right.checked_sub(1)?)?, *self.walls.get(right)?);
        let below = self.corners.last().map_or(columns, |corner| corner.hull);
        let hull = (below.0.min(columns.0), below.1.max(columns.1));
        let wanted = self.wanted.max(self.best);
        if area(columns, (y, self.rows.1)) >= wanted {
            self.corners.push(Corner { x: first, y, columns, hull });
            self.corners.push(Corner { x: last, y, columns, hull });
        }
        if area(columns, (self.rows.0, y)) < wanted {
            return Some(());
        }
        for corner in self.corners.iter().rev() {
            if last < corner.hull.0 || corner.hull.1 < first {
                break;
            }
            let width = |x: i32| {
                let has_column = (corner.columns.0 <= x) & (x <= corner.columns.1);
                if has_column { (x - corner.x).abs() + 1 } else { 0 }
            };
            let area = i64::from(width(first).max(width(last))) * i64::from(y - corner.y + 1);
            self.best = self.best.max(area);
        }
        Some(())
    }

    /// Takes these columns from every corner, and drops the corners that are in them.
    fn cut(&mut self, (first, last): Span) {
        let is_clear = |corner: &Corner| last < corner.hull.0 || corner.hull.1 < first;
        let start = self.corners.iter().rposition(is_clear).map_or(0, |at| at + 1);
        let mut kept = start;
        let mut hull = if kept > 0 { self.corners[kept - 1].hull } else { (i32::MAX, i32::MIN) };
        for at in start..self.corners.len() {
            let Corner { x, y, mut columns, .. } = self.corners[at];
            if x < first {
                columns.1 = columns.1.min(first - 1);
            } else if x > last {
                columns.0 = columns.0.max(last + 1);
            } else {
                continue;
            }
            hull = (hull.0.min(columns.0), hull.1.max(columns.1));
            self.corners[kept] = Corner { x, y, columns, hull };
            kept += 1;
        }
        self.corners.truncate(kept);
    }
}
