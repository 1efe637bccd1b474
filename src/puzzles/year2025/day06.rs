//! Trash compactor: sums and products whose numbers are read along rows, then down columns.
//!
//! The columns that are blank in every row part the problems. Both parts go through the sheet a row
//! at a time, so rows need not be equally long.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2025, 6, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

struct Sheet<'a> {
    rows: Vec<&'a str>,
    /// From left to right.
    problems: Vec<Problem<'a>>,
}

struct Problem<'a> {
    columns: std::ops::Range<usize>,
    operator: &'a str,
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
    Ok(Sheet { rows, problems })
}

fn require_only(row: &str, what: &str, accept: fn(u8) -> bool) -> Result<()> {
    let Some(x) = row.bytes().position(|byte| byte != b' ' && !accept(byte)) else { return Ok(()) };
    if row[x..].starts_with('\t') {
        return Err(Error::at(&row[x..], "a tab leaves the columns unclear; use spaces"));
    }
    Err(Error::at(&row[x..], format!("expected {what} or a space")))
}

fn part1(sheet: &Sheet) -> Result<u128> {
    let mut numbers = Vec::new();
    for row in &sheet.rows {
        let reached = sheet.problems.iter().take_while(|problem| problem.columns.start < row.len());
        for (index, Problem { columns, .. }) in reached.enumerate() {
            let text = row[columns.start..columns.end.min(row.len())].trim_ascii();
            if text.bytes().any(|byte| byte == b' ') {
                return Err(Error::at(text, "this row has two numbers in one problem"));
            } else if !text.is_empty() {
                numbers.push((index, text.parse().map_err(|_| too_large(text))?));
            }
        }
    }
    total(&sheet.problems, numbers)
}

fn part2(sheet: &Sheet) -> Result<u128> {
    let mut numbers = vec![None; sheet.problems.last().map_or(0, |problem| problem.columns.end)];
    for row in &sheet.rows {
        for (x, digit) in row.bytes().enumerate().filter(|&(_, byte)| byte != b' ') {
            let shifted = numbers[x].unwrap_or(0_u128).checked_mul(10);
            let longer = shifted.and_then(|number| number.checked_add((digit - b'0').into()));
            numbers[x] = Some(longer.ok_or_else(|| too_large(&row[x..]))?);
        }
    }
    let numbers = sheet.problems.iter().enumerate().flat_map(|(index, problem)| {
        numbers[problem.columns.clone()].iter().flatten().map(move |&number| (index, number))
    });
    total(&sheet.problems, numbers)
}

/// Each of `numbers` comes with the index of its problem.
fn total(problems: &[Problem], numbers: impl IntoIterator<Item = (usize, u128)>) -> Result<u128> {
    let mut results = Vec::from_iter(problems.iter().map(|it| u128::from(it.operator == "*")));
    for (index, number) in numbers {
        let (result, operator) = (results[index], problems[index].operator);
        let combine = if operator == "+" { u128::checked_add } else { u128::checked_mul };
        results[index] = combine(result, number).ok_or_else(|| too_large(operator))?;
    }
    problems.iter().zip(results).try_fold(0_u128, |sum, (problem, result)| {
        sum.checked_add(result).ok_or_else(|| too_large(problem.operator))
    })
}

fn too_large(source: &str) -> Error {
    Error::at(source, "a number passes the limit of 128 bits here")
}
