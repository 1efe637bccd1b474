//! Crab combat: a card game, and the same with rounds that smaller games decide.
//!
//! Brent's method notices a game that repeats, with no set of earlier rounds. The highest card of a
//! game is too high to start a smaller one and so is never lost. If player 1 has it, he wins either
//! outright or by a repeat, and a smaller game need not be played.

mod cases;
mod fast;

use std::collections::VecDeque;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashSet;

use crate::puzzles::common::budget::Budget;

const MAX_STEPS: usize = 200_000_000;
const MAX_DEPTH: usize = 300;
/// The rounds before a game's decks are first kept, to be compared with later ones.
const FIRST_PATIENCE: usize = 16;

pub fn solution() -> impl Solution {
    Solver::new(2020, 22, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

type Decks = [VecDeque<usize>; 2];

fn parse(input: &str) -> Result<Decks> {
    let (mut text, mut decks) = (Scanner::new(input.trim_ascii_start()), Decks::default());
    let mut seen = FxHashSet::default();
    for (deck, heading) in decks.iter_mut().zip(["Player 1:", "Player 2:"]) {
        text.expect(heading)?;
        text.end_line()?;
        while !text.is_done() && text.peek() != Some(b'P') {
            let (source, card) = (text.rest(), text.integer()?);
            if !seen.insert(card) {
                return Err(Error::at(source, "a second card with this number"));
            }
            deck.push_back(card);
            text.end_line()?;
        }
    }
    if text.is_done() { Ok(decks) } else { Err(text.expected("a card")) }
}

fn part1(decks: &Decks) -> Result<u128> {
    let mut decks = decks.clone();
    match Table::new(false, MAX_STEPS).play(&mut decks, 0)? {
        End::Won(winner) => Ok(score(&decks[winner])),
        End::Repeats(_) => Err(Error::new("the game never ends")),
    }
}

fn part2(decks: &Decks) -> Result<u128> {
    let (mut table, mut end) = (Table::new(true, MAX_STEPS), decks.clone());
    let period = match table.play(&mut end, 0)? {
        End::Won(winner) => return Ok(score(&end[winner])),
        End::Repeats(period) => period,
    };
    // The score is that of the first repeat, which is where two games a period apart first agree.
    let (mut behind, mut ahead) = (decks.clone(), decks.clone());
    for _ in 0..period {
        table.round(&mut ahead, 0)?;
    }
    while behind != ahead {
        table.round(&mut behind, 0)?;
        table.round(&mut ahead, 0)?;
    }
    Ok(score(&ahead[0]))
}

fn score(deck: &VecDeque<usize>) -> u128 {
    deck.iter().rev().zip(1..).map(|(&card, place)| card as u128 * place).sum()
}

enum End {
    Won(usize),
    /// After this many rounds.
    Repeats(usize),
}

struct Table {
    is_recursive: bool,
    budget: Budget,
}

impl Table {
    fn new(is_recursive: bool, steps: usize) -> Self {
        Self { is_recursive, budget: Budget::new(steps, "rounds and copied cards") }
    }

    fn play(&mut self, decks: &mut Decks, depth: usize) -> Result<End> {
        let (mut kept, mut since, mut patience) = (Decks::default(), 0, FIRST_PATIENCE);
        while !decks[0].is_empty() && !decks[1].is_empty() {
            if decks[0].front() == kept[0].front() && *decks == kept {
                return Ok(End::Repeats(since));
            } else if since == patience {
                (kept, since, patience) = (decks.clone(), 0, 2 * patience);
            }
            self.round(decks, depth)?;
            since += 1;
        }
        Ok(End::Won(usize::from(decks[0].is_empty())))
    }

    #[inline]
    fn round(&mut self, decks: &mut Decks, depth: usize) -> Result<()> {
        self.budget.spend(1)?;
        let [first, second] = decks;
        let (Some(a), Some(b)) = (first.pop_front(), second.pop_front()) else { return Ok(()) };
        let first_wins = match self.is_recursive && first.len() >= a && second.len() >= b {
            true => self.first_wins_smaller(decks, [a, b], depth + 1)?,
            false => a > b,
        };
        let (winner, own, other) = if first_wins { (0, a, b) } else { (1, b, a) };
        decks[winner].push_back(own);
        decks[winner].push_back(other);
        Ok(())
    }

    fn first_wins_smaller(
        &mut self,
        decks: &Decks,
        counts: [usize; 2],
        depth: usize,
    ) -> Result<bool> {
        if depth > MAX_DEPTH {
            return Err(Error::new(format!("the games nest deeper than the limit of {MAX_DEPTH}")));
        }
        self.budget.spend(counts[0] + counts[1])?;
        let top = |player: usize| decks[player].range(..counts[player]).copied();
        if top(0).max() > top(1).max() {
            return Ok(true);
        }
        let mut smaller = [top(0).collect(), top(1).collect()];
        Ok(!matches!(self.play(&mut smaller, depth)?, End::Won(1)))
    }
}
