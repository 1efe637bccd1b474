//! The same for a small sheet. Each axis is a list of 16-bit coordinates, so a fold vectorises.

use advent_runner::Fast;
use advent_runner::toolkit::Grid;
use rustc_hash::FxHashSet;

use super::{MAX_FOLDS, MAX_PIXELS};
use crate::puzzles::common::exact::Exact;
use crate::puzzles::common::numbers;

/// Numbers under this stay as near to zero when folded, and their mirror images fit in 16 bits.
const LIMIT: u32 = 1 << 13;

pub struct Manual {
    axes: [Vec<i16>; 2],
    /// Each is an axis and a line.
    folds: Vec<(usize, i16)>,
}

pub fn shortcut() -> Fast<Manual> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &str) -> Option<Manual> {
    // The folds are the short end of the text.
    let blank = input.as_bytes().windows(2).rposition(|pair| pair == b"\n\n")? + 1;
    let numbers = numbers::long(&input[..blank])?.in_lines_of(b"0,0\n")?;
    let dots = numbers.as_chunks().0;
    let (mut xs, mut ys, mut bits) = (vec![0; dots.len()], vec![0; dots.len()], 0);
    for (index, &[x, y]) in dots.iter().enumerate() {
        (xs[index], ys[index], bits) = (x as i16, y as i16, bits | x | y);
    }
    let (mut text, mut folds) = (Exact::new(&input[blank + 1..]), Vec::new());
    while folds.is_empty() || !text.is_done() {
        let axis = usize::from(text.eat(b"fold along y="));
        if axis == 0 {
            text.expect(b"fold along x=")?;
        }
        let line: u32 = text.number()?;
        text.expect(b"\n")?;
        bits |= line;
        folds.push((axis, line as i16));
    }
    (bits < LIMIT && folds.len() <= MAX_FOLDS).then_some(Manual { axes: [xs, ys], folds })
}

fn fold(axes: &[Vec<i16>; 2], folds: &[(usize, i16)]) -> Option<[Vec<i16>; 2]> {
    let (mut axes, mut is_on_a_fold) = ([axes[0].clone(), axes[1].clone()], false);
    for &(axis, line) in folds {
        for coordinate in &mut axes[axis] {
            is_on_a_fold |= *coordinate == line;
            *coordinate = (*coordinate).min(2 * line - *coordinate);
        }
    }
    (!is_on_a_fold).then_some(axes)
}

fn part1(Manual { axes, folds }: &Manual) -> Option<usize> {
    let [xs, ys] = fold(axes, &folds[..1])?;
    let mut dots = FxHashSet::default();
    dots.reserve(2 * xs.len());
    for (&x, &y) in xs.iter().zip(&ys) {
        dots.insert((x as u32) << 16 | u32::from(y as u16));
    }
    Some(dots.len())
}

/// The least of `coordinates`, and how many places they span.
fn extent(coordinates: &[i16]) -> (i16, usize) {
    let (mut first, mut last) = (i16::MAX, i16::MIN);
    for &coordinate in coordinates {
        (first, last) = (first.min(coordinate), last.max(coordinate));
    }
    (first, (last - first) as usize + 1)
}

fn part2(Manual { axes, folds }: &Manual) -> Option<Grid<bool>> {
    let [xs, ys] = fold(axes, folds)?;
    let ((left, width), (top, height)) = (extent(&xs), extent(&ys));
    if (width * height) as u128 > MAX_PIXELS {
        return None;
    }
    let mut sheet = Grid::filled(width, height, false);
    let pixels = sheet.cells_mut();
    for (x, y) in xs.iter().zip(&ys) {
        pixels[(y - top) as usize * width + (x - left) as usize] = true;
    }
    Some(sheet)
}
