//! Boat races: how many ways of holding the button beat the record.
//!
//! `h * (T - h) > D` is `(T - 2h)² < T² - 4D`, so one whole square root counts the ways. Joining
//! the digits makes numbers of any length, hence big integers.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Answer, Error, Result, Solution, Solver};
use num_bigint::BigUint;

const MAX_DIGITS: usize = 10_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 6, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// The numbers stay text, because leading zeros matter when they are joined.
struct Races<'a> {
    times: Vec<&'a str>,
    records: Vec<&'a str>,
}

fn parse(input: &str) -> Result<Races<'_>> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let times = parse_row(&mut text, "Time:")?;
    let second_row = text.rest();
    let records = parse_row(&mut text, "Distance:")?;
    if !text.is_done() {
        return Err(text.expected("the end after two lines"));
    }
    if times.len() != records.len() {
        let problem = format!("there are {} times but {} distances", times.len(), records.len());
        return Err(Error::at(second_row, problem));
    }
    Ok(Races { times, records })
}

fn parse_row<'a>(text: &mut Scanner<'a>, title: &str) -> Result<Vec<&'a str>> {
    let source = text.rest();
    text.expect(title)?;
    let mut numbers = Vec::new();
    while numbers.is_empty() || !text.at_line_end() {
        numbers.push(text.run("a number", |byte| byte.is_ascii_digit())?);
    }
    if numbers.concat().len() > MAX_DIGITS {
        let problem = format!("this line is past the limit of {MAX_DIGITS} digits");
        return Err(Error::at(source, problem));
    }
    text.is_done();
    Ok(numbers)
}

fn ways(time: &str, record: &str) -> Result<BigUint> {
    let (time, record): (BigUint, BigUint) = (time.parse()?, record.parse()?);
    let (square, least) = (&time * &time, record * 4_u8 + 1_u8);
    if square < least {
        return Ok(BigUint::ZERO);
    }
    // `T - 2h` takes the values from `-reach` to `reach` that have the parity of `T`.
    let reach = (square - least).sqrt();
    Ok(&reach + u8::from(reach.bit(0) == time.bit(0)))
}

fn part1(races: &Races) -> Result<Answer> {
    let ways = races.times.iter().zip(&races.records).map(|(time, record)| ways(time, record));
    ways.product::<Result<BigUint>>().map(Answer::new)
}

fn part2(races: &Races) -> Result<Answer> {
    ways(&races.times.concat(), &races.records.concat()).map(Answer::new)
}
