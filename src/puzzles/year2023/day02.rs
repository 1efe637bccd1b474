//! Cube conundrum: both parts need only the greatest count of each colour in a game.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

const COLOURS: [&str; 3] = ["red", "green", "blue"];

pub fn solution() -> impl Solution {
    Solver::new(2023, 2, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Game {
    id: u64,
    /// In the order of `COLOURS`.
    most: [u32; 3],
}

fn parse(input: &str) -> Result<Vec<Game>> {
    parse_lines(input, |line| {
        let mut game = Game { id: line.integer_after("Game")?, most: [0; 3] };
        line.expect(":")?;
        loop {
            let count = line.integer()?;
            let colour = COLOURS.iter().position(|colour| line.eat(colour));
            let colour = colour.ok_or_else(|| line.expected("`red`, `green` or `blue`"))?;
            game.most[colour] = game.most[colour].max(count);
            if !line.eat(",") && !line.eat(";") {
                return Ok(game);
            }
        }
    })
}

fn part1(games: &[Game]) -> u128 {
    let is_possible = |game: &&Game| matches!(game.most, [..=12, ..=13, ..=14]);
    games.iter().filter(is_possible).map(|game| u128::from(game.id)).sum()
}

fn part2(games: &[Game]) -> u128 {
    games.iter().map(|game| game.most.into_iter().map(u128::from).product::<u128>()).sum()
}
