//! Named nodes, on which each walker of part two meets a goal at every multiple of one number.

use advent_runner::{Part, Promises, Result};

use super::{MAX_STEPS, parse, part1, walk};
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::promises::{each_line, form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (turns, nodes) = input.split_once("\n\n").unwrap_or_default();
    form(promises, turns, "[LR]+")?;
    each_line(promises, nodes, r"[A-Z0-9]{3} = \([A-Z0-9]{3}, [A-Z0-9]{3}\)")?;
    promises
        .usually(!nodes.bytes().any(|byte| byte.is_ascii_digit()), "names have only letters")?;
    if promises.part() == Part::One {
        return Ok(());
    }
    let network = parse(input)?;
    promises.usually(part1(&network).is_ok(), "the walk from `AAA` reaches `ZZZ`")?;
    let goals: Vec<bool> = network.names.iter().map(|name| name.ends_with('Z')).collect();
    let mut budget = Budget::new(MAX_STEPS, "steps");
    for start in (0..goals.len()).filter(|&node| network.names[node].ends_with('A')) {
        let cycle = walk(&network, start, &goals, &mut budget)?;
        let is_regular = cycle.hits.first().is_some_and(|&first| {
            let multiples = (first..cycle.start + cycle.period).step_by(first);
            first % turns.len() == 0
                && cycle.period % first == 0
                && multiples.eq(cycle.hits.iter().copied())
        });
        promises.usually(
        is_regular,
        "each walker is on a goal at just the multiples of one whole number of rounds of the turns",
    )?;
    }
    Ok(())
}
