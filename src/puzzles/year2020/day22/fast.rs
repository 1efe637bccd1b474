//! Part two with cards as bytes, and no branch on who wins a round.
//!
//! Each deck is a ring of 256 places. Both players draw in every round, so their top cards are always at
//! the same place. The two cards are written under both decks, and only the winner's grows over them.

use advent_runner::Fast;

use super::{Decks, FIRST_PATIENCE, MAX_STEPS, score};

const MAX_CARDS: usize = 250;

pub fn solver() -> Fast<Decks> {
    Fast::parsed().part2(part2)
}

fn part2(decks: &Decks) -> Option<u128> {
    if decks[0].len() + decks[1].len() > MAX_CARDS {
        return None;
    }
    let mut game = Game::EMPTY;
    for (player, deck) in decks.iter().enumerate() {
        for (place, &card) in game.rings[player].iter_mut().zip(deck) {
            *place = card.try_into().ok()?;
        }
        game.ends[player] = deck.len() as u8;
    }
    let first_wins = game.play(&mut { MAX_STEPS })?;
    // Two decks are left if the game repeats, and only the plain form finds where it first does.
    let deck = game.deck(usize::from(!first_wins));
    game.ends.contains(&game.top).then(|| score(&deck.map(usize::from).collect()))
}

#[derive(Clone)]
struct Game {
    rings: [[u8; 256]; 2],
    top: u8,
    /// The place after each deck's last card.
    ends: [u8; 2],
}

impl Game {
    const EMPTY: Self = Self { rings: [[0; 256]; 2], top: 0, ends: [0; 2] };

    fn deck(&self, player: usize) -> impl Iterator<Item = u8> {
        let places = 0..self.ends[player].wrapping_sub(self.top);
        places.map(move |place| self.rings[player][self.top.wrapping_add(place) as usize])
    }

    /// Whether player 1 wins. It spends as many `steps` as the plain form does.
    fn play(&mut self, steps: &mut usize) -> Option<bool> {
        let (mut kept, mut patience) = (Self::EMPTY, FIRST_PATIENCE);
        let (mut top, [mut end1, mut end2]) = (self.top, self.ends);
        loop {
            let kept_cards = [0, 1].map(|player| kept.rings[player][kept.top as usize]);
            for round in 0..=patience {
                let (a, b) = (self.rings[0][top as usize], self.rings[1][top as usize]);
                (self.top, self.ends) = (top, [end1, end2]);
                let is_over = top == end1 || top == end2;
                if is_over || ([a, b] == kept_cards && round > 0 && self.is_as(&kept)) {
                    *steps = steps.checked_sub(round)?;
                    return Some(top != end1);
                } else if round == patience {
                    break;
                }
                // A deck can deal a smaller game if it has more cards than its top one says.
                let spare = |end: u8, card| end.wrapping_sub(top).saturating_sub(card);
                let first_wins = match spare(end1, a).min(spare(end2, b)) {
                    0 => a > b,
                    _ => self.first_wins_smaller([a, b], steps)?,
                };
                self.rings[0][end1 as usize] = a;
                self.rings[0][end1.wrapping_add(1) as usize] = b;
                self.rings[1][end2 as usize] = b;
                self.rings[1][end2.wrapping_add(1) as usize] = a;
                end1 = end1.wrapping_add(2 * u8::from(first_wins));
                end2 = end2.wrapping_add(2 * u8::from(!first_wins));
                top = top.wrapping_add(1);
            }
            *steps = steps.checked_sub(patience)?;
            (kept, patience) = (self.clone(), 2 * patience);
        }
    }

    #[inline(never)]
    fn is_as(&self, other: &Self) -> bool {
        (0..2).all(|player| self.deck(player).eq(other.deck(player)))
    }

    #[inline(never)]
    fn first_wins_smaller(&self, counts: [u8; 2], steps: &mut usize) -> Option<bool> {
        *steps = steps.checked_sub(usize::from(counts[0] + counts[1]))?;
        let (mut smaller, mut highest) = (Self { ends: counts, ..Self::EMPTY }, [None; 2]);
        for player in 0..2 {
            for place in 0..counts[player] {
                let card = self.rings[player][self.top.wrapping_add(place + 1) as usize];
                smaller.rings[player][place as usize] = card;
                highest[player] = highest[player].max(Some(card));
            }
        }
        if highest[0] > highest[1] { Some(true) } else { smaller.play(steps) }
    }
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;

    #[test]
    fn uneven_decks_with_a_zero_score_as_in_the_plain_form() {
        let (mut rng, mut answered) = (Rng::new(22), 0);
        for _ in 0..500 {
            let mut cards = Vec::from_iter(0..rng.range(1..=16));
            rng.shuffle(&mut cards);
            let second = cards.split_off(rng.range(0..=cards.len()));
            let decks = [cards.into(), second.into()];
            if let Some(score) = part2(&decks) {
                assert_eq!(score, super::super::part2(&decks).unwrap(), "{decks:?}");
                answered += 1;
            }
        }
        assert!((400..500).contains(&answered), "{answered}");
    }
}
