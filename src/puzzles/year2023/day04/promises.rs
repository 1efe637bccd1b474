//! Aligned cards that count up from 1 and win nothing past the last.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{Card, cards_in_all, matches, parse};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"Card +%:( [ 1-9][0-9])+ \|( [ 1-9][0-9])+")?;
    let layouts = input.lines().map(|line| (line.find(':'), line.find('|'), line.len()));
    promises.always(layouts.dedup().count() == 1, "the cards' columns are aligned")?;
    let mut lines = input.lines().zip(1..);
    let is_counted = lines.all(|(line, id)| line[4..].trim_start().starts_with(&format!("{id}:")));
    promises.always(is_counted, "cards count up from 1")?;
    promises
        .usually(input.starts_with("Card   1:"), "a card's number is padded to three places")?;
    let cards = parse(input)?;
    let is_plain = |side: &[u64]| !side.contains(&0) && side.iter().all_unique();
    promises.usually(
        cards.iter().all(|Card { winning, held }| is_plain(winning) && is_plain(held)),
        "the numbers on one side of a card are different, and none is 0",
    )?;
    if promises.part() == Part::Two {
        let mut ends = cards.iter().enumerate().map(|(index, card)| index + matches(card));
        promises.always(ends.all(|end| end < cards.len()), "no card wins one past the last")?;
        let fits = cards_in_all(&cards)?.bits() < 32;
        promises.usually(fits, "the number of cards fits in 32 bits")?;
    }
    Ok(())
}
