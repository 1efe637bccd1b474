//! The same totals without a queue, a whole diagonal of the cave at a time.
//!
//! Every step leads from one rising diagonal to the next or to the one before, so all the cells of a
//! diagonal can be improved at once. Whenever a diagonal improves the one before it, the sweep turns
//! back, and when it has passed the last, no step improves anything. Best routes seldom go far back,
//! so only the latest diagonals are kept. A maze is left to [`buckets`].

use advent_runner::toolkit::Grid;
use advent_runner::{Part, Result};
use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::{Cave, buckets, tiles};
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 32;
/// How many diagonals are kept.
const WINDOW: usize = 32;
/// How often the sweep may turn back, on average for a diagonal.
const MAX_TURNS: usize = 16;
/// The risk off the cave, and the total of a cell that no route has reached.
const FAR: u16 = u16::MAX;

pub fn least_risk(map: &Grid<u8>, part: Part) -> Result<usize> {
    match Sweep::new(map, tiles(map, part)?)
        .and_then(|sweep| vectorised!(simd => sweep.finish(simd)))
    {
        Some(risk) => Ok(risk.into()),
        None => Cave::new(map, part).map(buckets::least_risk),
    }
}

struct Sweep<'a> {
    map: &'a Grid<u8>,
    width: usize,
    height: usize,
    /// The map's diagonals, each continued into the tiles above. Risks are less 1, and modulo 9.
    skewed: Vec<u16>,
    /// The kept diagonals, each a row of `stride` in which `x` is at `LANES + x`.
    risks: Vec<u16>,
    totals: Vec<u16>,
    stride: usize,
}

impl<'a> Sweep<'a> {
    fn new(map: &'a Grid<u8>, tiles: usize) -> Option<Self> {
        let (width, height) = (tiles * map.width(), tiles * map.height());
        // Totals must fit, and in a long low cave the rows here would be mostly empty.
        if 9 * (width + height) >= usize::from(FAR) || width > 4 * height {
            return None;
        }
        let (cells, columns, rows) = (map.cells(), map.width(), map.height());
        let mut skewed = vec![0; cells.len()];
        for (diagonal, skewed) in skewed.chunks_mut(columns).enumerate() {
            let (mut y, mut tiles_up) = (diagonal, 0);
            for (x, risk) in skewed.iter_mut().enumerate() {
                *risk = modulo_nine(u16::from(cells[y * columns + x]) + 8 - tiles_up);
                (y, tiles_up) = if y > 0 { (y - 1, tiles_up) } else { (rows - 1, tiles_up + 1) };
            }
        }
        let stride = width.next_multiple_of(LANES) + 2 * LANES;
        let [risks, totals] = [vec![FAR; WINDOW * stride], vec![FAR; WINDOW * stride]];
        Some(Self { map, width, height, skewed, risks, totals, stride })
    }

    #[inline(always)]
    fn finish<S: Simd>(mut self, simd: S) -> Option<u16> {
        let last = self.width + self.height - 2;
        let (mut at, mut newest, mut turns) = (0, 0, MAX_TURNS * last);
        self.totals[LANES] = 0;
        while at < last {
            if at == newest {
                newest += 1;
                self.open(newest);
            }
            self.improve(simd, at + 1, at);
            at += 1;
            while at > 0 && self.improve(simd, at - 1, at) {
                at -= 1;
                turns = turns.checked_sub(1).filter(|_| newest - at + 1 < WINDOW)?;
            }
        }
        Some(self.totals[self.row(last) + self.width - 1])
    }

    /// Where the cell of `diagonal` in the first column is kept.
    #[inline(always)]
    fn row(&self, diagonal: usize) -> usize {
        diagonal % WINDOW * self.stride + LANES
    }

    /// The first column of `diagonal`, and the one after its last.
    #[inline(always)]
    fn columns(&self, diagonal: usize) -> (usize, usize) {
        ((diagonal + 1).saturating_sub(self.height), self.width.min(diagonal + 1))
    }

    /// Puts `diagonal` in the place of the oldest.
    #[inline(always)]
    fn open(&mut self, diagonal: usize) {
        let (row, (mut x, end)) = (self.row(diagonal), self.columns(diagonal));
        let (columns, rows) = (self.map.width(), self.map.height());
        self.totals[row..row + self.width].fill(FAR);
        self.risks[row..row + x].fill(FAR);
        while x < end {
            let (across, column) = (x / columns, x % columns);
            let (y, length) = (diagonal - across * columns, (columns - column).min(end - x));
            let added = ((across + y / rows) % 9) as u16;
            let skewed = &self.skewed[y % rows * columns + column..][..length];
            for (risk, skewed) in self.risks[row + x..].iter_mut().zip(skewed) {
                *risk = modulo_nine(skewed + added) + 1;
            }
            x += length;
        }
    }

    /// Takes every step from the diagonal `from` to the adjacent `to`, and tells whether any helped.
    #[inline(always)]
    fn improve<S: Simd>(&mut self, simd: S, to: usize, from: usize) -> bool {
        let (first, end) = self.columns(to);
        let first = first - first % LANES;
        let (target, source) = (self.row(to), self.row(from) - usize::from(from < to));
        let mut gains = u16x32::splat(simd, 0);
        for x in (first..end).step_by(LANES) {
            let sources = &self.totals[source + x..][..=LANES];
            let nearer = u16x32::from_slice(simd, &sources[..LANES])
                .min(u16x32::from_slice(simd, &sources[1..]));
            let risks = u16x32::from_slice(simd, &self.risks[target + x..][..LANES]);
            let totals = &mut self.totals[target + x..][..LANES];
            let old = u16x32::from_slice(simd, totals);
            let new = old.min(nearer.saturating_add(risks));
            new.store_slice(totals);
            gains |= old ^ new;
        }
        gains.simd_ne(0).any_true()
    }
}

/// For a number under 18.
#[inline(always)]
fn modulo_nine(number: u16) -> u16 {
    number.min(number.wrapping_sub(9))
}
