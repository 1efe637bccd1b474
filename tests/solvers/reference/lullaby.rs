//! The arsonist's lullaby: jump until the walker leaves the grid or repeats himself.

use std::collections::HashSet;

use super::{STEPS, numbers};

pub fn solve(part: u8, input: &str) -> Option<i128> {
    if part != 1 {
        return None;
    }
    // In every notation the grid is the last N * N numbers; a size line adds one before them.
    let numbers = numbers::<i128>(input);
    let size = numbers.len().isqrt();
    let grid: Vec<&[i128]> = numbers[numbers.len() - size * size..].chunks(size).collect();

    let (mut row, mut column, mut facing) = (0, 0, 0);
    let mut seen = HashSet::new();
    while seen.insert((row, column, facing)) {
        let jump = grid[row as usize][column as usize];
        row += jump * i128::from(STEPS[facing].0);
        column += jump * i128::from(STEPS[facing].1);
        if row.min(column) < 0 || row.max(column) >= size as i128 {
            return Some(jump);
        }
        facing = (facing + 1) % 4;
    }
    None
}
