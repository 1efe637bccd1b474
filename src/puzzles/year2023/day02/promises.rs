//! Games that count up from 1, each of which shows every colour.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::parse;
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "Game %: % (red|green|blue)([,;] % (red|green|blue))*")?;
    let games = parse(input)?;
    promises
        .always(games.iter().zip(1..).all(|(game, id)| game.id == id), "games count up from 1")?;
    let mut draws = input.split([':', ';', '\n']);
    let is_plain = |draw: &str| draw.split(',').map(|cubes| cubes.rsplit(' ').next()).all_unique();
    promises.always(draws.all(is_plain), "a draw names a colour only once")?;
    let mut most = games.iter().flat_map(|game| game.most);
    promises.usually(
        most.all(|count| (1..=99).contains(&count)) && !input.contains(" 0 "),
        "each game shows all three colours, from 1 to 99 cubes at a time",
    )
}
