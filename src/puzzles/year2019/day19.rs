//! Tractor beam: the cells of a beam near its source, and the nearest square that fits in it.
//!
//! Each row of the beam is one run of cells, whose ends never move left. Part two takes a row's left
//! end for the square's bottom left corner. If the top right corner is then past the beam, no square
//! starts above the first row that reaches so far right.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::intcode::{Machine, budget, parse};

const AREA: i64 = 50;
const SHIP: i64 = 100;
/// A row counts as empty unless it starts within so many cells for each row since the last start.
const MAX_SLOPE: i64 = 100;
/// A row is first tried at cells so far apart.
const STRIDE: usize = 8;

pub fn solution() -> impl Solution {
    Solver::new(2019, 19, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn is_in_beam(start: &Machine, x: i64, y: i64, budget: &mut Budget) -> Result<bool> {
    let mut drone = start.copy(budget)?;
    drone.send(x);
    drone.send(y);
    match drone.output(budget)? {
        status @ (0 | 1) => Ok(status == 1),
        status => Err(Error::new(format!("a drone reports 0 or 1, but the output is {status}"))),
    }
}

/// The least number after `outside`, and up to `inside`, from which on all are in the beam.
fn edge(
    mut outside: i64,
    mut inside: i64,
    has: &mut dyn FnMut(i64) -> Result<bool>,
) -> Result<i64> {
    while outside + 1 < inside {
        let middle = outside.midpoint(inside);
        *(if has(middle)? { &mut inside } else { &mut outside }) = middle;
    }
    Ok(inside)
}

/// The left end of a row's run, which is not left of `from`, unless it is past `to`.
fn left_end(from: i64, to: i64, has: &mut dyn FnMut(i64) -> Result<bool>) -> Result<Option<i64>> {
    for stride in [STRIDE, 1] {
        for x in (from..=to).step_by(stride) {
            if has(x)? {
                return edge((x - stride as i64).max(from - 1), x, has).map(Some);
            }
        }
    }
    Ok(None)
}

fn part1(machine: &Machine) -> Result<i64> {
    let (mut count, budget) = (0, &mut budget());
    for cell in 0..AREA * AREA {
        count += i64::from(is_in_beam(machine, cell % AREA, cell / AREA, budget)?);
    }
    Ok(count)
}

fn part2(machine: &Machine) -> Result<i64> {
    let budget = &mut budget();
    let mut has = |x, y| is_in_beam(machine, x, y, budget);
    let (mut left, mut last_row, mut top) = (0, 0, 0);
    loop {
        let bottom = top + SHIP - 1;
        let last = left + MAX_SLOPE * (bottom - last_row);
        let Some(first) = left_end(left, last, &mut |x| has(x, bottom))? else {
            top += 1;
            continue;
        };
        (left, last_row) = (first, bottom);
        let right = left + SHIP - 1;
        if !has(right, top)? {
            top = edge(top, bottom + 1, &mut |y| has(right, y))?;
        } else if has(left, top)? && has(right, bottom)? {
            return Ok(10_000 * left + top);
        } else {
            return Err(Error::new("the beam is not a wedge whose edges never move left"));
        }
    }
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;
    use crate::puzzles::year2019::assembler::assemble;

    #[test]
    fn steep_shallow_thin_and_wide_beams_are_followed() {
        let rng = &mut Rng::new(1);
        for _ in 0..60 {
            let (unit, left) = (rng.pick(&[7, 100, 900]), rng.range(1..=300));
            let right = left + rng.pick(&[left / 20 + unit / 20 + 1, left / 4 + unit / 4, 400]);
            let ends = |y: i64| ((y * left + unit - 1) / unit, y * right / unit);
            let source = format!(
                "read x  read y  x = x * {unit}  write (x < y * {left}) + (y * {right} < x) == 0"
            );
            let machine = parse(&assemble(rng, &source, &[])).unwrap();
            let widths = (0..AREA).map(|y| (ends(y).1.min(AREA - 1) + 1 - ends(y).0).max(0));
            assert_eq!(part1(&machine).unwrap(), widths.sum::<i64>(), "{source}");
            let top = (0..).find(|&y| ends(y).1 >= ends(y + SHIP - 1).0 + SHIP - 1).unwrap();
            assert_eq!(part2(&machine).unwrap(), 10_000 * ends(top + SHIP - 1).0 + top, "{source}");
        }
    }
}
