//! The points filed by the square of the x-y plane that they stand over.
//!
//! The squares of one row follow each other in memory, so the points near a place are a few runs,
//! which are measured sixteen at a time. Floats only sift them: every distance given out is exact.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::Position;
use crate::puzzles::common::vector::vectorised;

/// Points this close on each axis are exact as floats, and their squared distances fit 36 bits.
const MAX_SPREAD: i64 = 1 << 17;
const INDEX_BITS: u32 = 14;
const _: () = assert!(super::MAX_POINTS <= 1 << INDEX_BITS);

const LANES: usize = 16;

/// From the top bit down: a squared distance, and the indices of two points, the lower first.
pub type Link = u64;

#[inline]
pub fn ends(link: Link) -> [usize; 2] {
    let mask = (1 << INDEX_BITS) - 1;
    [(link >> INDEX_BITS & mask) as usize, (link & mask) as usize]
}

pub struct Columns {
    /// The distance within which evenly spread points would have the pairs that were asked for.
    pub reach: usize,
    /// The squares along x and along y. Their side is `reach`.
    squares: [usize; 2],
    /// The first slot of each square.
    starts: Vec<usize>,
    /// For each slot, its point's index and its coordinates from the lowest corner.
    pub indices: Vec<usize>,
    axes: [Vec<f32>; 3],
}

impl Columns {
    /// Declines points that are far apart.
    pub fn new(points: &[Position], pairs: usize) -> Option<Self> {
        let (mut low, mut high) = (*points.first()?, points[0]);
        for point in points {
            for axis in 0..3 {
                (low[axis], high[axis]) = (low[axis].min(point[axis]), high[axis].max(point[axis]));
            }
        }
        let (width, depth, height) = (high[0] - low[0], high[1] - low[1], high[2] - low[2]);
        let spread = width.max(depth).max(height);
        if spread >= MAX_SPREAD {
            return None;
        }
        let count = points.len();
        let share = pairs as f64 / (count * count) as f64 * 1.5 / std::f64::consts::PI;
        let least = spread as usize / count.isqrt();
        let reach = least.max(((width * depth * height) as f64 * share).cbrt() as usize) + 1;
        let squares = [width as usize / reach + 1, depth as usize / reach + 1];

        let (mut starts, mut homes) = (vec![0; squares[0] * squares[1] + 1], vec![0; count]);
        for index in 0..count {
            let along =
                |axis: usize| ((points[index][axis] - low[axis]) as u32 / reach as u32) as usize;
            homes[index] = along(1) * squares[0] + along(0);
            starts[homes[index]] += 1;
        }
        for square in 1..starts.len() {
            starts[square] += starts[square - 1];
        }
        let blank = || vec![0.0; count + LANES];
        let (mut indices, mut axes) = (vec![0; count], [blank(), blank(), blank()]);
        for index in 0..count {
            starts[homes[index]] -= 1;
            let slot = starts[homes[index]];
            indices[slot] = index;
            for axis in 0..3 {
                axes[axis][slot] = (points[index][axis] - low[axis]) as f32;
            }
        }
        Some(Self { reach, squares, starts, indices, axes })
    }

    /// The links within `reach` from each of `slots`, to later slots only or to all others.
    /// Declines once there may be more than `most`.
    pub fn links(
        &self,
        slots: &[usize],
        reach: usize,
        only_later: bool,
        most: usize,
    ) -> Option<Vec<Link>> {
        let [xs, ys, zs] = &self.axes;
        let square = |along: usize| (along as u32 / self.reach as u32) as usize;
        let (across, rings) = (self.squares[0], reach.div_ceil(self.reach));
        let limit = (reach as u64).pow(2);
        let (mut hits, mut count) = (vec![0; most + xs.len()], 0);
        for &slot in slots {
            let (x, y) = (square(xs[slot] as u32 as usize), square(ys[slot] as u32 as usize));
            let (left, right) = (x.saturating_sub(rings), across.min(x + rings + 1));
            let (top, first) =
                if only_later { (y, slot + 1) } else { (y.saturating_sub(rings), 0) };
            for row in top..self.squares[1].min(y + rings + 1) {
                let start = self.starts[row * across + left].max(first);
                let run = start..self.starts[row * across + right];
                count += self.sift(slot, run, limit as f32 * 1.001, &mut hits[count..]);
                if count > most {
                    return None;
                }
            }
        }
        let mut links = Vec::with_capacity(most);
        for &hit in &hits[..count] {
            let (from, start, mut lanes) =
                ((hit >> 48) as usize, (hit >> 32) as u16 as usize, hit as u16);
            while lanes != 0 {
                let to = start + lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                let gap = |axis: &[f32]| ((axis[from] - axis[to]) as i32 as i64).pow(2) as u64;
                let (distance, a, b) =
                    (gap(xs) + gap(ys) + gap(zs), self.indices[from], self.indices[to]);
                if distance <= limit && a != b {
                    links.push(
                        distance << (2 * INDEX_BITS) | (a.min(b) << INDEX_BITS | a.max(b)) as u64,
                    );
                }
            }
            if links.len() > most {
                return None;
            }
        }
        Some(links)
    }

    /// Counts the vectors of `run` with a point near `slot`, and writes for each that slot, its own
    /// first slot and the near lanes.
    fn sift(
        &self,
        slot: usize,
        run: std::ops::Range<usize>,
        limit: f32,
        hits: &mut [u64],
    ) -> usize {
        vectorised!(simd => {
            let (mut start, mut count) = (run.start, 0);
            while start < run.end {
                let mut distances = f32x16::splat(simd, 0.0);
                for axis in &self.axes {
                    let gaps = f32x16::from_slice(simd, &axis[start..start + LANES]) - axis[slot];
                    distances += gaps * gaps;
                }
                let in_run = (1 << LANES.min(run.end - start)) - 1;
                let lanes = distances.simd_le(limit).to_bitmask() & in_run;
                hits[count] = (slot as u64) << 48 | (start as u64) << 32 | lanes;
                count += usize::from(lanes != 0);
                start += LANES;
            }
            count
        })
    }
}
