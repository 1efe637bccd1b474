//! Letters, unfolded at random. The dots seldom reach the sheet's edges, so they do not tell its size.

use std::collections::BTreeSet;

use advent_runner::toolkit::letters::FONT;
use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let letters = scale.of(80).min(8);
    let mut pixels = Vec::new();
    for letter in 0..letters {
        // An `I` would keep the word off the left edge.
        let mut glyph = rng.pick(&FONT);
        while letter == 0 && glyph.0 == 'I' {
            glyph = rng.pick(&FONT);
        }
        for (y, row) in glyph.1.into_iter().enumerate() {
            pixels.extend(row.match_indices('#').map(|(x, _)| [5 * letter + x, y]));
        }
    }

    // The folds are listed from the last to the first, each as an axis and a line.
    let (mut size, mut folds) = ([5 * letters, 6], Vec::new());
    let count = (scale.of(4096).ilog2() as usize).max(2);
    for index in (0..count).rev() {
        let axis = usize::from(index % 2 == 1 || index >= 10);
        folds.push((axis, size[axis]));
        size[axis] = 2 * size[axis] + 1;
    }
    if scale < Scale::REAL {
        folds.swap(count - 1, count - rng.range(1..=2));
    }

    let mut dots = BTreeSet::new();
    for index in 0..scale.of(800).max(pixels.len()) {
        let mut dot = pixels[index % pixels.len()];
        for (&(axis, line), number) in folds.iter().zip(1..) {
            // Some dots are on both sides of the first fold.
            if number == count && rng.chance(20) {
                dots.insert(dot);
            }
            if rng.chance(50) {
                dot[axis] = 2 * line - dot[axis];
            }
        }
        dots.insert(dot);
    }
    let mut dots = Vec::from_iter(dots);
    rng.shuffle(&mut dots);
    folds.reverse();
    lines(dots.len(), |index| format!("{},{}", dots[index][0], dots[index][1]))
        + "\n"
        + &lines(count, |index| {
            format!("fold along {}={}", ["x", "y"][folds[index].0], folds[index].1)
        })
}
