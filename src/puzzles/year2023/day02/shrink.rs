//! Drops games, and numbers the others from 1 again.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::shrink::thin;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut games = input.lines().filter_map(|line| line.split_once(':')).collect_vec();
    thin(rng, &mut games);
    Some(lines(games.len(), |index| format!("Game {}:{}", index + 1, games[index].1)))
}
