//! Part two in blocks of two by two cells, with a table of what comes of entering one.
//!
//! The walk is as good as random, so nothing larger repeats, and the time goes into waiting for one
//! load after another. A block's four neighbours are therefore loaded while the table is, and a
//! shift picks the one that is entered.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Fast, Params};

use super::{INFECTED, MAX_STEPS, STEPS2};

/// The blocks in a row of the plane. An odd number spreads a column over the cache.
const SIDE: usize = 541;
/// A door is twice the way that leads in, plus the column or row.
const DOORS: usize = 8;
/// Each is a right turn from the last.
const WAYS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
/// A block is its cells in reading order, two bits each, times `DOORS`. This one is past the table.
const RIM: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(align(8))]
struct Visit {
    /// The block as it is left.
    block: u16,
    /// The next block's distance in the plane, its place among the neighbours, and its door.
    distance: i16,
    place: u8,
    door: u8,
    steps: u8,
    infections: u8,
}

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed().part2(part2)
}

fn part2(map: &Grid<u8>, params: &Params) -> Option<usize> {
    infections(map, Some(params.get(&STEPS2)).filter(|&steps| steps <= MAX_STEPS)?)
}

fn infections(map: &Grid<u8>, mut steps: usize) -> Option<usize> {
    let table: Vec<_> = (0..256 * DOORS).map(|index| visit(index, usize::MAX)).collect();
    let mut plane = plane(map)?;
    let (mut at, mut door, mut count) = (SIDE * SIDE / 2, 0, 0);
    let mut block = usize::from(plane[at]);
    loop {
        let next = table.get(door..)?.get(block)?;
        let Some(left) = steps.checked_sub(next.steps.into()) else {
            return Some(count + usize::from(visit(block + door, steps).infections));
        };
        let near = &mut plane[at - SIDE..][..=2 * SIDE];
        let pair = |a: usize, b: usize| u64::from(u32::from(near[a]) | u32::from(near[b]) << 16);
        let neighbours = pair(0, SIDE + 1) | pair(2 * SIDE, SIDE - 1) << 32;
        near[SIDE] = next.block;
        (block, door) = (usize::from((neighbours >> next.place) as u16), next.door.into());
        at = at.wrapping_add_signed(next.distance.into());
        (steps, count) = (left, count + usize::from(next.infections));
    }
}

/// The map's middle is the lower left cell of the middle block, as if entered from below.
fn plane(map: &Grid<u8>) -> Option<Vec<u16>> {
    if map.width().max(map.height()) > SIDE {
        return None;
    }
    let mut plane = vec![0; SIDE * SIDE];
    for (x, y) in (0..map.height()).flat_map(|y| (0..map.width()).map(move |x| (x, y))) {
        let state = u16::from(map[Point::new(x as i32, y as i32)]);
        let (x, y) = (x + SIDE - 1 - map.width() / 2, y + SIDE - map.height() / 2);
        plane[y / 2 * SIDE + x / 2] += (state * DOORS as u16) << (y % 2 * 4 + x % 2 * 2);
    }
    // One column is the rim on both sides.
    for at in 0..SIDE {
        (plane[at], plane[at * SIDE], plane[(SIDE - 1) * SIDE + at]) = (RIM, RIM, RIM);
    }
    Some(plane)
}

/// `index` is a block plus a door. Walks until it leaves the block, or for `most` steps.
fn visit(index: usize, most: usize) -> Visit {
    let (mut cells, mut way, lane) = (index / DOORS, index % DOORS / 2, index as i32 % 2);
    let (mut x, mut y) = [(lane, 1), (0, lane), (lane, 0), (1, lane)][way];
    let (mut steps, mut infections) = (0, 0);
    while (x | y) >> 1 == 0 && usize::from(steps) < most {
        let shift = 4 * y + 2 * x;
        let state = cells >> shift & 3;
        cells ^= (state ^ ((state + 1) % 4)) << shift;
        (steps, infections) =
            (steps + 1, infections + u8::from(state + 1 == usize::from(INFECTED)));
        way = (way + state + 3) % 4;
        (x, y) = (x + WAYS[way].0, y + WAYS[way].1);
    }
    Visit {
        block: (cells * DOORS) as u16,
        distance: (WAYS[way].1 * SIDE as i32 + WAYS[way].0) as i16,
        place: 16 * way as u8,
        door: 2 * way as u8 + if way % 2 == 0 { x } else { y } as u8,
        steps,
        infections,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_step_may_be_inside_a_block() {
        let map = super::super::parse("..#.#\n#..##\n.#...").unwrap();
        for steps in 0..40 {
            assert_eq!(infections(&map, steps), super::super::infections(&map, steps, 1).ok());
        }
    }
}
