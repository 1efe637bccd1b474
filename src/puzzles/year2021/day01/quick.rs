//! The same for short depths, which are read and compared with vectors.

use advent_runner::Fast;

use crate::puzzles::common::numbers;

pub fn shortcut() -> Fast<Vec<u32>> {
    Fast::reading(|input| numbers::long(input)?.in_lines_of(b"0\n"))
        .part1(|depths: &[u32]| increases(depths, 1))
        .part2(|depths: &[u32]| increases(depths, 3))
}

fn increases(depths: &[u32], window: usize) -> Option<u32> {
    u32::try_from(depths.len()).ok()?;
    let mut increases = 0;
    for (depth, later) in depths.iter().zip(depths.get(window..)?) {
        increases += u32::from(depth < later);
    }
    Some(increases)
}
