//! Amphipod: the least energy that sorts four kinds into their rooms.
//!
//! Each one that must move has a shortest way home, and all those ways together have a fixed cost.
//! Dijkstra's search minimises what stops in the hall add to it. Going home adds nothing and is never in
//! anyone's way, so it is done as soon as it can be, and the only choices are who stops where.

mod bounded;
mod burrow;
mod generate;
mod picture;
mod promises;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra;

use self::burrow::{Burrow, Kind, State};

pub fn solution() -> impl Solution {
    Solver::new(2021, 23, parse)
        .part1(|rows: &Rows| least_energy(rows, Part::One))
        .part2(|rows: &Rows| least_energy(rows, Part::Two))
        .variant(Part::One, "bounded", |rows: &Rows| bounded_energy(rows, Part::One))
        .variant(Part::Two, "bounded", |rows: &Rows| bounded_energy(rows, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

/// Who is in each room, in the upper row and in the lower.
type Rows = [[Kind; 4]; 2];

/// The diagram, with `?` for an amphipod.
const DIAGRAM: [&str; 5] =
    ["#############", "#...........#", "###?#?#?#?###", "  #?#?#?#?#", "  #########"];

const STUCK: &str = "the amphipods cannot all get home";

fn parse(input: &str) -> Result<Rows> {
    let (mut scanner, mut kinds) = (Scanner::new(input.trim_ascii_start()), Vec::new());
    for line in DIAGRAM {
        for (index, walls) in line.trim_ascii().split('?').enumerate() {
            if index > 0 {
                let source = scanner.rest();
                let kind = scanner.symbol("a letter from `A` to `D`", |byte| {
                    matches!(byte, b'A'..=b'D').then(|| byte - b'A')
                })?;
                if kinds.iter().filter(|&&earlier| earlier == kind).count() == 2 {
                    return Err(Error::at(source, format!("a third `{}`", &source[..1])));
                }
                kinds.push(kind);
            }
            (0..walls.len()).try_for_each(|cell| scanner.expect(&walls[cell..=cell]))?;
        }
        scanner.end_line()?;
    }
    if !scanner.is_done() {
        return Err(scanner.expected("the end of the diagram"));
    }
    Ok([0, 4].map(|first| std::array::from_fn(|room| kinds[first + room])))
}

fn burrow(&[upper, lower]: &Rows, part: Part) -> Burrow {
    match part {
        Part::One => Burrow::new(&[upper, lower]),
        Part::Two => Burrow::new(&[upper, [3, 2, 1, 0], [3, 1, 0, 2], lower]),
    }
}

/// The states of a cheapest plan, and its energy.
fn plan(burrow: &Burrow) -> Result<(Vec<State>, u32)> {
    let (states, detours) =
        dijkstra(&burrow.start, |state| burrow.successors(state), State::is_sorted)
            .ok_or_else(|| Error::new(STUCK))?;
    Ok((states, burrow.fixed_energy + detours))
}

fn least_energy(rows: &Rows, part: Part) -> Result<u32> {
    plan(&burrow(rows, part)).map(|(_, energy)| energy)
}

fn bounded_energy(rows: &Rows, part: Part) -> Result<u32> {
    bounded::least_energy(&burrow(rows, part)).ok_or_else(|| Error::new(STUCK))
}
