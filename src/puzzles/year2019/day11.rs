//! Space police: the panels that a program's robot paints, and the letters that they form.

mod cases;
mod picture;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};

use super::plane::{Plane, crop};
use crate::puzzles::common::intcode::{Machine, Stop, budget, parse};

const BLACK: u8 = 0;
const WHITE: u8 = 1;

pub fn solution() -> impl Solution {
    Solver::new(2019, 11, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

fn part1(machine: &Machine) -> Result<usize> {
    Ok(paint(machine, BLACK, &mut |_, _, _| {})?.len())
}

fn part2(machine: &Machine) -> Result<Grid<bool>> {
    let (hull, _) = crop(&paint(machine, WHITE, &mut |_, _, _| {})?, BLACK)?;
    Ok(hull.map(|&colour| colour == WHITE))
}

/// The panels that are painted, or white from the start. `watch` is told each panel, its new colour
/// and how often the program has looked at it.
fn paint(start: &Machine, first: u8, watch: &mut dyn FnMut(Point, u8, usize)) -> Result<Plane> {
    let (mut machine, budget) = (start.clone(), &mut budget());
    let (mut hull, mut at, mut way, mut looks) =
        (Plane::default(), Point::ORIGIN, Direction::Up, 0);
    hull.extend((first == WHITE).then_some((at, WHITE)));
    let mut outputs = Vec::new();
    loop {
        let stop = machine.groups(2, &mut outputs, budget)?;
        for &[colour, turn] in outputs.as_chunks().0 {
            let (colour, turn) = (bit(colour)?, bit(turn)?);
            hull.insert(at, colour);
            watch(at, colour, std::mem::take(&mut looks));
            way = if turn == 0 { way.turn_left() } else { way.turn_right() };
            at += way;
        }
        if stop == Stop::Halted {
            return Ok(hull);
        }
        machine.send(hull.get(&at).copied().unwrap_or(BLACK).into());
        looks += 1;
    }
}

fn bit(output: i64) -> Result<u8> {
    match output {
        0 | 1 => Ok(output as u8),
        _ => Err(Error::new(format!("a colour or a turn is 0 or 1, but the output is {output}"))),
    }
}
