//! Distinct passages that give some routes, but not endlessly many.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::caves::{Caves, is_big, parse};
use super::weighted;
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-zA-Z]+-[a-zA-Z]+")?;
    let map = parse(input)?;
    let is_end = |name: &str| matches!(name, "start" | "end");
    for &[a, b] in &map {
        promises.always(a != b, "a passage joins two caves")?;
        promises.always(!(is_big(a) && is_big(b)), "no two big caves are joined")?;
        promises.usually(!(is_end(a) && is_end(b)), "no passage joins `start` and `end`")?;
    }
    let is_named_well = map.as_flattened().iter().all(|name| is_end(name) || name.len() == 2);
    promises.usually(is_named_well, "a cave's name has two letters")?;
    let are_distinct = map.iter().map(|&[a, b]| (a.min(b), a.max(b))).all_unique();
    promises.always(are_distinct, "no passage is listed twice")?;
    promises.usually(weighted::routes(&Caves::new(&map)?, Part::One)? > 0, "there is a route")
}
