//! Seven maps with their own titles, each of which shuffles some of the 32-bit numbers.

use advent_runner::toolkit::integers;
use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{KINDS, parse};
use crate::puzzles::common::promises::form;

const LIMIT: i128 = 1 << 32;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"seeds:( %)+\n(\n[a-z-]+ map:\n(% % %\n)+)+")?;
    let seeds = parse(input)?.seeds;
    promises.usually(seeds.len() % 2 == 0, "the seed numbers come in pairs")?;
    let fits = |start: i128, length: i128| length > 0 && start < LIMIT && start + length <= LIMIT;
    promises.usually(
        seeds.iter().tuples().all(|(&start, &length)| fits(start, length)),
        "ranges of seeds are not empty and fit in 32 bits",
    )?;
    for (block, kinds) in input.split("\n\n").skip(1).zip(KINDS.windows(2)) {
        let lines = block.strip_prefix(&format!("{}-to-{} map:", kinds[0], kinds[1]));
        promises.always(lines.is_some(), "the maps have the titles of the example")?;
        let numbers: Vec<i128> = integers(lines.unwrap_or_default())?;
        let [targets, sources] = [0, 1].map(|side| {
            let ranges = numbers.chunks_exact(3).map(|line| (line[side], line[side] + line[2]));
            ranges.sorted_unstable().collect_vec()
        });
        let is_apart = sources.windows(2).all(|pair| pair[0].1 <= pair[1].0);
        promises.always(is_apart, "no two lines of a map cover the same number")?;
        promises.usually(
            sources.iter().all(|&(start, end)| fits(start, end - start)),
            "a map's ranges are not empty and fit in 32 bits",
        )?;
        promises.usually(
            joined(sources) == joined(targets),
            "a map sends no two numbers to the same one",
        )?;
    }
    Ok(())
}

fn joined(ranges: Vec<(i128, i128)>) -> Vec<(i128, i128)> {
    ranges
        .into_iter()
        .coalesce(|a, b| if a.1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) })
        .collect()
}
