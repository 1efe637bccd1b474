//! The blizzards as bitboards, and a breadth-first search through them.
//!
//! The search's frontier is a bit for each cell that the expedition could be in. A minute ors it with
//! its four shifts and clears the cells that hold a blizzard. The cell next to the doorway that the
//! leg starts from is in reach every minute, which stands for waiting there.
//!
//! All blizzards with one heading move together, so at any minute they are their starting pattern,
//! rotated. With that pattern stored twice in a row, a rotation is only an offset into it. Boards are
//! cut into vertical strips one word wide, and across into eight bands. A block holds the same
//! row of each band of a strip, so the cells above and below a block's are blocks too.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result};
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u8x64, u64x8};

use super::{Valley, no_way};
use crate::puzzles::common::vector::vectorised;

/// How many words the search of one leg may update before it gives up.
const MAX_WORK: usize = 4_000_000_000;
const BANDS: usize = 8;

/// Bits in upright strips one word wide, each strip from the top down.
#[derive(Clone)]
struct Strips {
    words: Vec<u64>,
    height: usize,
}

impl Strips {
    fn new(strips: usize, height: usize) -> Self {
        Self { words: vec![0; strips * height], height }
    }

    /// Adds the cells of `bits`, the first of them in column `x`.
    fn add(&mut self, x: usize, y: usize, bits: u64) {
        let wide = u128::from(bits) << (x % 64);
        self.words[x / 64 * self.height + y] |= wide as u64;
        self.words[(x / 64 + 1) * self.height + y] |= (wide >> 64) as u64;
    }

