//! Different hands of every kind, rich in jokers.

use std::collections::BTreeSet;

use advent_runner::toolkit::{Rng, Scale};

use super::CARDS;
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut dealt = BTreeSet::new();
    // There are only 13^5 hands.
    lines(scale.of(1000).clamp(5, 200_000), |_| {
        loop {
            let mut cards = *CARDS;
            rng.shuffle(&mut cards);
            if rng.chance(25) {
                cards[0] = b'J';
            }
            let choice = &cards[..rng.pick(&[1, 2, 2, 3, 3, 4, 6, 13, 13])];
            let hand: String = (0..5).map(|_| char::from(rng.pick(choice))).collect();
            if dealt.insert(hand.clone()) {
                return format!("{hand} {}", rng.range(1..=1000));
            }
        }
    })
}
