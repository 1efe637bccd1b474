//! The same search with the table of sums in 16 bits, so that a vector holds many squares.
//!
//! The table wraps, but a square's sum still comes out right if it fits. That is sure up to a side of
//! 80. A longer side's sums are shifted so that its bound just fits. Any that are too low then come out
//! higher, which still gives a bound. Where such a side looks best, or squares tie, the grid is declined.

use advent_runner::{Fast, Params};
use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::{MAX_SIZE, SIZE, bound};
use crate::puzzles::common::vector::vectorised;

const MAX_SIDE: usize = 80;
const LANES: usize = 16;

pub fn solver() -> Fast<u64> {
    Fast::parsed().part1(part1).part2(part2)
}

fn part1(&serial: &u64, params: &Params) -> Option<String> {
    let sums = Sums::new(serial, params.get(&SIZE))?;
    let (x, y) = sums.best_square(3)?;
    Some(format!("{x},{y}"))
}

fn part2(&serial: &u64, params: &Params) -> Option<String> {
    let sums = Sums::new(serial, params.get(&SIZE))?;
    let (mut bounds, mut best, mut best_side) = (vec![0], i32::MIN, None);
    for side in 1..=sums.size {
        let mut most = if side == 1 { i32::MAX } else { bound(&bounds, side) };
        if most >= best {
            let shift = if side > MAX_SIDE { i32::from(i16::MAX) - most } else { 0 };
            most = i32::from(sums.greatest(side, shift as i16).into_iter().max()?) - shift;
            if most >= best {
                (best, best_side) = (most, (most > best).then_some(side));
            }
        }
        bounds.push(most);
    }
    let side = best_side.filter(|&side| side <= MAX_SIDE)?;
    let (x, y) = sums.best_square(side)?;
    Some(format!("{x},{y},{side}"))
}

/// By row and column from 0, the sum of the cells up to there.
struct Sums {
    size: usize,
    cells: Vec<i16>,
}

impl Sums {
    fn new(serial: u64, size: usize) -> Option<Self> {
        if !(3..=MAX_SIZE).contains(&size) {
            return None;
        }
        // A vector may start at the last cell.
        let (mut cells, mut in_column) = (vec![0_i16; (size + 1).pow(2) + LANES], vec![0; size]);
        // For each column, the last three digits of its product, and what a row adds to them.
        let (mut products, mut steps) = (vec![0; size], vec![0; size]);
        for (x, rack) in (0..size).zip(11..) {
            (products[x], steps[x]) =
                ((serial % 1000 * rack % 1000) as u16, (rack * rack % 1000) as u16);
        }
        for row in cells.chunks_exact_mut(size + 1).skip(1).take(size) {
            for ((sum, product), step) in in_column.iter_mut().zip(&mut products).zip(&steps) {
                *product = (*product + step) % 1000;
                *sum += (*product / 100) as i16 - 5;
            }
            let mut total = 0_i16;
            for (cell, &sum) in row[1..].iter_mut().zip(&in_column) {
                total = total.wrapping_add(sum);
                *cell = total;
            }
        }
        Some(Self { size, cells })
    }

    /// The corners of the squares in row `y`, from 0.
    #[inline(always)]
    fn corners(&self, side: usize, y: usize) -> [&[i16]; 4] {
        let (stride, length) = (self.size + 1, (self.size + 1 - side).next_multiple_of(LANES));
        let (top, bottom) = (&self.cells[y * stride..], &self.cells[(y + side) * stride..]);
        [&top[..length], &top[side..][..length], &bottom[..length], &bottom[side..][..length]]
    }

    /// For each row, the greatest sum of a square that starts in it, plus `shift`.
    fn greatest(&self, side: usize, shift: i16) -> Vec<i16> {
        let count = self.size + 1 - side;
        let (mut greatest, last) = (vec![0; count], (count - 1) / LANES);
        vectorised!(simd => {
            let least = i16x16::splat(simd, i16::MIN);
            let is_inside = i16x16::from_fn(simd, |lane| lane as i16).simd_lt((count - last * LANES) as i16);
            for (y, greatest) in greatest.iter_mut().enumerate() {
                let [a, b, c, d] = self.corners(side, y);
                let (mut most, mut sums) = (least, least);
                for x in 0..a.len() / LANES {
                    most = most.max(sums);
                    sums = load(simd, a, x) - load(simd, b, x) - load(simd, c, x) + load(simd, d, x) + shift;
                }
                *greatest = most.max(is_inside.select(sums, least)).reduce_max();
            }
        });
        greatest
    }

    /// The x and y of the square with the greatest sum, unless there are several.
    fn best_square(&self, side: usize) -> Option<(usize, usize)> {
        let (greatest, mut found) = (self.greatest(side, 0), None);
        let best = *greatest.iter().max()?;
        for y in (0..greatest.len()).filter(|&y| greatest[y] == best) {
            let [a, b, c, d] = self.corners(side, y);
            for x in 0..greatest.len() {
                let sum = a[x].wrapping_sub(b[x]).wrapping_sub(c[x]).wrapping_add(d[x]);
                if sum == best && found.replace((x + 1, y + 1)).is_some() {
                    return None;
                }
            }
        }
        found
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, sums: &[i16], index: usize) -> i16x16<S> {
    i16x16::load_array_ref(simd, &sums.as_chunks().0[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_whose_sums_wrap_are_ruled_out() {
        for serial in [19, 999] {
            let plain = super::super::part2(&serial, &Params::default()).unwrap();
            assert_eq!(part2(&serial, &Params::default()), Some(plain));
        }
    }
}
