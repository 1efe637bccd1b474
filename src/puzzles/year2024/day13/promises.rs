//! Machines whose two equations have one solution, which wins if it is whole.

use advent_runner::{Part, Promises, Result};

use super::{FAR, Machine, cross, parse};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    for block in input.split("\n\n") {
        let pattern = r"Button A: X\+%, Y\+%\nButton B: X\+%, Y\+%\nPrize: X=%, Y=%\n?";
        form(promises, block, pattern)?;
    }
    for machine @ [a, b, prize] in parse(input)? {
        let has_two_digits = [a.0, a.1, b.0, b.1].iter().all(|step| (10..=99).contains(step));
        promises.usually(has_two_digits, "a step has two digits")?;
        let is_in_range = [prize.0, prize.1].iter().all(|at| (1..=99_999).contains(at));
        promises.usually(is_in_range, "a prize's coordinates are from 1 to 99999")?;
        promises.usually(cross(a, b) != 0, "the buttons are not parallel")?;
        promises.usually(
            wins_if_whole(machine, promises.part()),
            "whole counts that reach a prize are positive, and in part 1 at most 100",
        )?;
    }
    Ok(())
}

pub fn wins_if_whole([a, b, (x, y)]: Machine, part: Part) -> bool {
    let (prize, limit) =
        if part == Part::One { ((x, y), 100) } else { ((x + FAR, y + FAR), i128::MAX) };
    let (determinant, counts) = (cross(a, b), [cross(prize, b), cross(a, prize)]);
    determinant == 0
        || counts.iter().any(|count| count % determinant != 0)
        || counts.iter().all(|count| (1..=limit).contains(&(count / determinant)))
}
