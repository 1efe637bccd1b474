//! Trash compactor: sums and products whose numbers are read along rows, then down columns.
//!
//! The columns that are blank in every row part the problems. Both parts go through the sheet a row
//! at a time, so rows need not be equally long.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2025, 6, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

struct Sheet<'a> {
    rows: Vec<&'a str>,
    has_digit: Vec<bool>,
    /// From left to right.
    problems: Vec<Problem<'a>>,
}

struct Problem<'a> {
    columns: std::ops::Range<usize>,
    operator: &'a str,
}

impl Problem<'_> {
    fn identity(&self) -> u128 {
        u128::from(self.operator == "*")
    }

    fn apply(&self, a: u128, b: u128) -> Result<u128> {
        let result = if self.operator == "+" { a.checked_add(b) } else { a.checked_mul(b) };
        result.ok_or_else(|| too_large(self.operator))
    }
}

fn parse(input: &str) -> Result<Sheet<'_>> {
    let mut rows: Vec<&str> =
        input.lines().map(str::trim_ascii_end).filter(|row| !row.is_empty()).collect();
    let operators = rows.pop().ok_or_else(|| Error::new("expected a worksheet"))?;
    let mut has_digit = vec![false; rows.iter().fold(operators.len(), |a, row| a.max(row.len()))];
    for row in &rows {
        require_only(row, "a digit", |byte| byte.is_ascii_digit())?;
        row.bytes().zip(&mut has_digit).for_each(|(byte, seen)| *seen |= byte != b' ');
    }
    require_only(operators, "`+` or `*`", |byte| matches!(byte, b'+' | b'*'))?;

    let has_operator = |x: usize| operators.as_bytes().get(x).is_some_and(|&byte| byte != b' ');
    let (mut problems, mut start) = (Vec::new(), 0);
    for end in 0..=has_digit.len() {
        if has_digit.get(end) == Some(&true) || has_operator(end) {
            continue;
        }
        if start < end {
            let below = &operators[start.min(operators.len())..end.min(operators.len())];
            let operator = below.trim_ascii();
            let fault = match operator.len() {
                0 => Some("no operator"),
                1 => (!has_digit[start..end].contains(&true)).then_some("no number"),
                _ => Some("several operators"),
            };
            if let Some(fault) = fault {
                let message = format!("the problem in columns {} to {end} has {fault}", start + 1);
                return Err(Error::at(below, message + "; spacing matters"));
            }
            problems.push(Problem { columns: start..end, operator });
        }
        start = end + 1;
    }
    Ok(Sheet { rows, has_digit, problems })
}

fn require_only(row: &str, what: &str, accept: impl Fn(u8) -> bool) -> Result<()> {
    let is_valid = |byte: u8| (byte == b' ') | accept(byte);
    if row.bytes().fold(true, |all, byte| all & is_valid(byte)) {
        return Ok(());
    }
    let x = row.bytes().take_while(|&byte| is_valid(byte)).count();
    if row[x..].starts_with('\t') {
        return Err(Error::at(&row[x..], "a tab leaves the columns unclear; use spaces"));
    }
    Err(Error::at(&row[x..], format!("expected {what} or a space")))
}

fn part1(Sheet { rows, problems, .. }: &Sheet) -> Result<u128> {
    let mut results = Vec::from_iter(problems.iter().map(Problem::identity));
    for row in rows {
        for (problem, result) in problems.iter().zip(&mut results) {
            let columns = problem.columns.start..problem.columns.end.min(row.len());
            let Some(text) = row.get(columns).map(str::trim_ascii) else { break };
            match text.bytes().try_fold(0, append) {
                Some(_) if text.is_empty() => {}
                Some(number) => *result = problem.apply(*result, number)?,
                None if !text.contains(' ') => return Err(too_large(text)),
                None => return Err(Error::at(text, "this row has two numbers in one problem")),
            }
        }
    }
    total(problems, results.into_iter().map(Ok))
}

fn part2(Sheet { rows, has_digit, problems }: &Sheet) -> Result<u128> {
    let mut numbers = vec![0; has_digit.len()];
    for row in rows {
        for (x, digit) in row.bytes().enumerate().filter(|&(_, byte)| byte != b' ') {
            numbers[x] = append(numbers[x], digit).ok_or_else(|| too_large(&row[x..]))?;
        }
    }
    let result = |problem: &Problem| {
        let mut columns = problem.columns.clone().filter(|&x| has_digit[x]);
        columns.try_fold(problem.identity(), |result, x| problem.apply(result, numbers[x]))
    };
    total(problems, problems.iter().map(result))
}

/// The number with one more digit, unless it overflows or that is a space.
fn append(number: u128, digit: u8) -> Option<u128> {
    number.checked_mul(10)?.checked_add(digit.checked_sub(b'0')?.into())
}

fn total(problems: &[Problem], results: impl Iterator<Item = Result<u128>>) -> Result<u128> {
    problems.iter().zip(results).try_fold(0_u128, |sum, (problem, result)| {
        sum.checked_add(result?).ok_or_else(|| too_large(problem.operator))
    })
}

fn too_large(source: &str) -> Error {
    Error::at(source, "a number passes the limit of 128 bits here")
}
