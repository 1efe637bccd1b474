//! 1202 program alarm: what a program leaves in cell 0, and the two inputs that leave a given number.
//!
//! A real program only adds and scales its inputs. One run with formulas in place of numbers shows
//! that, and leaves a single pair to try. Any other program is run with every pair.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::intcode::{Machine, budget};
use crate::puzzles::common::parse::{list, only_line};

const TARGET: i64 = 19_690_720;

pub fn solution() -> impl Solution {
    Solver::new(2019, 2, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<i64>> {
    let mut program = only_line(input, list)?;
    program.resize(program.len().max(3), 0);
    Ok(program)
}

fn run(start: &Machine, noun: i64, verb: i64, budget: &mut Budget) -> Result<i64> {
    let mut machine = start.copy(budget)?;
    machine.program()[1..3].copy_from_slice(&[noun, verb]);
    machine.finish(budget)?;
    Ok(machine.program()[0])
}

fn part1(program: &[i64]) -> Result<i64> {
    run(&Machine::new(program), 12, 2, &mut budget())
}

fn part2(program: &[i64]) -> Result<i64> {
    let (start, formula, budget) = (Machine::new(program), formula(program), &mut budget());
    let mut found = None;
    for pair in 0..10_000 {
        let (noun, verb) = (pair / 100, pair % 100);
        if formula.is_some_and(|[a, b, c]| a + b * noun + c * verb != TARGET) {
            continue;
        }
        // A pair that makes the program fail is only not the answer.
        let is_right = matches!(run(&start, noun, verb, budget), Ok(TARGET));
        budget.spend(0)?;
        if is_right && let Some(first) = found.replace(pair) {
            return Err(Error::new(format!("both {first} and {pair} leave {TARGET}")));
        }
    }
    found.ok_or_else(|| Error::new(format!("no noun and verb leave {TARGET} in cell 0")))
}

/// A constant, and the factors of the noun and the verb. Each fits 32 bits.
type Formula = [i64; 3];

/// What is left in cell 0, if the program is a plain list of sums and products that has a formula.
fn formula(program: &[i64]) -> Option<Formula> {
    let small = |terms: Formula| terms.iter().all(|&it| i32::try_from(it).is_ok()).then_some(terms);
    let constant = |cell: Option<Formula>| match cell? {
        [number, 0, 0] => usize::try_from(number).ok(),
        _ => None,
    };
    let mut cells: Vec<_> = program.iter().map(|&number| small([number, 0, 0])).collect();
    (cells[1], cells[2]) = (Some([0, 1, 0]), Some([0, 0, 1]));
    let mut pointer = 0;
    loop {
        let number = |place: usize| constant(*cells.get(pointer + place)?);
        let operand = |place| *cells.get(number(place)?)?;
        let value = match (number(0)?, operand(1), operand(2)) {
            (99, ..) => return cells[0],
            (1, Some(a), Some(b)) => small([a[0] + b[0], a[1] + b[1], a[2] + b[2]]),
            (2, Some([factor, 0, 0]), Some(terms)) | (2, Some(terms), Some([factor, 0, 0])) => {
                small(terms.map(|term| term * factor))
            }
            (1 | 2, ..) => None,
            _ => return None,
        };
        let target = number(3)?;
        *cells.get_mut(target)? = value;
        pointer += 4;
    }
}

#[test]
fn all_other_pairs_may_loop_for_ever() {
    let program = parse("1101,0,0,20,1008,20,198,21,1006,21,8,1101,19690720,0,0,99").unwrap();
    assert_eq!(part2(&program).unwrap(), 9999);
}
