//! Boiling boulders: the surface of a droplet of cubes, and the part of it that outside air reaches.
//!
//! A column of cells is one word, a bit a cell. Faces are then counted a column at a time, and the
//! flood fill takes a whole run of air in a column as one node. A droplet that is too large or too
//! scattered for that goes to `gaps`, which works for any coordinates.

mod dense;
mod gaps;
mod generate;
mod promises;
mod quick;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2022, 18, parse)
        .part1(part1)
        .part2(|scan: &Scan| part2(scan, Droplet::outside_air))
        .variant(Part::One, "pathfinding", |scan: &Scan| gaps::surface(&scan.cubes))
        .variant(Part::Two, "pathfinding", |scan: &Scan| gaps::outer_surface(&scan.cubes))
        .variant(Part::Two, "dense", |scan: &Scan| part2(scan, dense::outside_air))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

const MAX_COLUMNS: u64 = 1 << 20;

type Cube = [i64; 3];

struct Scan {
    cubes: Vec<Cube>,
    /// The same cubes, if they fit in columns.
    droplet: Option<Droplet>,
}

fn parse(input: &str) -> Result<Scan> {
    let cubes = parse_lines(input, |line| {
        Ok([line.integer()?, line.integer_after(",")?, line.integer_after(",")?])
    })?;
    Ok(Scan { droplet: Droplet::new(&cubes), cubes })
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

    fn outside_air(&self) -> Vec<u64> {
        // Stepping off the end of a row leads into the next row's layer of air, which does no harm.
        let touching = |&(at, air): &(usize, u64)| {
            let beside = [at + 1, at + self.width, at.wrapping_sub(1), at.wrapping_sub(self.width)];
            beside.into_iter().filter(|&next| next < self.columns.len()).flat_map(move |next| {
                runs(!self.columns[next])
                    .filter(move |run| run & air != 0)
                    .map(move |run| (next, run))
            })
        };
        let mut outside = vec![0; self.columns.len()];
        bfs_reach((0, u64::MAX), touching).for_each(|(at, air)| outside[at] |= air);
        outside
    }
}

/// Each run of set bits. Adding the lowest set bit carries through its run and clears it.
fn runs(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let run = bits & !bits.wrapping_add(bits & bits.wrapping_neg());
        bits ^= run;
        (run != 0).then_some(run)
    })
}

fn part1(Scan { cubes, droplet }: &Scan) -> usize {
    droplet.as_ref().map_or_else(|| gaps::surface(cubes), Droplet::surface)
}

fn part2(Scan { cubes, droplet }: &Scan, outside_air: fn(&Droplet) -> Vec<u64>) -> usize {
    let Some(droplet) = droplet else { return gaps::outer_surface(cubes) };
    droplet.faces(&outside_air(droplet))
}
