//! Step counter: the plots on which a walk of an exact length can end.
//!
//! A walk can waste steps two at a time, so those are the plots whose distance is small enough and
//! has the right parity. The endless garden is counted tile by tile where it has the clear lanes of
//! real inputs or its distances can be shown to repeat. Otherwise only a short walk is counted.

mod bits;
mod dense;
mod generate;
mod picture;
mod promises;
mod repeats;
mod rings;
mod shrink;
mod tiles;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Param, Params, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::parse::require_one_of_each;

const STEPS1: Param<u32> = Param::new("steps1", 64);
const STEPS2: Param<u64> = Param::new("steps2", 26_501_365);
const MAX_STEPS: u64 = 1_000_000_000_000_000;
const MAX_CELLS: usize = 4_000_000;
const ROCK: u8 = b'#';

pub fn solution() -> impl Solution {
    Solver::new(2023, 21, parse)
        .param(STEPS1)
        .param(STEPS2)
        .part1(part1)
        .part2(|garden: &Garden, params: &Params| part2(garden, params, ring_sizes))
        .variant(Part::Two, "dense", |garden: &Garden, params: &Params| {
            part2(garden, params, dense::ring_sizes)
        })
        .variant(Part::One, "bits", bits::part1)
        .variant(Part::Two, "bits", |garden: &Garden, params: &Params| {
            part2(garden, params, bits::ring_sizes)
        })
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
}

struct Garden {
    map: Grid<u8>,
    start: Point,
}

fn parse(input: &str) -> Result<Garden> {
    let cell = |byte| matches!(byte, b'.' | ROCK | b'S').then_some(byte);
    let map = Grid::parse(input, "`.`, `#` or `S`", cell)?;
    require_one_of_each(input, "S")?;
    if map.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    let y = map.rows().position(|row| row.contains(&b'S')).unwrap_or(0);
    let x = map.cells()[y * map.width()..].iter().position(|&cell| cell == b'S').unwrap_or(0);
    Ok(Garden { start: Point::new(x as i32, y as i32), map })
}

/// The plots within `limit` steps of `from`, nearest first, and the distance to each cell.
fn search(map: &Bordered, from: Point, limit: u64) -> (Vec<usize>, Vec<u32>) {
    let mut distances = vec![u32::MAX; map.cells.len()];
    let (known, cells) = (&mut distances[..], &map.cells[..]);
    known[map.index(from)] = 0;
    let plots = bfs_reach(map.index(from), |&at| {
        let (mut onward, mut count, mut way) = ([0; 4], 0, 0);
        while way < 4 && u64::from(known[at]) < limit {
            let next = map.step(at, way);
            if cells[next] != ROCK && known[next] == u32::MAX {
                (known[next], onward[count]) = (known[at] + 1, next);
                count += 1;
            }
            way += 1;
        }
        (0..count).map(move |index| onward[index])
    });
    (plots.collect(), distances)
}

/// Finds how many plots lie at each distance from a point.
type RingSizes = fn(&Bordered, Point) -> Vec<usize>;

fn ring_sizes(map: &Bordered, from: Point) -> Vec<usize> {
    let (plots, distances) = search(map, from, u64::MAX);
    let mut sizes = vec![0; distances[plots[plots.len() - 1]] as usize + 1];
    for &plot in &plots {
        sizes[distances[plot] as usize] += 1;
    }
    sizes
}

/// The plots of `map` on which a walk of `steps` from `start` can end.
fn ends(map: &Grid<u8>, start: Point, steps: u64) -> Vec<Point> {
    // A walker who is walled in cannot waste steps.
    if steps > 0 && map.neighbours(start).all(|next| map[next] == ROCK) {
        return Vec::new();
    }
    let map = Bordered::new(map, ROCK);
    let (plots, distances) = search(&map, start, steps);
    let ends = plots.into_iter().filter(|&plot| u64::from(distances[plot]) % 2 == steps % 2);
    ends.map(|plot| map.point(plot)).collect()
}

fn part1(garden: &Garden, params: &Params) -> usize {
    ends(&garden.map, garden.start, params.get(&STEPS1).into()).len()
}

fn part2(garden: &Garden, params: &Params, ring_sizes: RingSizes) -> Result<i128> {
    let (Garden { map, start }, steps) = (garden, params.get(&STEPS2));
    let size = Point::new(map.width() as i32, map.height() as i32);
    if steps > MAX_STEPS {
        Err(Error::new(format!("`steps2` is past the limit of {MAX_STEPS}")))
    } else if start.neighbours().iter().all(|next| map[next.rem_euclid(size)] == ROCK) {
        Ok(i128::from(steps == 0))
    } else if tiles::has_lanes(garden) {
        Ok(tiles::count(garden, steps, ring_sizes))
    } else if let Some(count) = repeats::count(garden, steps) {
        Ok(count)
    } else if steps <= rings::MAX_STEPS {
        Ok(rings::count(garden, steps as usize))
    } else {
        Err(Error::new(format!(
            "a walk of over {} steps needs a clear border and a clear row and column through `S`, \
             or distances that grow by just the garden's size from each copy to the next",
            rings::MAX_STEPS
        )))
    }
}
