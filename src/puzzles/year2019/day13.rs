//! Care package: the blocks on an arcade's screen, and the score for breaking them all.
//!
//! The paddle is as quick as the ball, so it wins by always moving toward it.

mod cases;
mod picture;

use advent_runner::{Error, Part, Result, Solution, Solver};
use rustc_hash::FxHashSet;

use crate::puzzles::common::intcode::{Machine, Stop, budget, parse};

pub fn solution() -> impl Solution {
    Solver::new(2019, 13, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Empty,
    Wall,
    Block,
    Paddle,
    Ball,
}

fn part1(machine: &Machine) -> Result<usize> {
    Ok(play(machine, Part::One, &mut |_, _, _| {})?.0)
}

fn part2(machine: &Machine) -> Result<i64> {
    match play(machine, Part::Two, &mut |_, _, _| {})? {
        (0, score) => score.ok_or_else(|| Error::new("the game shows no score")),
        (left, _) => Err(Error::new(format!("following the ball loses, with {left} blocks left"))),
    }
}

/// The blocks and the score at the end. `watch` is told each tile that is drawn, and its x and y.
fn play(
    start: &Machine,
    part: Part,
    watch: &mut dyn FnMut(Tile, i64, i64),
) -> Result<(usize, Option<i64>)> {
    const TILES: [Tile; 5] = [Tile::Empty, Tile::Wall, Tile::Block, Tile::Paddle, Tile::Ball];
    let (mut machine, budget) = (start.clone(), &mut budget());
    if part == Part::Two {
        machine.program()[0] = 2;
    }
    let (mut blocks, mut score, mut paddle, mut ball) = (FxHashSet::default(), None, 0, 0);
    let mut outputs = Vec::new();
    loop {
        let stop = machine.groups(3, &mut outputs, budget)?;
        for &[x, y, value] in outputs.as_chunks().0 {
            if (x, y) == (-1, 0) {
                score = Some(value);
                continue;
            }
            let tile = usize::try_from(value).ok().and_then(|index| TILES.get(index));
            let &tile = tile.ok_or_else(|| Error::new(format!("{value} is not a tile")))?;
            blocks.remove(&(x, y));
            match tile {
                Tile::Block => _ = blocks.insert((x, y)),
                Tile::Paddle => paddle = x,
                Tile::Ball => ball = x,
                Tile::Empty | Tile::Wall => {}
            }
            watch(tile, x, y);
        }
        if stop == Stop::Waiting && part == Part::One {
            return Err(Error::new("the program wants the joystick before it has a coin"));
        } else if stop == Stop::Halted || (blocks.is_empty() && score.is_some()) {
            return Ok((blocks.len(), score));
        }
        machine.send(ball.cmp(&paddle) as i64);
    }
}
