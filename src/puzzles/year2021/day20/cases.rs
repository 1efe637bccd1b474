//! A random image, and a random rule that flips the endless background at every step.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_PIXELS, Map, RULE, enhance, parse};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::{rectangle, square};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(100);
    let make = || {
        let rule: String = (2..RULE).map(|_| rng.pick(&['#', '.'])).collect();
        format!("#{rule}.\n\n{}", Grid::from_fn(side, side, |_| rng.pick(&['#', '.'])))
    };
    first_solvable(make, |input| parse(input).is_ok_and(|map| has_lit_edges(&map)))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (rule, image) = input.split_once("\n\n").unwrap_or_default();
    promises.always(rectangle(promises, rule, "#.")? == (RULE, 1), "the rule is one line")?;
    square(promises, image, "#.")?;
    let flips = rule.starts_with('#') && rule.ends_with('.');
    promises.usually(flips, "the background flips at every step")?;
    let is_lit = has_lit_edges(&parse(input)?);
    promises.usually(is_lit, "each edge has a lit pixel, at first and on a lit background")
}

/// Many solvers keep only the lit pixels, and take all that is outside their bounds for background.
fn has_lit_edges(Map { rule, image }: &Map) -> bool {
    let is_lit = |image: &Grid<u8>| {
        let (right, bottom) = (image.width() - 1, image.height() - 1);
        [0, right].iter().all(|&x| image.rows().any(|row| row[x] == 1))
            && image.rows().step_by(bottom.max(1)).all(|row| row.contains(&1))
    };
    let two_steps = |image: Grid<u8>, _| {
        let flipped = enhance(rule, &image, 0);
        is_lit(&flipped).then(|| enhance(rule, &flipped, 1))
    };
    is_lit(image) && (0..25).try_fold(image.clone(), two_steps).is_some()
}

fn notes() -> String {
    format!(
        "The background may stay dark or flip, but it is an error if it ends lit. The rule may \
         span several lines. The image grows to at most {MAX_PIXELS} pixels. No generated input \
         is small, since the rule alone has {RULE} bytes."
    )
}
