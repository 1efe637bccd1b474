//! The usual instructions, each with a function of its own for its opcode and modes together.
//!
//! A function ends by calling the next instruction's. The optimiser makes that a jump, so the
//! pointer and the base stay in registers, and the processor learns what follows each instruction.
//! An instruction that cannot be finished here changes nothing, and ends the run.

use std::collections::VecDeque;

use super::{Dialect, Machine};

/// The most steps of one run. It bounds the stack wherever the calls do not become jumps.
const BURST: usize = 512;
/// No two usual instructions leave the same remainder by this.
const SLOTS: usize = 1024;

/// Takes the cells, the pointer, the base and the steps that are left.
type Handler = fn(&mut [i64], usize, i64, usize, &mut Run);

macro_rules! handlers {
    ($($code:literal)*) => {{
        let mut handlers: [Option<Handler>; SLOTS] = [None; SLOTS];
        $(assert!(handlers[$code % SLOTS].replace(handle::<$code>).is_none());)*
        handlers
    }};
}

static HANDLERS: [Option<Handler>; SLOTS] = handlers!(
    1 101 201 1001 1101 1201 2001 2101 2201 20001 20101 20201 21001 21101 21201 22001 22101 22201
    2 102 202 1002 1102 1202 2002 2102 2202 20002 20102 20202 21002 21102 21202 22002 22102 22202
    7 107 207 1007 1107 1207 2007 2107 2207 20007 20107 20207 21007 21107 21207 22007 22107 22207
    8 108 208 1008 1108 1208 2008 2108 2208 20008 20108 20208 21008 21108 21208 22008 22108 22208
    5 105 205 1005 1105 1205 2005 2105 2205 6 106 206 1006 1106 1206 2006 2106 2206
    3 203 4 104 204 9 109 209
);

/// What most instructions do not need.
struct Run<'a> {
    input: &'a mut VecDeque<i64>,
    outputs: &'a mut [i64],
    count: usize,
    /// The pointer, the base and the steps that are left, once the run is over.
    end: (usize, i64, usize),
}

/// Takes some steps, perhaps none, and tells how many. Outputs go to `outputs` from `count` on, and
/// the run ends when that is full.
#[inline]
pub fn run(machine: &mut Machine, outputs: &mut [i64], count: &mut usize) -> usize {
    let Machine { near, input, base: base @ 0.., dialect: Dialect::Near | Dialect::Full, .. } =
        machine
    else {
        return 0;
    };
    let Ok(pointer) = usize::try_from(machine.pointer) else { return 0 };
    let mut run = Run { input, outputs, count: *count, end: (0, 0, 0) };
    dispatch(near, pointer, *base, BURST, &mut run);
    (machine.pointer, *base, *count) = (run.end.0 as i64, run.end.1, run.count);
    BURST - run.end.2
}

#[inline(always)]
fn dispatch(cells: &mut [i64], pointer: usize, base: i64, left: usize, run: &mut Run) {
    if left > 0
        && pointer < cells.len()
        && let Some(handler) = HANDLERS[cells[pointer] as usize % SLOTS]
    {
        handler(cells, pointer, base, left, run);
    } else {
        std::hint::cold_path();
        run.end = (pointer, base, left);
    }
}

/// The base is never negative here, so an address that wraps is outside the cells.
fn handle<const CODE: i64>(
    cells: &mut [i64],
    pointer: usize,
    mut base: i64,
    left: usize,
    run: &mut Run,
) {
    // Macros, as calls would make an unoptimised build several times slower.
    macro_rules! leave {
        () => {{
            std::hint::cold_path();
            run.end = (pointer, base, left);
            return;
        }};
    }
    macro_rules! cell {
        ($number:expr, $digit:literal) => {{
            let address = if const { CODE / $digit % 10 == 2 } {
                base.wrapping_add($number)
            } else {
                $number
            };
            if address as u64 >= cells.len() as u64 {
                leave!()
            }
            &mut cells[address as usize]
        }};
    }
    macro_rules! operand {
        ($number:expr, $digit:literal) => {
            if const { CODE / $digit % 10 == 1 } { $number } else { *cell!($number, $digit) }
        };
    }

    if pointer >= cells.len() || pointer + 3 >= cells.len() || cells[pointer] != CODE {
        leave!()
    }
    let (a, b, c) = (cells[pointer + 1], cells[pointer + 2], cells[pointer + 3]);
    let mut next = pointer + 2;
    match const { CODE % 100 } {
        1 | 2 | 7 | 8 => {
            let (a, b) = (operand!(a, 100), operand!(b, 1000));
            let (value, overflows) = match const { CODE % 100 } {
                1 => a.overflowing_add(b),
                2 => a.overflowing_mul(b),
                7 => ((a < b) as i64, false),
                _ => ((a == b) as i64, false),
            };
            if overflows {
                leave!()
            }
            *cell!(c, 10_000) = value;
            next = pointer + 4;
        }
        3 => {
            let cell = cell!(a, 100);
            let Some(value) = run.input.pop_front() else { leave!() };
            *cell = value;
        }
        4 => {
            run.outputs[run.count] = operand!(a, 100);
            run.count += 1;
            if run.count == run.outputs.len() {
                run.end = (next, base, left - 1);
                return;
            }
        }
        5 | 6 => {
            next = pointer + 3;
            if (operand!(a, 100) != 0) == const { CODE % 100 == 5 } {
                let target = operand!(b, 1000);
                if target as u64 >= cells.len() as u64 {
                    leave!()
                }
                // A call of its own keeps this a branch, which the processor can run ahead of.
                return dispatch(cells, target as usize, base, left - 1, run);
            }
        }
        _ => match base.wrapping_add(operand!(a, 100)) {
            moved @ 0.. => base = moved,
            _ => leave!(),
        },
    }
    dispatch(cells, next, base, left - 1, run);
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;
    use crate::puzzles::common::intcode::Stop;

    #[test]
    fn a_run_does_what_as_many_careful_steps_do() {
        let (rng, mut total) = (&mut Rng::new(1), 0);
        for _ in 0..3000 {
            let mut program = Vec::new();
            while program.len() < 60 {
                let (opcode, operands) =
                    [(1, 3), (2, 3), (3, 1), (4, 1), (5, 2), (6, 2), (7, 3), (8, 3), (9, 1)]
                        [rng.range(0..=8)];
                let modes = [100, 1000, 10_000].map(|digit| digit * rng.range(0..=2));
                program.push(opcode + modes[..operands].iter().sum::<i64>());
                for _ in 0..operands {
                    let odd = rng.pick(&[-1, 0, 1025, i64::MIN, i64::MAX]);
                    program.push(if rng.chance(8) { odd } else { rng.range(0..=125) });
                }
            }
            let mut machine = Machine::new(&program);
            machine.send_line("a");
            for _ in 0..8 {
                let (mut careful, mut outputs, mut count) = (machine.clone(), [0; 2], 0);
                let (steps, mut expected) = (run(&mut machine, &mut outputs, &mut count), vec![]);
                for _ in 0..steps {
                    if let Some(Stop::Output(value)) = careful.step(&mut 0).unwrap() {
                        expected.push(value);
                    }
                }
                assert!(machine == careful && outputs[..count] == expected, "{program:?}");
                total += steps;
                if machine.step(&mut 0).is_err() {
                    break;
                }
            }
        }
        assert!(total > 10_000);
    }
}
