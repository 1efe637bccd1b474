//! With coordinates from 0 to 29, a column of cells and the air at its ends is one word.
//!
//! Faces are then counted a column at a time. Outside air spreads by one cell in every column at
//! once, until that adds nothing.

use advent_runner::Fast;

use super::Cube;
use crate::puzzles::common::vector::vectorised;

const SIDE: usize = 32;
/// The row at either end is all air, so the columns between have all their neighbours.
const INNER: std::ops::Range<usize> = SIDE..SIDE * (SIDE - 1);

type Cells = [u32; SIDE * SIDE];

pub fn solver() -> Fast<Vec<Cube>> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn lava(cubes: &[Cube]) -> Option<Cells> {
    let mut lava = [0; SIDE * SIDE];
    for &[x, y, z] in cubes {
        [x, y, z].iter().all(|along| (0..SIDE as i64 - 2).contains(along)).then_some(())?;
        lava[(y as usize + 1) * SIDE + x as usize + 1] |= 2 << z;
    }
    Some(lava)
}

/// For each of the six ways, the cells of a column that have air on that side.
#[inline(always)]
fn beside(air: &Cells, at: usize) -> [u32; 6] {
    [air[at] << 1, air[at] >> 1, air[at - 1], air[at + 1], air[at - SIDE], air[at + SIDE]]
}

fn faces(lava: &Cells, air: &Cells) -> u32 {
    let mut faces = 0;
    vectorised!(_ => for at in INNER {
        faces += beside(air, at).iter().map(|air| (air & lava[at]).count_ones()).sum::<u32>();
    });
    faces
}

fn part1(cubes: &[Cube]) -> Option<u32> {
    lava(cubes).map(|lava| faces(&lava, &lava.map(|column| !column)))
}

fn part2(cubes: &[Cube]) -> Option<u32> {
    let lava = lava(cubes)?;
    // The air below a column's lowest cube is outside, and so is that above its highest.
    let mut air = lava.map(|column| {
        !column & column.wrapping_sub(1) | !u32::MAX.unbounded_shr(column.leading_zeros())
    });
    let mut before = [0; SIDE * SIDE];
    while air != before {
        before = air;
        vectorised!(_ => for at in INNER {
            air[at] |= beside(&before, at).iter().fold(0, |all, air| all | air) & !lava[at];
        });
    }
    Some(faces(&lava, &air))
}
