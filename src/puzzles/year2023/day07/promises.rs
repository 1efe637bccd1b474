//! Hands that are all different, since the rules break no such tie.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[2-9TJQKA]{5} %")?;
    let hands = super::parse(input)?;
    promises.always(hands.iter().map(|hand| hand.cards).all_unique(), "no two hands are equal")?;
    promises
        .usually(hands.iter().all(|hand| (1..=1000).contains(&hand.bid)), "bids are from 1 to 1000")
}
