//! Monkey math: the value of an expression, and the number that makes its two sides equal.
//!
//! With the monkeys in an order where each comes after those it waits for, a value is one pass. When
//! `humn` stands once in the expression and every division is exact, part two undoes the operations
//! from `root` down to it. Anything else, and any overflow, goes to `general`.

mod cases;
mod fast;
mod general;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 21, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

/// An operand is a monkey's name or his position, and the sign is one of `+-*/`.
#[derive(Clone, Copy)]
enum Job<Operand = usize> {
    Number(i64),
    Operation(Operand, char, Operand),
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
    let sign = |byte| matches!(byte, b'+' | b'-' | b'*' | b'/').then_some(char::from(byte));
    let (left, sign) = (line.word()?, line.symbol("`+`, `-`, `*` or `/`", sign)?);
    Ok((name, Job::Operation(left, sign, line.word()?)))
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
            (Job::Operation(_, sign, _), Some((left, right))) => {
                Job::Operation(positions[left], sign, positions[right])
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

/// The result, if it is a whole number of 64 bits.
fn exactly(left: i64, sign: char, right: i64) -> Option<i64> {
    match sign {
        '+' => left.checked_add(right),
        '-' => left.checked_sub(right),
        '*' => left.checked_mul(right),
        _ => left.checked_div(right).filter(|quotient| quotient * right == left),
    }
}

type Apply = fn(i64, char, i64) -> Option<i64>;

/// Each monkey's number, unless it depends on `unknown` or on a step that `apply` refuses.
fn values(jobs: &[Job], unknown: Option<usize>, apply: Apply) -> Vec<Option<i64>> {
    let mut values = vec![None; jobs.len()];
    for monkey in (0..jobs.len()).filter(|&monkey| Some(monkey) != unknown) {
        values[monkey] = match jobs[monkey] {
            Job::Number(number) => Some(number),
            Job::Operation(a, sign, b) => values[a].and_then(|a| apply(a, sign, values[b]?)),
        };
    }
    values
}

fn part1(riddle: &Riddle) -> Result<String> {
    let exact = values(&riddle.jobs, None, exactly).pop().flatten();
    exact.map_or_else(|| general::value(riddle), |number| Ok(number.to_string()))
}

fn part2(riddle: &Riddle) -> Result<String> {
    undo(riddle).map_or_else(|| general::solve(riddle), |number| Ok(number.to_string()))
}

/// The answer, if it can be had in exact 64-bit steps that each have one solution.
fn undo(riddle: &Riddle) -> Option<i64> {
    let Job::Operation(left, _, right) = *riddle.jobs.last()? else { return None };
    let (values, human) = (values(&riddle.jobs, riddle.human, exactly), riddle.human?);
    let (mut job, mut target) = (Job::Operation(left, '-', right), 0);
    while let Job::Operation(left, sign, right) = job {
        let is_left = values[left].is_none();
        let (unknown, known) =
            if is_left { (left, values[right]?) } else { (right, values[left]?) };
        target = match (sign, is_left) {
            ('*' | '/', _) if known == 0 => None,
            ('+', _) => exactly(target, '-', known),
            ('*', _) => exactly(target, '/', known),
            ('-', true) => exactly(target, '+', known),
            ('/', true) => exactly(target, '*', known),
            _ => exactly(known, sign, target),
        }?;
        if unknown == human {
            return Some(target);
        }
        job = riddle.jobs[unknown];
    }
    None
}
