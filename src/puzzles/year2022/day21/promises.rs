//! A tree of monkeys, in which every number is positive and every division is exact.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{Job, Operator, Riddle, parse::parse, undo};
use crate::puzzles::common::promises::each_line;

const EXACT: &str = "divisions are exact, and numbers are positive and fit in 53 bits";

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{4}: (?:%|[a-z]{4} [-+*/] [a-z]{4})")?;
    let riddle = parse(input)?;
    promises.always(riddle.jobs.len() == input.lines().count(), "`root` waits for every monkey")?;
    let (Some(&Job::Operation(left, operator, right)), Some(human)) =
        (riddle.jobs.last(), riddle.human)
    else {
        return promises.always(false, "`root` waits for `humn`");
    };
    promises.always(matches!(riddle.jobs[human], Job::Number(_)), "`humn` yells a number")?;
    promises.usually(operator == Operator::Add, "`root` adds")?;
    let operands = input.split_ascii_whitespace().filter(|word| word.len() == 4);
    let mut operands = operands.filter(|word| word.starts_with(char::is_alphabetic));
    promises.usually(operands.all_unique(), "only one monkey waits for each")?;
    promises.usually(values(&riddle, None, apply).is_some(), EXACT)?;
    if promises.part() == Part::One {
        return Ok(());
    }
    let answer = undo(&riddle, human, (left as usize, right as usize));
    promises.usually(answer.is_some() && values(&riddle, answer, apply).is_some(), EXACT)?;
    let is_least = answer.is_some_and(|answer| is_least(&riddle, answer));
    promises.usually(is_least, "no smaller number would do if divisions rounded down")?;
    let waits = waits_for_human(&riddle);
    let divides_by_human =
        |job: &Job| matches!(*job, Job::Operation(_, Operator::Divide, by) if waits[by as usize]);
    promises.usually(!riddle.jobs.iter().any(divides_by_human), "`humn` is in no divisor")
}

/// Many solvers bisect with whole-number division, and take the least number that fits.
pub fn is_least(riddle: &Riddle, answer: i64) -> bool {
    let below = values(riddle, answer.checked_sub(1), Operator::apply);
    match (below, riddle.jobs.last()) {
        (Some(values), Some(&Job::Operation(left, _, right))) => {
            values[left as usize] != values[right as usize]
        }
        _ => true,
    }
}

/// The result, if it is whole, positive, and exact as a floating-point number.
pub fn apply(operator: Operator, left: i64, right: i64) -> Option<i64> {
    operator.apply_exactly(left, right).filter(|value| (1..1 << 53).contains(value))
}

/// Each monkey's number if `apply` gives them all, with `human` in place of the listed number.
pub fn values(
    riddle: &Riddle,
    human: Option<i64>,
    apply: fn(Operator, i64, i64) -> Option<i64>,
) -> Option<Vec<i64>> {
    let mut values = Vec::new();
    for (index, &job) in riddle.jobs.iter().enumerate() {
        values.push(match job {
            Job::Number(number) => {
                let replaced = human.filter(|_| riddle.human == Some(index));
                apply(Operator::Add, replaced.unwrap_or(number), 0)?
            }
            Job::Operation(left, operator, right) => {
                apply(operator, values[left as usize], values[right as usize])?
            }
        });
    }
    Some(values)
}

/// Whether each monkey's number depends on `humn`.
pub fn waits_for_human(riddle: &Riddle) -> Vec<bool> {
    let mut waits = Vec::new();
    for (index, &job) in riddle.jobs.iter().enumerate() {
        waits.push(match job {
            Job::Number(_) => riddle.human == Some(index),
            Job::Operation(left, _, right) => waits[left as usize] || waits[right as usize],
        });
    }
    waits
}
