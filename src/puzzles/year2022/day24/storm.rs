//! The blizzards as bitboards, and a breadth-first search through them.
//!
//! The search's frontier is a bit for each cell that the expedition could be in. A minute ors it with
//! its four shifts and clears the cells that hold a blizzard. The cell next to the doorway that the
//! leg starts from is in reach every minute, which stands for waiting there.
//!
//! All blizzards with one heading move together, so at any minute they are their starting pattern,
//! rotated. With that pattern stored twice in a row, a rotation is only an offset into it. Boards are
//! cut into vertical strips one word wide, and a vector holds eight rows of a strip.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result};
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u8x64, u64x8};

use super::{Valley, no_way};
use crate::puzzles::vector::vectorised;

/// How many words the search of one leg may update before it gives up.
const MAX_WORK: usize = 4_000_000_000;
const LANES: usize = 8;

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

    #[inline(always)]
    fn column(&self, strip: usize, top: usize, vectors: usize) -> &[[u64; LANES]] {
        self.words[strip * self.height + top..][..vectors * LANES].as_chunks().0
    }
}

pub struct Storm {
    /// Those that blow right and left, twice side by side, and down and up, twice one above the other.
    blizzards: [Strips; 4],
    width: usize,
    strips: usize,
    /// How many vectors a strip takes.
    vectors: usize,
}

impl Storm {
    pub fn new(floor: &Grid<u8>) -> Self {
        let (width, height) = (floor.width(), floor.height());
        let (strips, rows) = (width.div_ceil(64), height.next_multiple_of(LANES));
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
        Self { blizzards, width, strips, vectors: rows / LANES }
    }

    /// Where the expedition can be at a minute, given where it could be the minute before. Both have
    /// an empty strip at either end. `shifts` say where the window into each kind of blizzard starts.
    #[inline(always)]
    fn step<S: Simd>(
        &self,
        simd: S,
        before: &[u64x8<S>],
        now: &mut [u64x8<S>],
        (entry_index, entry): (usize, u64x8<S>),
        shifts: [usize; 4],
    ) {
        let (vectors, none) = (self.vectors, u64x8::splat(simd, 0));
        let [right, left, down, up] = &self.blizzards;
        let (right_by, left_by) = (shifts[0] as u32 % 64, shifts[1] as u32 % 64);
        for strip in 0..self.strips {
            let right_low = right.column(strip + shifts[0] / 64, 0, vectors);
            let right_high = right.column(strip + shifts[0] / 64 + 1, 0, vectors);
            let left_low = left.column(strip + shifts[1] / 64, 0, vectors);
            let left_high = left.column(strip + shifts[1] / 64 + 1, 0, vectors);
            let (down, up) =
                (down.column(strip, shifts[2], vectors), up.column(strip, shifts[3], vectors));
            let start = (strip + 1) * vectors;
            let (west, east) =
                (&before[start - vectors..][..vectors], &before[start + vectors..][..vectors]);
            let (middle, now) = (&before[start..][..vectors], &mut now[start..][..vectors]);
            let floor = u64::MAX >> (64 - (self.width - strip * 64).min(64));
            let mut above = none;
            for y in 0..vectors {
                let (here, below) = (middle[y], if y + 1 < vectors { middle[y + 1] } else { none });
                let mut reached = here
                    | above.slide::<{ LANES - 1 }>(here)
                    | here.slide::<1>(below)
                    | (here << 1 | west[y] >> 63)
                    | (here >> 1 | east[y] << 63);
                if start + y == entry_index {
                    reached |= entry;
                }
                let blown = window(simd, &right_low[y], &right_high[y], right_by)
                    | window(simd, &left_low[y], &left_high[y], left_by)
                    | u64x8::load_array_ref(simd, &down[y])
                    | u64x8::load_array_ref(simd, &up[y]);
                (now[y], above) = (reached & floor & !blown, here);
            }
        }
    }

    /// The vector, lane and bit of the cell next to a doorway.
    fn inside(&self, Point { x, y }: Point) -> (usize, usize, u64) {
        let (x, y) = (x as usize, (y - 1).max(0) as usize);
        ((x / 64 + 1) * self.vectors + y / LANES, y % LANES, 1 << (x % 64))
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
        let mut before = vec![u64x8::splat(simd, 0); (self.strips + 2) * self.vectors];
        let (mut now, mut a_period_ago) = (before.clone(), before.clone());
        let (mut across, mut along) = (start % width, start % height);
        let (entry_index, lane, bit) = self.inside(from);
        let mut entry = before[0];
        entry[lane] = bit;
        let (index, lane, bit) = self.inside(to);
        for lap in (start..start + max_minutes).step_by(period) {
            for minute in lap + 1..=(lap + period).min(start + max_minutes) {
                (across, along) = (
                    if across + 1 == width { 0 } else { across + 1 },
                    if along + 1 == height { 0 } else { along + 1 },
                );
                let shifts = [width - across, across, height - along, along];
                self.step(simd, &before, &mut now, (entry_index, entry), shifts);
                std::mem::swap(&mut before, &mut now);
                if before[index][lane] & bit != 0 {
                    return Ok(minute + 1);
                }
            }
            // Whatever can be reached can be reached a period later, by waiting first. So if a
            // period adds nothing, no later one will.
            if (0..before.len())
                .all(|index| before[index].as_array() == a_period_ago[index].as_array())
            {
                return Err(no_way());
            }
            a_period_ago.clone_from(&before);
        }
        Err(Error::new("no way through the valley was found within the limit of the search"))
    }
}

/// The 64 bits of each row from bit `start` of `low` on.
#[inline(always)]
fn window<S: Simd>(simd: S, low: &[u64; LANES], high: &[u64; LANES], start: u32) -> u64x8<S> {
    u64x8::load_array_ref(simd, low) >> start
        | u64x8::load_array_ref(simd, high) << 1 << (63 - start)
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
