//! Monkey math: the value of an expression, and the number that makes its two sides equal.
//!
//! With the monkeys in an order where each comes after those it waits for, a value is one pass. When
//! `humn` stands once in the expression and every division is exact, part two undoes the operations
//! from `root` down to it. Anything else, and any overflow, goes to `algebra`.

mod algebra;
mod generate;
mod parse;
mod promises;
mod quick;
mod shrink;

use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 21, parse::parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy)]
enum Job {
    Number(i64),
    /// The operands are positions of earlier monkeys.
    Operation(u32, Operator, u32),
}

/// The monkeys that `root` depends on, each after its operands, so `root` is last.
struct Riddle<'a> {
    jobs: Vec<Job>,
    names: Vec<&'a str>,
    human: Option<usize>,
}

impl Operator {
    #[inline]
    fn from_sign(sign: u8) -> Option<Self> {
        match sign {
            b'+' => Some(Self::Add),
            b'-' => Some(Self::Subtract),
            b'*' => Some(Self::Multiply),
            b'/' => Some(Self::Divide),
            _ => None,
        }
    }

    fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
        }
    }

    fn apply_exactly(self, left: i64, right: i64) -> Option<i64> {
        self.apply(left, right).filter(|quotient| self != Self::Divide || quotient * right == left)
    }
}

/// Division rounds toward zero.
fn part1(riddle: &Riddle) -> Result<String> {
    let mut values: Vec<i64> = Vec::with_capacity(riddle.jobs.len());
    for &job in &riddle.jobs {
        let value = match job {
            Job::Number(number) => Some(number),
            Job::Operation(left, operator, right) => {
                operator.apply(values[left as usize], values[right as usize])
            }
        };
        let Some(value) = value else {
            return algebra::value(riddle).map(|value| value.to_string());
        };
        values.push(value);
    }
    Ok(values[values.len() - 1].to_string())
}

fn part2(riddle: &Riddle) -> Result<String> {
    let (Some(&Job::Operation(left, _, right)), Some(human)) = (riddle.jobs.last(), riddle.human)
    else {
        return Err(Error::new("`root` does not wait for `humn`"));
    };
    let sides = (left as usize, right as usize);
    match undo(riddle, human, sides) {
        Some(number) => Ok(number.to_string()),
        None => algebra::solve(riddle, human, sides).map(|number| number.to_string()),
    }
}

/// The answer, if it can be had in exact 64-bit steps that each have one solution.
fn undo(riddle: &Riddle, human: usize, (left, right): (usize, usize)) -> Option<i64> {
    use Operator::{Add, Divide, Multiply, Subtract};

    // A value is `None` if it depends on `humn`.
    let mut values: Vec<Option<i64>> = Vec::with_capacity(riddle.jobs.len());
    for (index, &job) in riddle.jobs[..riddle.jobs.len() - 1].iter().enumerate() {
        values.push(match job {
            _ if index == human => None,
            Job::Number(number) => Some(number),
            Job::Operation(left, operator, right) => {
                match (values[left as usize], values[right as usize]) {
                    (Some(left), Some(right)) => Some(operator.apply_exactly(left, right)?),
                    _ => None,
                }
            }
        });
    }
    let (mut job, mut target) = (Job::Operation(left as u32, Subtract, right as u32), 0);
    while let Job::Operation(left, operator, right) = job {
        let is_left = values[left as usize].is_none();
        let (unknown, known) =
            if is_left { (left, values[right as usize]?) } else { (right, values[left as usize]?) };
        target = match (operator, is_left) {
            (Multiply | Divide, _) if known == 0 => None,
            (Add, _) => Subtract.apply(target, known),
            (Multiply, _) => Divide.apply_exactly(target, known),
            (Subtract, true) => Add.apply(target, known),
            (Divide, true) => Multiply.apply(target, known),
            (Subtract | Divide, false) => operator.apply_exactly(known, target),
        }?;
        if unknown as usize == human {
            return Some(target);
        }
        job = riddle.jobs[unknown as usize];
    }
    None
}
