//! Coordinates from 0 to 61 go straight into the columns, with no search for the droplet's box.

use advent_runner::Fast;

use super::{Droplet, Scan};
use crate::puzzles::common::numbers;

pub fn shortcut() -> Fast<Scan> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Scan> {
    let coordinates = numbers::short(input)?.in_lines_of(b"0,0,0\n")?;
    // A layer of air goes round the droplet.
    let width = usize::from(coordinates.iter().copied().fold(0, u8::max)) + 3;
    if width > 64 {
        return None;
    }
    let (cubes, mut columns) = (coordinates.as_chunks().0, vec![0; width * width]);
    for &[x, y, z] in cubes {
        columns[usize::from(y + 1) * width + usize::from(x + 1)] |= 2 << z;
    }
    let cubes = cubes.iter().map(|&[x, y, z]| [x.into(), y.into(), z.into()]).collect();
    Some(Scan { cubes, droplet: Some(Droplet { columns, width }) })
}
