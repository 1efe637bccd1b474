//! A rule on one line that flips the background, and a square image.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{Map, RULE, parse};
use crate::puzzles::common::promises::{rectangle, square};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (rule, image) = input.split_once("\n\n").unwrap_or_default();
    promises.always(rectangle(promises, rule, "#.")? == (RULE, 1), "the rule is one line")?;
    square(promises, image, "#.")?;
    promises.usually(
        rule.starts_with('#') && rule.ends_with('.'),
        "the background flips at every step",
    )?;
    promises.usually(
        has_lit_edges(&parse(input)?),
        "each edge of the image has a lit pixel, at first and whenever the background is lit",
    )
}

/// Many solvers keep only the lit pixels, and take all that is outside their bounds for background.
pub(super) fn has_lit_edges(Map { rule, image }: &Map) -> bool {
    let rows = image.rows().map(<[u8]>::to_vec).collect_vec();
    let column = |x: usize| rows.iter().map(|row| row[x]).collect_vec();
    // An edge depends only on the edge before it, which gives these three bits of a pixel's number.
    let edges = [
        (rows[0].clone(), [2, 1, 0]),
        (rows[rows.len() - 1].clone(), [8, 7, 6]),
        (column(0), [6, 3, 0]),
        (column(image.width() - 1), [8, 5, 2]),
    ];
    let stays_lit = |(mut edge, bits): (Vec<u8>, [usize; 3])| {
        (0..50).all(|step| {
            let background = step % 2;
            let next = |pixels: &[u8]| {
                let flips = (0..3).map(|at| usize::from(pixels[at] ^ background) << bits[at]);
                rule[(usize::from(background) * (RULE - 1)) ^ flips.sum::<usize>()]
            };
            let padded = [&[background; 2], &edge[..], &[background; 2]].concat();
            edge = padded.windows(3).map(next).collect();
            background == 1 || edge.contains(&1)
        })
    };
    edges.iter().all(|(edge, _)| edge.contains(&1)) && edges.into_iter().all(stays_lit)
}
