//! Up to four races, since more would take the joined numbers past 64 bits. Many records can be
//! equalled exactly, which does not win.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;
use num_bigint::BigUint;

use super::{MAX_DIGITS, Races, parse, ways};
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (mut times, mut records) = (String::from("Time:    "), String::from("Distance:"));
    for race in 0..scale.side(4).clamp(2, 4) {
        let time = rng.range(41..=99);
        // A low first record lets the joined race be won.
        let hold = if race == 0 { rng.range(3..=4) } else { rng.range(time / 4..=time / 2 - 3) };
        times += &format!("{time:7}");
        records += &format!("{:7}", hold * (time - hold) + rng.pick(&[0, 0, -1, 1, 7]));
    }
    format!("{times}\n{records}\n")
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"Time:( +%)+\nDistance:( +%)+\n")?;
    let ends = |line: &str| {
        let pairs = line.bytes().chain([b' ']).tuple_windows();
        pairs.positions(|(last, next)| last.is_ascii_digit() && next == b' ').collect_vec()
    };
    promises.always(input.lines().map(ends).all_equal(), "the columns are aligned")?;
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

fn notes() -> String {
    format!("A race that cannot be won counts as 0. A line may have at most {MAX_DIGITS} digits.")
}
