//! Movement range in a tactics game: can a unit reach a cell with the speed that it has?
//!
//! Dijkstra's algorithm settles cells in order of cost, so part one stops at the first that costs
//! more than the speed, however large the map. Sums are 128 bits wide and cannot overflow.

mod cases;
mod parse;
mod picture;

use std::num::NonZeroU64;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Param, Params, Result, Solution, Solver};
use pathfinding::prelude::{dijkstra, dijkstra_reach};

const SPEED: Param<Option<u128>> = Param::new("speed", None);

pub fn solution() -> impl Solution {
    Solver::named("golf", "tactics", parse::parse)
        .param(SPEED)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
}

struct Map {
    /// `None` is a blocked cell.
    costs: Grid<Option<NonZeroU64>>,
    start: Point,
    goal: Point,
    speed: Option<u128>,
}

impl Map {
    fn moves(&self, from: Point) -> impl Iterator<Item = (Point, u128)> + use<'_> {
        self.costs.neighbours(from).filter_map(|to| Some((to, self.costs[to]?.get().into())))
    }

    fn speed(&self, params: &Params) -> Option<u128> {
        params.get(&SPEED).or(self.speed)
    }

    /// The cells that cost at most `speed` to reach, with that cost, cheapest first.
    fn range(&self, speed: u128) -> impl Iterator<Item = (Point, u128)> {
        let settled = dijkstra_reach(&self.start, |&from| self.moves(from));
        settled.map(|cell| (cell.node, cell.total_cost)).take_while(move |&(_, cost)| cost <= speed)
    }

    fn cheapest_route(&self) -> Option<(Vec<Point>, u128)> {
        dijkstra(&self.start, |&from| self.moves(from), |&at| at == self.goal)
    }
}

fn part1(map: &Map, params: &Params) -> Result<&'static str> {
    let speed = map
        .speed(params)
        .ok_or_else(|| Error::new("there is no speed: add `Speed: N`, or give --param speed=N"))?;
    Ok(if map.range(speed).any(|(at, _)| at == map.goal) { "True" } else { "False" })
}

fn part2(map: &Map) -> String {
    map.cheapest_route().map_or("unreachable".to_owned(), |(_, cost)| cost.to_string())
}
