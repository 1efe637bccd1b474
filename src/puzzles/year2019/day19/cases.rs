//! A wedge between two slopes. Small scales make it wide, so that the square is found soon.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{AREA, MAX_SLOPE, is_in_beam, part2};
use crate::puzzles::common::intcode::{Dialect, budget};
use crate::puzzles::year2019::assembler::assemble;
use crate::puzzles::year2019::programs::{check_program, program_notes};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let unit = scale.of(90).min(90) + rng.range(7..=12);
    let left = unit * rng.range(45..=150) / 100;
    let right = left + (unit * rng.range(18..=28) / 100).max(rng.range(3..=6));
    // The program changes its own factor, so a machine that is used twice goes wrong.
    let source = format!(
        "read x  read y  unit += {unit}  x = x * unit
        if x < y * {left}  write 0 else write (y * {right} < x) == 0 end"
    );
    assemble(rng, &source, &[])
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let property =
        "the beam is a wedge from 0,0 between the axes, with no empty row past the tenth";
    check_program(input, promises, Dialect::Near, property, &|machine| {
        let budget = &mut budget();
        let mut has = |x, y| is_in_beam(machine, x, y, budget);
        let (mut left, mut right) = (0, 0);
        let mut is_wedge = has(0, 0)? && !has(1, 0)? && !has(0, AREA)? && !has(10_000, AREA)?;
        for y in 1..AREA {
            let mut row = Vec::new();
            for x in 0..AREA {
                row.extend(has(x, y)?.then_some(x));
            }
            if let (Some(&first), Some(&last)) = (row.first(), row.last()) {
                is_wedge &= first >= left && last >= right && last - first < row.len() as i64;
                (left, right) = (first, last);
            } else {
                // A shallow beam leaves by the side.
                is_wedge &= y <= 10 || right >= AREA - 10;
            }
        }
        Ok(is_wedge && (promises.part() == Part::One || part2(machine)? > 0))
    })
}

fn notes() -> String {
    program_notes(&format!(
        "Part 1 takes a beam of any shape. Part 2 needs one run of cells a row, whose ends never \
         move left, and whose left end moves at most {MAX_SLOPE} cells a row."
    ))
}
