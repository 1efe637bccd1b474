//! A disk that ends in a file, and has something to move.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[0-9]+\n")?;
    let disk = super::parse(input)?;
    promises.usually(input.trim_end().len() % 2 == 1, "the last digit is a file's")?;
    promises.usually(disk.files.iter().all(|file| file.length > 0), "no file is empty")?;
    promises.usually(disk.gaps.iter().any(|gap| gap.length > 0), "there is some free space")
}
