//! Mode maze: the risk of a cave's regions, and the quickest way through them with the right tools.
//!
//! A* searches over places and tools. The cave has no end, so it is worked out as far as the search
//! comes to need it.

mod cases;
mod fast;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::astar;

use super::numbers::number_after;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::only_line;

const MODULUS: u32 = 20183;
/// A tool has the number of the type of region that bars it.
const TORCH: u16 = 1;
const CHANGE: u32 = 7;
const MAX_REGIONS: usize = 10_000_000;
const MAX_DISTANCE: usize = 20_000;
const MAX_STATES: usize = 5_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 22, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

#[derive(Clone)]
struct Cave {
    /// Modulo `MODULUS`.
    depth: u32,
    target: (usize, usize),
    /// The regions so far. No row is longer than the one above it.
    rows: Vec<Vec<Region>>,
}

#[derive(Clone)]
struct Region {
    level: u16,
    /// The quickest way here so far, for each tool.
    minutes: [u32; 3],
}

impl Cave {
    #[inline]
    fn region(&mut self, x: usize, y: usize) -> &mut Region {
        if y >= self.rows.len() || x >= self.rows[y].len() {
            self.extend(x, y);
        }
        &mut self.rows[y][x]
    }

    /// Works out all the regions up to this one.
    fn extend(&mut self, last_x: usize, last_y: usize) {
        self.rows.resize(self.rows.len().max(last_y + 1), Vec::new());
        for y in self.rows.partition_point(|row| row.len() > last_x)..=last_y {
            for x in self.rows[y].len()..=last_x {
                let level = |x: usize, y: usize| u32::from(self.rows[y][x].level);
                let index = match (x, y) {
                    _ if (x, y) == self.target => 0,
                    (_, 0) => x as u32 % MODULUS * 16807,
                    (0, _) => y as u32 % MODULUS * 48271,
                    _ => level(x - 1, y) * level(x, y - 1),
                };
                let level = ((index + self.depth) % MODULUS) as u16;
                self.rows[y].push(Region { level, minutes: [u32::MAX; 3] });
            }
        }
    }
}

fn parse(input: &str) -> Result<Cave> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let depth = (text.integer_after::<u64>("depth:")? % u64::from(MODULUS)) as u32;
    text.end_line()?;
    let target = only_line(text.rest(), |line| {
        let mut after = |literal| number_after(line, literal, 0, 1_000_000).map(|it| it as usize);
        Ok((after("target:")?, after(",")?))
    })?;
    Ok(Cave { depth, target, rows: Vec::new() })
}

fn part1(cave: &Cave) -> Result<usize> {
    let (mut cave, (x, y)) = (cave.clone(), cave.target);
    Budget::new(MAX_REGIONS, "regions").spend((x + 1) * (y + 1))?;
    cave.extend(x, y);
    Ok(cave.rows.iter().flatten().map(|region| usize::from(region.level % 3)).sum())
}

fn part2(cave: &Cave) -> Result<u32> {
    let (mut cave, target) = (cave.clone(), cave.target);
    if target.0 + target.1 > MAX_DISTANCE {
        return Err(Error::new(format!(
            "the target is past the limit of {MAX_DISTANCE} steps away"
        )));
    }
    if cave.depth % 3 == u32::from(TORCH) {
        return Err(Error::new("the mouth and the target are wet, which bars the torch"));
    }
    cave.region(0, 0).minutes[usize::from(TORCH)] = 0;
    // Offering only the moves that improve on a time spares the search most of its look-ups.
    let onward = |&(x, y, tool): &(u16, u16, u16)| {
        let here = cave.region(x as usize, y as usize);
        let (now, other) = (here.minutes[tool as usize], 3 - tool - here.level % 3);
        let (mut moves, mut count) = ([((x, y, tool), 0); 5], 0);
        let mut offer = |x: u16, y: u16, tool: u16, cost: u32| {
            let there = cave.region(x as usize, y as usize);
            if there.level % 3 != tool && now + cost < there.minutes[tool as usize] {
                there.minutes[tool as usize] = now + cost;
                (moves[count], count) = (((x, y, tool), cost), count + 1);
            }
        };
        offer(x, y, other, CHANGE);
        offer(x + 1, y, tool, 1);
        offer(x, y + 1, tool, 1);
        offer(x.saturating_sub(1), y, tool, 1);
        offer(x, y.saturating_sub(1), tool, 1);
        moves.into_iter().take(count)
    };
    let goal = (target.0 as u16, target.1 as u16, TORCH);
    let least_left = |&(x, y, tool): &(u16, u16, u16)| {
        u32::from(x.abs_diff(goal.0))
            + u32::from(y.abs_diff(goal.1))
            + CHANGE * u32::from(tool != TORCH)
    };
    let mut budget = Budget::new(MAX_STATES, "places and tools searched");
    let route =
        astar(&(0, 0, TORCH), onward, least_left, |&at| at == goal || budget.spend(1).is_err());
    budget.spend(0)?;
    Ok(route.expect("a tool suits any two regions").1)
}
