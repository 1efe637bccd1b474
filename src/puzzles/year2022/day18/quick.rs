//! Coordinates from 0 to 61 go straight into the columns, with no list of cubes in between.

use advent_runner::Shortcut;

use super::Droplet;
use crate::puzzles::numbers;

pub fn shortcut() -> Shortcut<Droplet> {
    Shortcut::new(read)
        .part1(|droplet: &Droplet| Some(droplet.surface()))
        .part2(|droplet: &Droplet| Some(droplet.outer_surface()))
}

fn read(input: &str) -> Option<Droplet> {
    let coordinates = numbers::short(input)?.in_lines_of(b"0,0,0\n")?;
    // A layer of air goes round the droplet.
    let width = usize::from(coordinates.iter().copied().fold(0, u8::max)) + 3;
    if width > 64 {
        return None;
    }
    let mut columns = vec![0; width * width];
    for &[x, y, z] in coordinates.as_chunks().0 {
        columns[usize::from(y + 1) * width + usize::from(x + 1)] |= 2 << z;
    }
    Some(Droplet { columns, width })
}
