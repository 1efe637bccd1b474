//! Letters, unfolded at random. The dots seldom reach the sheet's edges, so they do not tell its size.

use std::collections::BTreeSet;

use advent_runner::toolkit::letters::{self, FONT};
use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{MAX_FOLDS, MAX_PIXELS, Manual, fold, parse, sheet};
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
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
    let dots = dots.iter().map(|[x, y]| format!("{x},{y}")).join("\n");
    let fold = |&(axis, line): &(usize, usize)| format!("fold along {}={line}", ["x", "y"][axis]);
    format!("{dots}\n\n{}\n", folds.iter().rev().map(fold).join("\n"))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"(%,%\n)+\n(fold along [xy]=%\n)+")?;
    let Manual { dots, folds } = parse(input)?;
    promises.always(dots.iter().all_unique(), "no dot is listed twice")?;
    let folded = fold(&dots, &folds)?;
    let corner = [folded.iter().map(|dot| dot.x).min(), folded.iter().map(|dot| dot.y).min()];
    promises.usually(corner[0].min(corner[1]) >= Some(0), "no dot is folded past zero")?;
    for is_along_x in [true, false] {
        let along = folds.iter().filter(|fold| fold.is_along_x == is_along_x);
        let lines = along.map(|fold| fold.line).collect_vec();
        let halves = lines.windows(2).all(|pair| pair[0] % 2 == 1 && pair[0] / 2 == pair[1]);
        promises.usually(!lines.is_empty(), "there are folds both ways")?;
        promises.usually(halves, "each fold is in the middle of the sheet")?;
    }
    promises.usually(corner == [Some(0); 2], "the folded dots reach the top and the left edge")?;
    // Programs draw in many ways, so only letters can be compared.
    let has_letters = sheet(&folded).is_ok_and(|sheet| letters::read(&sheet).is_some());
    promises.usually(has_letters, "the folded dots are capital letters")
}

/// Fewer letters, one dot for each pixel, or a fold that is already made, so that letters stay whole.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let Manual { mut dots, mut folds } = parse(input).ok()?;
    if rng.chance(33) {
        let is_along_x = rng.chance(50);
        let first = folds.iter().position(|fold| fold.is_along_x == is_along_x)?;
        dots = fold(&dots, &[folds.remove(first)]).ok()?;
    } else {
        rng.shuffle(&mut dots);
        let (pixels, is_thinned) = (fold(&dots, &folds).ok()?, rng.chance(50));
        // A letter is five pixels wide.
        let last = if rng.chance(50) { 0 } else { rng.pick(&pixels).x / 5 };
        let kept = dots.into_iter().zip(pixels).filter(|(_, pixel)| pixel.x / 5 <= last);
        let kept = kept.unique_by(|&(dot, pixel)| if is_thinned { pixel } else { dot });
        dots = kept.map(|(dot, _)| dot).collect();
    }
    let dots = dots.iter().unique().join("\n");
    let folds = folds.iter().filter_map(|fold| fold.source.lines().next()).join("\n");
    Some(format!("{dots}\n\n{folds}\n"))
}

fn notes() -> String {
    format!(
        "A fold need not be in the middle, but a dot on a fold is an error. Dots that spell no \
         letters are given as a picture. There are at most {MAX_FOLDS} folds, and the folded dots \
         cover at most {MAX_PIXELS} pixels."
    )
}
