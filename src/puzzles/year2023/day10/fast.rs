//! Both parts need only the loop, so it is followed once for the two of them.

use advent_runner::Fast;

use super::{find_loop, inside, parse};

/// The cells of the loop, and the length of a row.
type Loop = (Vec<usize>, usize);

pub fn solver() -> Fast<Loop> {
    Fast::reading(|input| parse(input).and_then(|maze| Ok((find_loop(&maze)?, maze.stride))).ok())
        .part1(|(cells, _): &Loop| Some(cells.len() / 2))
        .part2(|(cells, stride): &Loop| Some(inside(cells, *stride)))
}
