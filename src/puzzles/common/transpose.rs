//! Turning a rectangle of bytes about its diagonal.
//!
//! Interleaving the upper half of a tile's rows with the lower half rotates the bits of each cell's
//! index by one. Four times over, that swaps its row with its column.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, u8x16};

use crate::puzzles::common::vector::vectorised;

const TILE: usize = 16;

/// The columns of `cells`, one after another.
pub fn transpose(cells: &[u8], width: usize) -> Vec<u8> {
    let (height, mut turned) = (cells.len() / width, vec![0; cells.len()]);
    if width.min(height) < TILE {
        for (index, cell) in turned.iter_mut().enumerate() {
            *cell = cells[index % height * width + index / height];
        }
        return turned;
    }
    // The last tile of a row or column overlaps the one before it.
    for top in 0..height.div_ceil(TILE) {
        for left in 0..width.div_ceil(TILE) {
            let (x, y) = ((left * TILE).min(width - TILE), (top * TILE).min(height - TILE));
            let (from, to) = (&cells[y * width + x..], &mut turned[x * height + y..]);
            vectorised!(simd => turn_tile(simd, from, width, to, height));
        }
    }
    turned
}

#[inline(always)]
fn turn_tile<S: Simd>(simd: S, from: &[u8], width: usize, to: &mut [u8], height: usize) {
    let mut rows = [u8x16::splat(simd, 0); TILE];
    for (y, row) in rows.iter_mut().enumerate() {
        *row = u8x16::from_slice(simd, &from[y * width..][..TILE]);
    }
    for _ in 0..TILE.ilog2() {
        let before = rows;
        for y in 0..TILE / 2 {
            (rows[2 * y], rows[2 * y + 1]) = before[y].interleave(before[y + TILE / 2]);
        }
    }
    for (x, column) in rows.iter().enumerate() {
        column.store_slice(&mut to[x * height..][..TILE]);
    }
}
