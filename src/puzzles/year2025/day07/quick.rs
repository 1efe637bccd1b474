//! Reads the usual grid straight into bits.

use advent_runner::Fast;

use super::{MAX_CELLS, Manifold};
use crate::puzzles::common::bit_grid::BitGrid;

pub fn shortcut() -> Fast<Manifold> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Manifold> {
    let (top, rest) = input.split_at(input.find('\n')? + 1);
    let (start, mut splitters) = (top.find('S')?, BitGrid::read(rest, b'^')?);
    let dots = top.bytes().filter(|&byte| byte == b'.').count();
    if top.len() != splitters.width + 1 || dots + 1 != splitters.width || input.len() > MAX_CELLS {
        return None;
    }
    // The top row has no splitters.
    splitters.words.resize(splitters.words.len() + splitters.stride, 0);
    splitters.words.rotate_right(splitters.stride);
    Some(Manifold { splitters, start })
}
