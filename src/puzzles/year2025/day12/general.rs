//! A search for a packing, a cell at a time along the region's shorter side.
//!
//! Each free cell either stays empty or is the first cell of a piece. Partial packings that cover
//! the same cells ahead and have the same pieces left are one state. At first only a few of the
//! least wasteful states go on from each cell, which finds most packings, and then more do. A search
//! that dropped no state proves that there is no packing.

use advent_runner::{Error, Result};

use super::{Region, Shape, totals};
use crate::puzzles::common::budget::Budget;

/// Two rows of this width and three more cells fit in a state's bits.
const MAX_WIDTH: u64 = 62;
pub const MAX_CELLS: u128 = 20_000;

/// A wider region has too many states for a proof, so the search only looks briefly for a packing.
pub const PROVABLE_WIDTH: usize = 12;

/// One way to turn or mirror a shape.
#[derive(PartialEq)]
struct Placement {
    /// The cells covered, counted on from the first.
    cells: u128,
    /// The columns in which the first cell may be.
    columns: std::ops::Range<usize>,
    rows: usize,
}

/// A shape that the region wants, with the bits of `State::left` that count its pieces.
struct Kind {
    placements: Vec<Placement>,
    one: u128,
    field: u128,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The cells left empty so far.
    waste: usize,
    /// The cells taken, counted on from the current one.
    taken: u128,
    left: u128,
}

struct Search {
    width: usize,
    height: usize,
    kinds: Vec<Kind>,
    pieces: u128,
    /// The cells that may stay empty.
    slack: usize,
}

pub fn fits(shapes: &[Shape], region: &Region, wants: &[u64], budget: &mut Budget) -> Result<bool> {
    let unsettled = |why: &str| {
        let bounds =
            "neither counting cells nor giving each piece a 3 x 3 square settles this region";
        Error::at(region.source, format!("{bounds}, and {why}"))
    };
    let (pieces, cells) = totals(shapes, wants);
    let short = region.width.min(region.height);
    let width = short.min(MAX_WIDTH) as usize;
    // Three rows for each piece are as good as any more.
    let height = u128::from(region.width.max(region.height)).min(3 * pieces);
    let (mut kinds, mut left, mut bits) = (Vec::new(), 0, 0);
    for (shape, &count) in shapes.iter().zip(wants) {
        if shape.is_empty() || count == 0 {
            continue;
        }
        let (placements, length) = (placements(shape, width, height), count.ilog2() + 1);
        if placements.is_empty() {
            return Ok(false);
        }
        if bits + length > u128::BITS {
            return Err(unsettled("its counts are past the search's limit of 128 bits together"));
        }
        kinds.push(Kind { placements, one: 1 << bits, field: ((1 << length) - 1) << bits });
        left |= u128::from(count) << bits;
        bits += length;
    }
    let area = width as u128 * height;
    if area > MAX_CELLS || area < cells {
        let limit = format!("{MAX_WIDTH} across or {MAX_CELLS} cells");
        return Err(unsettled(&format!("it is past the search's limit of {limit}")));
    }
    let (height, slack) = (height as usize, (area - cells) as usize);
    let search = Search { width, height, kinds, pieces: left, slack };
    let tries = if width <= PROVABLE_WIDTH { 4 } else { 2 };
    for beam in [8, 128, 4096, 500_000].into_iter().take(tries) {
        match search.run(beam, budget).map_err(|error| unsettled(&error.to_string()))? {
            Some(fits) if fits || short <= MAX_WIDTH => return Ok(fits),
            _ => {}
        }
    }
    Err(unsettled("the search neither found a packing nor ruled one out"))
}

/// The distinct ways to lay a shape that fit in the region.
fn placements(shape: &Shape, width: usize, height: u128) -> Vec<Placement> {
    let (mut shape, mut found) = (shape.clone(), Vec::new());
    for step in 0..8 {
        for (x, y) in &mut shape {
            (*x, *y) = if step == 4 { (*y, *x) } else { (2 - *y, *x) };
        }
        shape.sort_unstable_by_key(|&(x, y)| (y, x));
        let (left, right) = shape.iter().fold((2, 0), |(a, b), &(x, _)| (x.min(a), x.max(b)));
        let ((first, top), (_, bottom)) = (shape[0], shape[shape.len() - 1]);
        if right - left >= width || (bottom - top) as u128 >= height {
            continue;
        }
        let placement = Placement {
            cells: shape.iter().map(|&(x, y)| 1 << ((y - top) * width + x - first)).sum(),
            columns: first - left..width - (right - first),
            rows: bottom - top + 1,
        };
        if !found.contains(&placement) {
            found.push(placement);
        }
    }
    found
}

impl Search {
    /// Whether the pieces fit, if keeping `beam` states at each cell is enough to tell.
    fn run(&self, beam: usize, budget: &mut Budget) -> Result<Option<bool>> {
        let mut states = vec![State { waste: 0, taken: 0, left: self.pieces }];
        let (mut next, mut is_complete) = (Vec::new(), true);
        for cell in 0..self.width * self.height {
            let (x, rows) = (cell % self.width, self.height - cell / self.width);
            let mut moves = Vec::new();
            for kind in &self.kinds {
                let inside = |way: &&Placement| way.columns.contains(&x) && way.rows <= rows;
                moves.extend(kind.placements.iter().filter(inside).map(|way| (way.cells, kind)));
            }
            for State { waste, taken, left } in states.drain(..) {
                let (is_free, before) = (taken & 1 == 0, next.len());
                if !is_free || waste < self.slack {
                    let waste = waste + usize::from(is_free);
                    next.push(State { waste, taken: taken >> 1, left });
                }
                for &(cells, kind) in if is_free { &moves[..] } else { &[] } {
                    if taken & cells == 0 && left & kind.field != 0 {
                        if left == kind.one {
                            return Ok(Some(true));
                        }
                        let (taken, left) = ((taken | cells) >> 1, left - kind.one);
                        next.push(State { waste, taken, left });
                    }
                }
                budget.spend(next.len() - before + 1 + moves.len() / 64)?;
            }
            if next.is_empty() {
                break;
            }
            next.sort_unstable();
            next.dedup();
            is_complete &= next.len() <= beam;
            next.truncate(beam);
            std::mem::swap(&mut states, &mut next);
        }
        Ok(is_complete.then_some(false))
    }
}
