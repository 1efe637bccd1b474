//! Chiton: the route of least risk across a cave.
//!
//! This is Dijkstra's search. A cell costs the same from every side, so the first neighbour to be
//! settled gives it its least total, and it is offered to the search only that once.

mod buckets;
mod diagonals;
mod generate;
mod picture;
mod promises;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra;

pub fn solution() -> impl Solution {
    Solver::new(2021, 15, parse)
        .part1(|map: &Grid<u8>| least_risk(map, Part::One))
        .part2(|map: &Grid<u8>| least_risk(map, Part::Two))
        .variant(Part::One, "buckets", |map: &Grid<u8>| {
            Cave::new(map, Part::One).map(buckets::least_risk)
        })
        .variant(Part::Two, "buckets", |map: &Grid<u8>| {
            Cave::new(map, Part::Two).map(buckets::least_risk)
        })
        .variant(Part::One, "diagonals", |map: &Grid<u8>| diagonals::least_risk(map, Part::One))
        .variant(Part::Two, "diagonals", |map: &Grid<u8>| diagonals::least_risk(map, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

const MAX_CELLS: usize = 10_000_000;
/// The risk of the border, and of a cell that the search has reached.
const CLOSED: u8 = 0;

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::parse(input, "a digit from 1 to 9", |byte| {
        matches!(byte, b'1'..=b'9').then(|| byte - b'0')
    })
}

/// How often a part repeats the map each way.
fn tiles(map: &Grid<u8>, part: Part) -> Result<usize> {
    let tiles = if part == Part::One { 1 } else { 5 };
    if map.cells().len() > MAX_CELLS / (tiles * tiles) {
        return Err(Error::new(format!("the whole cave may have at most {MAX_CELLS} cells")));
    }
    Ok(tiles)
}

/// A part's whole cave as one array inside a border.
struct Cave {
    risks: Vec<u8>,
    stride: usize,
    start: usize,
    goal: usize,
}

impl Cave {
    fn new(map: &Grid<u8>, part: Part) -> Result<Self> {
        let tiles = tiles(map, part)?;
        let stride = tiles * map.width() + 2;
        let mut risks = vec![CLOSED; stride];
        for down in 0..tiles as u8 {
            for row in map.rows() {
                risks.push(CLOSED);
                for across in 0..tiles as u8 {
                    risks.extend(row.iter().map(|&risk| (risk + down + across - 1) % 9 + 1));
                }
                risks.push(CLOSED);
            }
        }
        let goal = risks.len() - 2;
        risks.resize(risks.len() + stride, CLOSED);
        Ok(Self { risks, stride, start: stride + 1, goal })
    }
}

/// The cells of a best route, and its risk. `visit` is told each cell that is settled on the way.
fn route(cave: Cave, visit: &mut dyn FnMut(u32)) -> Option<(Vec<u32>, u32)> {
    let Cave { mut risks, stride, start, goal } = cave;
    let (risks, stride) = (&mut risks[..], stride as u32);
    risks[start] = CLOSED;
    let successors = |&cell: &u32| {
        visit(cell);
        let (mut open, mut count) = ([(0, 0); 4], 0);
        for &next in &[cell - 1, cell + 1, cell - stride, cell + stride] {
            open[count] = (next, risks[next as usize] as u32);
            count += (risks[next as usize] != CLOSED) as usize;
            risks[next as usize] = CLOSED;
        }
        open.into_iter().take(count)
    };
    dijkstra(&(start as u32), successors, |&cell| cell == goal as u32)
}

fn least_risk(map: &Grid<u8>, part: Part) -> Result<Option<u32>> {
    Ok(route(Cave::new(map, part)?, &mut |_| {}).map(|(_, risk)| risk))
}
