//! A clockwise outline that keeps clear of itself, in the reading of the part.

use advent_runner::{Part, Promises, Result};

use super::{Side, is_simple, parse, trace};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[UDLR] % \(#[0-9a-f]{5}[0-3]\)")?;
    let plan = parse(input)?;
    promises.always(plan.iter().flatten().all(|&(_, length)| length > 0), "every move digs")?;
    let (sides, area) = trace(&plan, usize::from(promises.part() == Part::Two))?;
    promises.always(is_simple(&sides), "the outline does not meet itself")?;
    promises.usually(sides.len() == plan.len(), "every move turns")?;
    promises.usually(area > 0, "the outline runs clockwise")?;
    promises.usually(area < 1 << 51, "the lagoon's volume fits in 53 bits")?;
    promises
        .usually(keeps_clear(&sides), "there is a cell between any two sides that share no corner")
}

fn keeps_clear(sides: &[Side]) -> bool {
    let are_apart = |a: &Side, b: &Side| {
        a[0].x > b[1].x + 1 || b[0].x > a[1].x + 1 || a[0].y > b[1].y + 1 || b[0].y > a[1].y + 1
    };
    (2..sides.len()).all(|index| {
        let first = usize::from(index == sides.len() - 1);
        sides[first..index - 1].iter().all(|other| are_apart(&sides[index], other))
    })
}
