//! Drops cards or a number from each, and takes away the matches that would then win past the end.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::{Card, matches, parse};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::shrink::{bite, thin};

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut cards = parse(input).ok()?;
    if rng.chance(50) {
        thin(rng, &mut cards);
    } else {
        let (is_held, count) = (rng.chance(50), bite(rng, cards.first()?.held.len()));
        for Card { winning, held } in &mut cards {
            let (side, other) = if is_held { (held, winning) } else { (winning, held) };
            for _ in 0..count.min(side.len().checked_sub(1)?) {
                side.remove(side.iter().position(|number| !other.contains(number)).unwrap_or(0));
            }
        }
    }
    for (after, card) in cards.iter_mut().rev().enumerate() {
        while matches(card) > after {
            let place = card.held.iter().position(|number| card.winning.contains(number))?;
            let is_unused =
                |number: &u64| !card.winning.contains(number) && !card.held.contains(number);
            card.held[place] = (1..=99).find(is_unused)?;
        }
    }
    let side = |numbers: &[u64]| numbers.iter().map(|number| format!("{number:2}")).join(" ");
    Some(lines(cards.len(), |index| {
        let Card { winning, held } = &cards[index];
        format!("Card {:3}: {} | {}", index + 1, side(winning), side(held))
    }))
}
