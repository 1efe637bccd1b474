//! Aligned boards that all win, with one first and one last.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{Game, parse, wins};
use crate::puzzles::common::promises::form;
use crate::puzzles::common::promises::needed_by;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"%(,%)*\n(\n(( \d|[1-9]\d)( ( \d|[1-9]\d)){4}\n){5})+")?;
    let game = parse(input)?;
    let (Game { draws, boards }, wins) = (&game, wins(&game));
    promises.always(draws.iter().all_unique(), "no number is drawn twice")?;
    promises.usually(draws.iter().all(|&draw| draw < 100), "numbers are below 100")?;
    promises.usually(boards.len() >= 2, "there are at least two boards")?;
    for board in boards {
        promises.usually(board.iter().all_unique(), "a board's numbers differ")?;
        promises
            .usually(board.iter().all(|number| draws.contains(number)), "every number is drawn")?;
    }
    needed_by(promises, Part::Two, wins.len() == boards.len(), "every board wins")?;
    let (first, last) =
        (wins.iter().min_set_by_key(|win| win.turn), wins.iter().max_set_by_key(|win| win.turn));
    needed_by(promises, Part::One, first.len() == 1, "one board wins first")?;
    needed_by(promises, Part::Two, last.len() == 1, "one board wins last")?;
    promises.usually(first.iter().chain(&last).all(|win| win.score > 0), "neither answer is 0")
}
