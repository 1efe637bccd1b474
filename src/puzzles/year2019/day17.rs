//! Set and forget: the crossings of a scaffold, and the dust from sending a robot along all of it.
//!
//! The robot goes straight on wherever it can. The first move that no function covers yet must
//! start a new one, so only the lengths of the three functions are searched.

mod cases;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::intcode::{Machine, Stop, budget, parse, result, text};

const MAX_LINE: usize = 20;
const MAX_CALLS: usize = MAX_LINE.div_ceil(2);
const MAX_COMPARED: usize = 20_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2019, 17, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// A turn, if there is one, and then some steps ahead.
type Move = (Option<char>, usize);

/// Runs the program until it halts or asks for a routine, and reads the picture that it prints first.
fn camera(machine: &mut Machine, budget: &mut Budget) -> Result<Grid<u8>> {
    let (outputs, stop) = machine.outputs(budget)?;
    let text = text(&outputs);
    let cell = |byte| b"#.^v<>".contains(&byte).then_some(byte);
    // A prompt may have any words, so the picture ends at the first line that is not a row.
    let is_row = |line: &&str| !line.is_empty() && line.bytes().all(|it| cell(it).is_some());
    let rows = Vec::from_iter(text.trim_start().lines().take_while(is_row)).join("\n");
    let picture = if stop == Stop::Waiting { &rows } else { &text };
    Grid::parse(picture, "one of `#.^v<>`", cell)
        .map_err(|error| Error::new(format!("the program prints no scaffold: {error}")))
}

fn is_path(view: &Grid<u8>, at: Point) -> bool {
    view.get(at).is_some_and(|&cell| cell != b'.')
}

fn part1(machine: &Machine) -> Result<i64> {
    let view = camera(&mut machine.clone(), &mut budget())?;
    let is_crossing = |at: &Point| at.neighbours().iter().all(|&next| is_path(&view, next));
    let crossings = view.find_all(|&cell| cell != b'.').filter(is_crossing);
    Ok(crossings.map(|at| i64::from(at.x) * i64::from(at.y)).sum())
}

fn part2(machine: &Machine) -> Result<i64> {
    let (mut robot, budget) = (machine.clone(), &mut budget());
    robot.program()[0] = 2;
    let route = route(&camera(&mut robot, budget)?)?;
    // Real routes can be cut between whole moves. Others may need a cut anywhere.
    let lines = match routines(&route)? {
        Some(lines) => lines,
        None => routines(&single_steps(&route))?.ok_or_else(too_long)?,
    };
    lines.iter().for_each(|line| robot.send_line(line));
    robot.send_line("n");
    result(&robot.finish(budget)?).ok_or_else(|| Error::new("the robot reports no dust"))
}

fn too_long() -> Error {
    Error::new("the route straight over every crossing does not fit three functions")
}

fn route(view: &Grid<u8>) -> Result<Vec<Move>> {
    let robot = view.iter().find_map(|(at, &cell)| Some((at, Direction::from_char(cell)?)));
    let (mut at, mut way) = robot.ok_or_else(|| Error::new("the picture has no robot"))?;
    let (mut is_new, mut route) = (view.map(|&cell| cell != b'.'), Vec::new());
    is_new[at] = false;
    let mut left = is_new.find_all(|&is_new| is_new).count();
    while left > 0 {
        let turns = [(None, way), (Some('L'), way.turn_left()), (Some('R'), way.turn_right())];
        let turn = turns.into_iter().find(|&(_, way)| is_path(view, at + way));
        // A robot that starts with its back to the path needs two turns.
        let turn = turn.or(route.is_empty().then_some(turns[1]));
        let Some((turn, next)) = turn.filter(|_| route.len() < MAX_CALLS * MAX_CALLS) else {
            return Err(Error::new("going straight over every crossing does not cover the path"));
        };
        let mut steps = 0;
        while is_path(view, at + next) {
            (at, steps) = (at + next, steps + 1);
            left -= usize::from(std::mem::take(&mut is_new[at]));
        }
        route.push((turn, steps));
        way = next;
    }
    Ok(route)
}

fn single_steps(route: &[Move]) -> Vec<Move> {
    let mut moves = Vec::new();
    for &(turn, steps) in route {
        moves.extend(turn.map(|turn| (Some(turn), 0)));
        moves.resize(moves.len() + steps, (None, 1));
    }
    moves
}

/// The main routine and the three functions, if the route can be cut into them between moves.
fn routines(route: &[Move]) -> Result<Option<[String; 4]>> {
    let (mut functions, mut calls) = (Vec::new(), Vec::new());
    let budget = &mut Budget::new(MAX_COMPARED, "moves compared to find the functions");
    if !cut(route, &mut functions, &mut calls, budget)? {
        return Ok(None);
    }
    // No line may be empty, even if it is never called or there is nowhere to go.
    functions.resize(3, &[(Some('L'), 0)]);
    calls.resize(calls.len().max(1), "A");
    Ok(Some([calls.join(","), write(functions[0]), write(functions[1]), write(functions[2])]))
}

fn cut<'a>(
    rest: &'a [Move],
    functions: &mut Vec<&'a [Move]>,
    calls: &mut Vec<&'static str>,
    budget: &mut Budget,
) -> Result<bool> {
    if rest.is_empty() || calls.len() == MAX_CALLS {
        return Ok(rest.is_empty());
    }
    for (index, name) in ["A", "B", "C"].into_iter().enumerate().take(functions.len() + 1) {
        calls.push(name);
        if let Some(function) = functions.get(index) {
            budget.spend(function.len())?;
            if let Some(rest) = rest.strip_prefix(*function)
                && cut(rest, functions, calls, budget)?
            {
                return Ok(true);
            }
        } else {
            for length in (1..=rest.len()).take_while(|&it| write(&rest[..it]).len() <= MAX_LINE) {
                budget.spend(length)?;
                functions.push(&rest[..length]);
                if cut(&rest[length..], functions, calls, budget)? {
                    return Ok(true);
                }
                functions.pop();
            }
        }
        calls.pop();
    }
    Ok(false)
}

fn write(moves: &[Move]) -> String {
    let mut text = String::new();
    for straight in moves.chunk_by(|_, (turn, _)| turn.is_none()) {
        if let Some(turn) = straight[0].0 {
            text.extend([turn, ',']);
        }
        if let steps @ 1.. = straight.iter().map(|&(_, steps)| steps).sum::<usize>() {
            text += &format!("{steps},");
        }
    }
    text.pop();
    text
}

#[test]
fn a_prompt_may_have_any_words() {
    for shown in ["^##\n\nmain:\n", "^##\n\n>", "^##\n1. Routine?"] {
        let prints = String::from_iter(shown.bytes().map(|byte| format!("104,{byte},")));
        let robot = parse(&format!("1,0,0,0,{prints}3,0,104,999,99")).unwrap();
        assert_eq!(part2(&robot).unwrap(), 999);
    }
}
