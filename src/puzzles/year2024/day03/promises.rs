//! Junk that reads the same with any number of digits allowed, and with its lines joined.

use advent_runner::{Part, Promises, Result};

use super::total;
use crate::puzzles::common::promises::has_form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let is_text =
        |line: &str| !line.is_empty() && line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    promises.always(input.lines().all(is_text), "each line is printable text")?;
    let joined = input.replace('\n', "");
    let is_plain = |rest: &str| {
        let operands = rest.split_once(')').map_or("", |(operands, _)| operands);
        !has_form(operands, "[0-9]*,[0-9]*")
            || has_form(operands, "[1-9][0-9]{0,2},[1-9][0-9]{0,2}")
    };
    promises.usually(joined.split("mul(").skip(1).all(is_plain), "operands are from 1 to 999")?;
    let is_whole = |part| total(&joined, part) == total(input, part);
    promises
        .usually(is_whole(Part::One) && is_whole(Part::Two), "no instruction spans two lines")?;
    promises.usually(total(input, Part::One) > 0, "there is at least one product")
}
