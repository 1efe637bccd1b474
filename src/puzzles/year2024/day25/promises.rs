//! Locks and keys that all differ, each with an empty row at its far end.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{Schematics, parse};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let pictures = input.trim_end().split("\n\n").collect_vec();
    for picture in &pictures {
        let pattern = r"#{5}\n(?:[#.]{5}\n){5}\.{5}|\.{5}\n(?:[#.]{5}\n){5}#{5}";
        form(promises, picture, pattern)?;
    }
    promises.usually(pictures.iter().all_unique(), "no picture is there twice")?;
    let Schematics { locks, keys } = parse(input)?;
    promises.usually(!locks.is_empty() && !keys.is_empty(), "there are both locks and keys")
}
