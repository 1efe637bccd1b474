//! Pairs of packets whose order is never a tie.

use advent_runner::{Part, Promises, Result};

use super::{compare, parse};
use crate::puzzles::common::promises::{form, has_form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"\S+\n\S+\n(?:\n\S+\n\S+\n)*")?;
    let numbers = || input.split(['[', ']', ',', '\n']).filter(|number| !number.is_empty());
    let are_plain = numbers().all(|number| number.len() == 1 || has_form(number, "%"));
    promises.always(are_plain, "no number has a leading zero")?;
    let are_small = numbers().all(|number| number.len() == 1 || number == "10");
    promises.usually(are_small, "numbers are from 0 to 10")?;
    let packets = parse(input)?;
    let are_decided = packets.chunks(2).all(|pair| compare(pair[0], pair[1]).is_ne());
    promises.always(are_decided, "each pair is in order or out of it")?;
    let ties = |divider| packets.iter().any(|packet| compare(packet, divider).is_eq());
    let has_places = promises.part() == Part::One || !(ties("[[2]]") || ties("[[6]]"));
    promises.always(has_places, "no packet ties with a divider")
}
