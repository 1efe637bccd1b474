//! Camel cards: ranking hands of five.
//!
//! A hand's kind and cards make one number to sort by. The kinds are in the order of how many pairs
//! of equal cards they hold, and jokers do best by joining the largest group.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

const CARDS: &[u8; 13] = b"23456789TJQKA";
const JACK: u8 = 11;

pub fn solution() -> impl Solution {
    Solver::new(2023, 7, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Hand {
    /// From 2 to 14.
    cards: [u8; 5],
    bid: u64,
}

fn card(symbol: u8) -> Option<u8> {
    match symbol {
        b'2'..=b'9' => Some(symbol - b'0'),
        _ => CARDS[8..].iter().position(|&face| face == symbol).map(|face| face as u8 + 10),
    }
}

fn parse(input: &str) -> Result<Vec<Hand>> {
    parse_lines(input, |line| {
        let hand = line.run("one of `23456789TJQKA`", |symbol| card(symbol).is_some())?;
        let Ok(cards) = <[u8; 5]>::try_from(hand.as_bytes()) else {
            return Err(Error::at(hand, "expected five of `23456789TJQKA`"));
        };
        Ok(Hand { cards: cards.map(|symbol| card(symbol).unwrap_or(0)), bid: line.integer()? })
    })
}

fn part1(hands: &[Hand]) -> u128 {
    winnings(hands, false)
}

fn part2(hands: &[Hand]) -> u128 {
    winnings(hands, true)
}

fn strength(hand: &Hand, has_jokers: bool) -> u32 {
    let (mut counts, mut pairs, mut largest, mut order) = ([0; 15], 0, 0, 0);
    for &card in &hand.cards {
        let card = if has_jokers && card == JACK { 0 } else { usize::from(card) };
        order = order << 4 | card as u32;
        pairs += counts[card];
        counts[card] += 1;
        if card != 0 && counts[card] > largest {
            largest = counts[card];
        }
    }
    (pairs + largest * counts[0]) << 20 | order
}

/// Of equal hands, the earlier has the lower place.
fn winnings(hands: &[Hand], has_jokers: bool) -> u128 {
    let mut ranked =
        Vec::from_iter(hands.iter().map(|hand| (strength(hand, has_jokers), hand.bid)));
    ranked.sort_by_key(|&(strength, _)| strength);
    ranked.iter().zip(1..).map(|(&(_, bid), place)| place * u128::from(bid)).sum()
}