    /// The first `count` blocks of each strip, for bands of `rows` rows.
    fn blocks(&self, count: usize, rows: usize) -> Vec<Block> {
        let mut blocks = Vec::with_capacity(self.words.len() / self.height * count);
        for strip in self.words.chunks(self.height) {
            for top in 0..count {
                blocks.push(Block(std::array::from_fn(|band| strip[top + band * rows])));
            }
        }
        blocks
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
struct Block([u64; BANDS]);

const EMPTY: Block = Block([0; BANDS]);

impl Block {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x8<S> {
        u64x8::load_array_ref(simd, &self.0)
    }

    /// For each band, the same row of the band `by` below it. The last band wraps round to the
    /// first, which does no harm since its last row is under the floor.
    #[inline(always)]
    fn rotate(&self, by: usize) -> Self {
        let mut rotated = EMPTY;
        for band in 0..BANDS {
            rotated.0[band] = self.0[(band + by) % BANDS];
        }
        rotated
    }
}

pub struct Storm {
    /// Those that blow right and left, twice side by side, and down and up, twice one above the other.
    blizzards: [Vec<Block>; 4],
    width: usize,
    height: usize,
    strips: usize,
    /// How many rows a band has.
    rows: usize,
}

impl Storm {
    pub fn new(floor: &Grid<u8>) -> Self {
        let (width, height) = (floor.width(), floor.height());
        let (strips, rows) = (width.div_ceil(64), (height + 1).next_multiple_of(BANDS));
        let (wide, tall) =
            (Strips::new(2 * strips + 2, rows), Strips::new(strips + 1, height + rows));
        let mut blizzards = [wide.clone(), wide, tall.clone(), tall];
        // Blizzards that never end keep the search out of the rows under the floor.
        for strip in blizzards[0].words.chunks_mut(rows) {
            strip[height..].fill(u64::MAX);
        }
        let copies = [(width, 0), (width, 0), (0, height), (0, height)];
        for (y, row) in floor.rows().enumerate() {
            for (strip, cells) in row.chunks(64).enumerate() {
                let bits = arrows_in(cells);
                for kind in 0..4 {
                    blizzards[kind].add(strip * 64, y, bits[kind]);
                    blizzards[kind].add(
                        strip * 64 + copies[kind].0,
                        y + copies[kind].1,
                        bits[kind],
                    );
                }
            }
        }
        let rows = rows / BANDS;
        let blizzards =
            std::array::from_fn(|kind| blizzards[kind].blocks(rows + copies[kind].1, rows));
        Self { blizzards, width, height, strips, rows }
    }

    /// Where the expedition can be at a minute, given where it could be the minute before. Both have
    /// an empty strip at either end, and round each strip two blocks that repeat another band's rows.
    /// `shifts` say where the window into each kind of blizzard starts.
    #[inline(always)]
    fn step<S: Simd>(
        &self,
        simd: S,
        before: &[Block],
        now: &mut [Block],
        entry: &[Block],
        shifts: [usize; 4],
    ) {
        let (rows, [right, left, down, up]) = (self.rows, &self.blizzards);
        let (right_by, left_by) = (shifts[0] as u32 % 64, shifts[1] as u32 % 64);
        for strip in 0..self.strips {
            let (right_low, right_high) =
                right[(strip + shifts[0] / 64) * rows..][..2 * rows].split_at(rows);
            let (left_low, left_high) =
                left[(strip + shifts[1] / 64) * rows..][..2 * rows].split_at(rows);
            let top = strip * (self.height + rows);
            let (down, up) = (&down[top + shifts[2]..][..rows], &up[top + shifts[3]..][..rows]);
            let (start, stride) = ((strip + 1) * (rows + 2) + 1, rows + 2);
            let (west, east) =
                (&before[start - stride..][..rows], &before[start + stride..][..rows]);
            let (middle, now) = (&before[start - 1..][..stride], &mut now[start - 1..][..stride]);
            let entry = &entry[start..][..rows];
            let floor = u64::MAX >> (64 - (self.width - strip * 64).min(64));
            // Given a plain loop over the bands, the compiler vectorises across rows, with slow gathers.
            for y in 0..rows {
                let here = middle[y + 1].load(simd);
                let reached = here
                    | middle[y].load(simd)
                    | middle[y + 2].load(simd)
                    | entry[y].load(simd)
                    | (here << 1 | west[y].load(simd) >> 63)
                    | (here >> 1 | east[y].load(simd) << 63);
                let blown = window(right_low[y].load(simd), right_high[y].load(simd), right_by)
                    | window(left_low[y].load(simd), left_high[y].load(simd), left_by)
                    | down[y].load(simd)
                    | up[y].load(simd);
                (reached & u64x8::splat(simd, floor) & !blown).store_array(&mut now[y + 1].0);
            }
            (now[0], now[rows + 1]) = (now[rows].rotate(BANDS - 1), now[1].rotate(1));
        }
    }

    /// The block, band and bit of the cell next to a doorway.
    fn inside(&self, Point { x, y }: Point) -> (usize, usize, u64) {
        let (x, y) = (x as usize, (y - 1).max(0) as usize);
        ((x / 64 + 1) * (self.rows + 2) + 1 + y % self.rows, y / self.rows, 1 << (x % 64))
    }

    /// The minute of arrival in the doorway `to`, having stood in `from` at minute `start`.
    #[inline(always)]
    pub fn cross<S: Simd>(
        &self,
        simd: S,
        valley: &Valley,
        (from, to): (Point, Point),
        start: usize,
    ) -> Result<usize> {
        let (width, height, period) =
            (valley.floor.width(), valley.floor.height(), valley.period());
        let words = (self.strips + 2) * (height.next_multiple_of(4) + 2);
        let (max_minutes, distance) = (MAX_WORK / words, from.manhattan(to) as usize);
        // A leg is found in the minute before it ends.
        if distance - 1 > max_minutes {
            return Err(Error::new(format!(
                "crossing takes at least {distance} minutes, over the limit of {} for a valley of this size",
                max_minutes + 1
            )));
        }
        let mut before = vec![EMPTY; (self.strips + 2) * (self.rows + 2)];
        let (mut now, mut a_period_ago) = (before.clone(), before.clone());
        let (mut across, mut along) = (start % width, start % height);
        let (index, band, bit) = self.inside(from);
        let mut entry = before.clone();
        entry[index].0[band] = bit;
        let (index, band, bit) = self.inside(to);
        for lap in (start..start + max_minutes).step_by(period) {
            for minute in lap + 1..=(lap + period).min(start + max_minutes) {
                (across, along) = (
                    if across + 1 == width { 0 } else { across + 1 },
                    if along + 1 == height { 0 } else { along + 1 },
                );
                let shifts = [width - across, across, height - along, along];
                self.step(simd, &before, &mut now, &entry, shifts);
                std::mem::swap(&mut before, &mut now);
                if before[index].0[band] & bit != 0 {
                    return Ok(minute + 1);
                }
            }
            // Whatever can be reached can be reached a period later, by waiting first. So if a
            // period adds nothing, no later one will.
            if before == a_period_ago {
                return Err(no_way());
            }
            a_period_ago.clone_from(&before);
        }
        Err(Error::new("no way through the valley was found within the limit of the search"))
    }
}

/// The 64 bits from bit `start` of `low` on.
#[inline(always)]
fn window<S: Simd>(low: u64x8<S>, high: u64x8<S>, start: u32) -> u64x8<S> {
    low >> start | high << 1 << (63 - start)
}

/// For each kind of blizzard, a bit for each of up to 64 cells that holds one.
fn arrows_in(cells: &[u8]) -> [u64; 4] {
    let (mut padded, mut bits) = ([0; 64], [0; 4]);
    padded[..cells.len()].copy_from_slice(cells);
    vectorised!(simd => for (bits, &arrow) in bits.iter_mut().zip(b"><v^") {
        *bits = u8x64::load_array_ref(simd, &padded).simd_eq(arrow).to_bitmask();
    });
    bits
}
