//! Keeps a stretch of the track, in the least square that holds it.

use advent_runner::toolkit::{Grid, Point, Rng};
use itertools::Itertools;

use super::corridor::track;
use crate::puzzles::common::maps::parse_maze;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let maze = parse_maze(input).ok()?;
    let track = track(&maze).filter(|track| track.len() > 2)?;
    // The second length is about the least that leaves a hundred steps to save.
    let lengths =
        [rng.range(2..=track.len()), rng.range(103..=130), track.len() - rng.range(1..=3)];
    let length = rng.pick(&lengths).clamp(2, track.len() - 1);
    let start = rng.range(0..=track.len() - length);
    let cells = track[start..][..length].iter().map(|&at| maze.point(at)).collect_vec();
    let (left, right) = cells.iter().map(|at| at.x).minmax().into_option()?;
    let (top, bottom) = cells.iter().map(|at| at.y).minmax().into_option()?;
    let (side, corner) =
        ((right - left).max(bottom - top) as usize + 3, Point::new(left - 1, top - 1));
    let mut map = Grid::filled(side, side, '#');
    cells.iter().for_each(|&at| map[at - corner] = '.');
    (map[cells[0] - corner], map[cells[length - 1] - corner]) = ('S', 'E');
    Some(map.to_string())
}
