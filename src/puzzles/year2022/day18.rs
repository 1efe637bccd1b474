//! Boiling boulders: the surface of a droplet of cubes, and the part of it that outside air reaches.
//!
//! A column of cells is one word, a bit a cell. Faces are then counted a column at a time, and the
//! flood fill takes whole runs of air in a column at once. A droplet that is too large or too
//! scattered for that goes to `gaps`, which works for any coordinates.

mod gaps;
mod generate;
mod promises;
mod quick;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Part, Result, Solution, Solver};

use crate::puzzles::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2022, 18, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::One, "pathfinding", gaps::surface)
        .variant(Part::Two, "pathfinding", gaps::outer_surface)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shortcut(quick::shortcut())
}

const MAX_COLUMNS: u64 = 1 << 20;

type Cube = [i64; 3];

fn parse(input: &str) -> Result<Vec<Cube>> {
    parse_lines(input, |line| {
        Ok([line.integer()?, line.integer_after(",")?, line.integer_after(",")?])
    })
}

/// The droplet's box, with a layer of air all round it.
struct Droplet {
    columns: Vec<u64>,
    width: usize,
}

impl Droplet {
    fn new(cubes: &[Cube]) -> Option<Self> {
        let (mut low, mut high) = ([i64::MAX; 3], [i64::MIN; 3]);
        for cube in cubes {
            (low, high) = (
                std::array::from_fn(|axis| low[axis].min(cube[axis])),
                std::array::from_fn(|axis| high[axis].max(cube[axis])),
            );
        }
        let [width, length, height] =
            std::array::from_fn(|axis| high[axis].abs_diff(low[axis]).saturating_add(3));
        let area = width.checked_mul(length).filter(|&area| area <= MAX_COLUMNS && height <= 64)?;
        let mut columns = vec![0; area as usize];
        for cube in cubes {
            let [x, y, z] = std::array::from_fn(|axis| cube[axis].abs_diff(low[axis]) + 1);
            columns[(y * width + x) as usize] |= 1 << z;
        }
        Some(Self { columns, width: width as usize })
    }

    /// The faces of cubes that touch `air`, which has each column's cells of it.
    fn faces(&self, air: &[u64]) -> usize {
        let (width, mut faces) = (self.width, 0);
        vectorised!(_ => for at in width..air.len() - width {
            let beside = [air[at] << 1, air[at] >> 1, air[at - 1], air[at + 1], air[at - width], air[at + width]];
            for air in beside {
                faces += (self.columns[at] & air).count_ones() as usize;
            }
        });
        faces
    }

    fn surface(&self) -> usize {
        self.faces(&Vec::from_iter(self.columns.iter().map(|lava| !lava)))
    }

    fn outer_surface(&self) -> usize {
        // The air above and below a column's cubes is outside, and so is all of an empty column's.
        let (width, ends) = (self.width, 1 | 1 << 63);
        let mut outside = Vec::from_iter(self.columns.iter().map(|lava| spread(ends, !lava)));
        let mut pending = Vec::from_iter(width..outside.len() - width);
        while let Some(at) = pending.pop() {
            let unreached = !(self.columns[at] | outside[at]);
            if unreached == 0 {
                continue;
            }
            let beside = [at - 1, at + 1, at - width, at + width];
            let reached = beside.iter().fold(0, |air, &next| air | outside[next]) & unreached;
            if reached != 0 {
                outside[at] |= spread(reached, unreached);
                pending.extend(beside);
            }
        }
        self.faces(&outside)
    }
}

/// The runs of `air` that have a bit of `seeds`. Each step doubles how far that reaches.
fn spread(seeds: u64, air: u64) -> u64 {
    let (mut reached, mut up, mut down) = (seeds, air, air);
    for by in [1, 2, 4, 8, 16, 32] {
        reached |= reached << by & up | reached >> by & down;
        (up, down) = (up & up << by, down & down >> by);
    }
    reached
}

fn part1(cubes: &[Cube]) -> usize {
    Droplet::new(cubes).map_or_else(|| gaps::surface(cubes), |droplet| droplet.surface())
}

fn part2(cubes: &[Cube]) -> usize {
    Droplet::new(cubes)
        .map_or_else(|| gaps::outer_surface(cubes), |droplet| droplet.outer_surface())
}
