//! A few short races in aligned columns, each of which can be won.

use advent_runner::{Part, Promises, Result};
use num_bigint::BigUint;

use super::{Races, parse, ways};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"Time:( +%)+\nDistance:( +%)+\n")?;
    let (first, second) = input.trim_end().split_once('\n').unwrap_or_default();
    promises.always(column_ends(first) == column_ends(second), "the columns are aligned")?;
    let Races { times, records } = parse(input)?;
    let is_short = times.len() <= 4 && times.iter().all(|time| time.len() <= 2);
    promises.usually(is_short, "there are at most four races, with times under 100")?;
    let can_win = |time: &str, record: &str| {
        !record.starts_with('0') && ways(time, record).is_ok_and(|ways| ways > BigUint::ZERO)
    };
    let can_win = times.iter().zip(&records).all(|(time, record)| can_win(time, record))
        && (promises.part() == Part::One || can_win(&times.concat(), &records.concat()));
    promises.usually(can_win, "every race has a record, which can be beaten")
}

fn column_ends(line: &str) -> Vec<usize> {
    let digits = line.match_indices(|symbol: char| symbol.is_ascii_digit()).map(|(at, _)| at);
    digits.filter(|&at| matches!(line.as_bytes().get(at + 1), None | Some(b' '))).collect()
}
