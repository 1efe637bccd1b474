//! A square garden with `S` in the centre, clear lanes, a clear diamond and a few walled-in plots.
//! It is never smaller than a real one, since most solvers rely on the number of steps fitting its
//! side. A small scale gives fewer rocks instead.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};

use super::{ROCK, parse, search};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::generate::first_solvable;

const REAL_HALF: i32 = 65;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let half = (scale.side(131).min(1999) as i32 / 2).max(REAL_HALF);
    first_solvable(|| garden(rng, scale, half), |text| half > REAL_HALF || has_no_late_plot(text))
}

/// Whether each plot inside the diamond is within a walk from `S` to the diamond, and likewise
/// outside from the corners. Counting by whole triangles relies on that.
fn has_no_late_plot(text: &str) -> bool {
    let Ok(garden) = parse(text) else { return false };
    let (map, half) = (Bordered::new(&garden.map, ROCK), REAL_HALF as u64);
    let corners =
        [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(x, y)| (Point::new(x, y) * REAL_HALF, half - 1));
    corners.into_iter().chain([(garden.start, half)]).all(|(from, reach)| {
        let (plots, distances) = search(&map, from, 2 * half);
        let is_late = |&plot: &usize| {
            map.point(plot).manhattan(from) <= reach && u64::from(distances[plot]) > reach
        };
        !plots.iter().any(is_late)
    })
}

fn garden(rng: &mut Rng, scale: Scale, half: i32) -> String {
    let (side, centre) = (2 * half as usize + 1, Point::new(half, half));
    let may_be_rock = |at: Point| {
        let is_off_lanes = at.x % half != 0 && at.y % half != 0;
        is_off_lanes && at.manhattan(centre).abs_diff(half as u64) > 3
    };
    let percent = scale.side(14).min(14) as u32;
    let mut garden = Grid::from_fn(side, side, |at| may_be_rock(at) && rng.chance(percent));
    for _ in 0..scale.of(8) {
        let plot = Point::new(rng.range(1..=2 * half - 1), rng.range(1..=2 * half - 1));
        for wall in plot.neighbours().into_iter().filter(|&wall| may_be_rock(wall)) {
            garden[wall] = true;
        }
    }
    let mut garden = garden.map(|&is_rock| if is_rock { '#' } else { '.' });
    garden[centre] = 'S';
    garden.to_string()
}
