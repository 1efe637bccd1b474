//! The same scores without the queue, of which only one place a round is ever scored.
//!
//! Every place holds either a marble that its round played or a copy of an earlier place, and which
//! it is depends only on the place modulo 37. So places at even distances split into 37 sets that are
//! each of one kind. Their marbles rise evenly, or they are copies of places at even distances again.

use advent_runner::Fast;

use super::{Game, MAX_MARBLES};

/// A round plays this many marbles, and moves the queue's front and back on by the other two.
const PLAYED: usize = 23;
const TAKEN: usize = 16;
const ADDED: usize = 37;

pub fn solver() -> Fast<Game> {
    Fast::parsed().part2(|game: &Game| high_score(game.players, game.last.checked_mul(100)?))
}

fn high_score(players: usize, last: usize) -> Option<u64> {
    if last > MAX_MARBLES {
        return None;
    }
    let rounds = last / PLAYED;
    let scorers = if players.is_multiple_of(PLAYED) { players / PLAYED } else { players };
    let mut scores = vec![0; scorers.min(rounds)];
    score(&mut scores, Series { first: 0, step: 1 }, Series { first: 18, step: TAKEN }, rounds);
    Some(scores.into_iter().max().unwrap_or(0))
}

#[derive(Clone, Copy)]
struct Series {
    first: usize,
    step: usize,
}

impl Series {
    fn at(self, index: usize) -> usize {
        self.first + index * self.step
    }

    /// Every 37th term from the one at `index`.
    fn thinned(self, index: usize) -> Self {
        Self { first: self.at(index), step: self.step * ADDED }
    }
}

enum Source {
    Marble(usize),
    Place(usize),
}

fn source(place: usize) -> Source {
    let Some(after) = place.checked_sub(1) else { return Source::Marble(0) };
    let (round, offset) = (after / ADDED, after % ADDED);
    let turn = offset / 2;
    match offset {
        _ if offset % 2 == 1 || offset == ADDED - 1 => Source::Marble(PLAYED * round + turn + 1),
        // The round before put six marbles back at the front.
        0 | 4 | 8 if round > 0 => Source::Place(TAKEN * round + 3 + turn / 2),
        2 | 6 | 10 if round > 0 => Source::Marble(PLAYED * round - 3 + turn / 2),
        _ => Source::Place(TAKEN * round + turn),
    }
}

fn marble(place: usize) -> usize {
    match source(place) {
        Source::Marble(marble) => marble,
        Source::Place(earlier) => marble(earlier),
    }
}

/// Scores the first `count` of `rounds`, which remove the marbles at `places`.
fn score(scores: &mut [u64], rounds: Series, places: Series, count: usize) {
    let points = |round: usize, marble: usize| (PLAYED * (round + 1) + marble) as u64;
    // The places that the first round adds are unlike the others.
    let mut singles = if count < 2 * ADDED { count } else { 0 };
    while singles < count && places.at(singles) <= ADDED {
        singles += 1;
    }
    for index in 0..singles {
        let round = rounds.at(index);
        scores[round % scores.len()] += points(round, marble(places.at(index)));
    }
    for index in singles..count.min(singles + ADDED) {
        let (rounds, count) = (rounds.thinned(index), (count - index).div_ceil(ADDED));
        match source(places.at(index)) {
            Source::Place(first) => {
                score(scores, rounds, Series { first, step: TAKEN * places.step }, count);
            }
            Source::Marble(first) => {
                let (mut scorer, skip) = (rounds.first % scores.len(), rounds.step % scores.len());
                let marbles = Series { first, step: PLAYED * places.step };
                for index in 0..count {
                    scores[scorer] += points(rounds.at(index), marbles.at(index));
                    scorer += skip;
                    scorer -= if scorer < scores.len() { 0 } else { scores.len() };
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_of_every_depth_agree_with_the_queue() {
        for (players, last) in [(1, 0), (9, 25), (46, 1_702), (37, 70_000), (431, 2_400_000)] {
            assert_eq!(high_score(players, last), super::super::high_score(players, last).ok());
        }
    }
}
