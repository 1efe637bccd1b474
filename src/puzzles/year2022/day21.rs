//! Monkey math: the value of an expression, and the number that makes its two sides equal.
//!
//! With the monkeys in an order where each comes after those it waits for, a value is one pass. When
//! `humn` stands once in the expression and every division is exact, part two undoes the operations
//! from `root` down to it. Anything else, and any overflow, goes to `general`.

mod cases;
mod general;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use self::Operator::{Add, Divide, Multiply, Subtract};

pub fn solution() -> impl Solution {
    Solver::new(2022, 21, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Operator {
    Add = b'+',
    Subtract = b'-',
    Multiply = b'*',
    Divide = b'/',
}

/// An operand is a monkey's name, his position or his value.
#[derive(Clone, Copy)]
enum Job<Operand = usize> {
    Number(i64),
    Operation(Operand, Operator, Operand),
}

/// The monkeys that `root` depends on, each after its operands, so `root` is last.
struct Riddle<'a> {
    jobs: Vec<Job>,
    names: Vec<&'a str>,
    human: Option<usize>,
}

fn read_monkey<'a>(line: &mut Scanner<'a>) -> Result<(&'a str, Job<&'a str>)> {
    let name = line.word()?;
    line.expect(":")?;
    if line.peek().is_some_and(|next| next.is_ascii_digit() || next == b'-') {
        return Ok((name, Job::Number(line.integer()?)));
    }
    let operator =
        |sign| [Add, Subtract, Multiply, Divide].into_iter().find(|&it| it as u8 == sign);
    let (left, operator) = (line.word()?, line.symbol("`+`, `-`, `*` or `/`", operator)?);
    Ok((name, Job::Operation(left, operator, line.word()?)))
}

fn parse(input: &str) -> Result<Riddle<'_>> {
    let lines = parse_lines(input, read_monkey)?;
    let mut line_of = FxHashMap::with_capacity_and_hasher(lines.len(), Default::default());
    for (line, &(name, _)) in lines.iter().enumerate() {
        if line_of.insert(name, line).is_some() {
            return Err(Error::at(name, format!("a second monkey called {name}")));
        }
    }
    let unknown = |name: &str| Error::at(name, format!("there is no monkey called {name}"));
    let find = |name: &str| line_of.get(name).copied().ok_or_else(|| unknown(name));

    // A monkey who waits goes back on the stack with the lines of his operands, and under them.
    let mut pending: Vec<(usize, Option<(usize, usize)>)> = vec![(find("root")?, None)];
    let (mut jobs, mut names) = (Vec::new(), Vec::new());
    let (mut is_met, mut positions) = (vec![false; lines.len()], vec![usize::MAX; lines.len()]);
    while let Some((line, operands)) = pending.pop() {
        let (name, written) = lines[line];
        let job = match (written, operands) {
            _ if positions[line] < jobs.len() => continue,
            (Job::Number(number), _) => Job::Number(number),
            (Job::Operation(_, operator, _), Some((left, right))) => {
                Job::Operation(positions[left], operator, positions[right])
            }
            _ if std::mem::replace(&mut is_met[line], true) => {
                return Err(Error::at(name, format!("{name} waits, in the end, for itself")));
            }
            (Job::Operation(left, _, right), None) => {
                let (left, right) = (find(left)?, find(right)?);
                pending.extend([(line, Some((left, right))), (right, None), (left, None)]);
                continue;
            }
        };
        positions[line] = jobs.len();
        jobs.push(job);
        names.push(name);
    }
    Ok(Riddle { jobs, human: names.iter().position(|&name| name == "humn"), names })
}

/// Each monkey's value, which `value` works out from his position and the values of his operands.
fn evaluate<T>(jobs: &[Job], mut value: impl FnMut(usize, Job<&T>) -> Result<T>) -> Result<Vec<T>> {
    let mut values = Vec::with_capacity(jobs.len());
    for (monkey, &job) in jobs.iter().enumerate() {
        let job = match job {
            Job::Number(number) => Job::Number(number),
            Job::Operation(a, operator, b) => Job::Operation(&values[a], operator, &values[b]),
        };
        values.push(value(monkey, job)?);
    }
    Ok(values)
}

/// Each monkey's number, unless it depends on `unknown`, or is not exact in 64 bits.
fn exact_values(jobs: &[Job], unknown: Option<usize>) -> Result<Vec<Option<i64>>> {
    evaluate(jobs, |monkey, job| match job {
        _ if Some(monkey) == unknown => Ok(None),
        Job::Number(number) => Ok(Some(number)),
        Job::Operation(&Some(left), operator, &Some(right)) => Ok(exactly(left, operator, right)),
        Job::Operation(..) => Ok(None),
    })
}

fn part1(riddle: &Riddle) -> Result<String> {
    match exact_values(&riddle.jobs, None)?.pop().flatten() {
        Some(number) => Ok(number.to_string()),
        None => general::value(riddle),
    }
}

fn part2(riddle: &Riddle) -> Result<String> {
    let (Some(&Job::Operation(left, _, right)), Some(human)) = (riddle.jobs.last(), riddle.human)
    else {
        return Err(Error::new("`root` does not wait for `humn`"));
    };
    match undo(riddle, human, (left, right)) {
        Some(number) => Ok(number.to_string()),
        None => general::solve(riddle, human, (left, right)).map(|number| number.to_string()),
    }
}

/// The result, if it is a whole number of 64 bits.
fn exactly(left: i64, operator: Operator, right: i64) -> Option<i64> {
    match operator {
        Add => left.checked_add(right),
        Subtract => left.checked_sub(right),
        Multiply => left.checked_mul(right),
        Divide => left.checked_div(right).filter(|quotient| quotient * right == left),
    }
}

/// The answer, if it can be had in exact 64-bit steps that each have one solution.
fn undo(riddle: &Riddle, human: usize, (left, right): (usize, usize)) -> Option<i64> {
    let values = exact_values(&riddle.jobs, Some(human)).ok()?;
    let (mut job, mut target) = (Job::Operation(left, Subtract, right), 0);
    while let Job::Operation(left, operator, right) = job {
        let is_left = values[left].is_none();
        let (unknown, known) =
            if is_left { (left, values[right]?) } else { (right, values[left]?) };
        target = match (operator, is_left) {
            (Multiply | Divide, _) if known == 0 => None,
            (Add, _) => exactly(target, Subtract, known),
            (Multiply, _) => exactly(target, Divide, known),
            (Subtract, true) => exactly(target, Add, known),
            (Divide, true) => exactly(target, Multiply, known),
            (Subtract | Divide, false) => exactly(known, operator, target),
        }?;
        if unknown == human {
            return Some(target);
        }
        job = riddle.jobs[unknown];
    }
    None
}
