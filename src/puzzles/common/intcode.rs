//! The Intcode machine of 2019. It stops at each output and whenever it lacks input.
//!
//! The program and the cells soon after it are an array. Cells beyond are kept by their address, so
//! that a distant one costs no more than a near one. Most instructions are run by `quick`, which
//! leaves whatever is unusual to the careful `step` here.

mod quick;

use std::collections::VecDeque;
use std::fmt::Display;

use advent_runner::{Error, Result};
use rustc_hash::FxHashMap;

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::{list, only_line};

pub const MAX_STEPS: usize = 50_000_000;
/// The steps that a stop or a write to a distant cell counts as. That bounds the memory of the
/// machine, and of whatever keeps its outputs.
pub const DEAR_STEP: usize = 16;
/// How far the array may grow past the program.
const NEAR_CELLS: usize = 8192;
/// How much it grows at a time.
const SPARE_CELLS: usize = 64;
/// The steps between two looks for an endless loop. A short program gets fewer, as day 2 may have to
/// find thousands of such loops on one budget.
const STRETCH: usize = 16_384;

pub fn budget() -> Budget {
    Budget::new(MAX_STEPS, "Intcode steps")
}

pub fn parse(input: &str) -> Result<Machine> {
    Ok(Machine::new(&only_line(input, list)?))
}

/// What a program may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// What there is before day 9: no base, and no cells but the program's own.
    Early,
    /// No distant cells, as in real programs.
    Near,
    Full,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Output(i64),
    Waiting,
    Halted,
}

#[derive(Clone, PartialEq)]
pub struct Machine {
    pointer: i64,
    base: i64,
    near: Box<[i64]>,
    distant: FxHashMap<i64, i64>,
    input: VecDeque<i64>,
    /// The length of the program.
    length: usize,
    dialect: Dialect,
}

impl Machine {
    pub fn new(program: &[i64]) -> Self {
        let (near, length) = ([program, &[0; SPARE_CELLS]].concat().into(), program.len());
        let (distant, input) = Default::default();
        Self { pointer: 0, base: 0, near, distant, input, length, dialect: Dialect::Full }
    }

    /// A machine that has not run yet, for which anything outside `dialect` is an error.
    pub fn confined(self, dialect: Dialect) -> Self {
        Self { near: self.near[..self.length].into(), dialect, ..self }
    }

    /// A clone that is paid for by its size.
    pub fn copy(&self, budget: &mut Budget) -> Result<Self> {
        budget.spend(self.near.len() / 32 + self.distant.len())?;
        Ok(self.clone())
    }

    /// The cells of the program, as they are now.
    pub fn program(&mut self) -> &mut [i64] {
        &mut self.near[..self.length]
    }

    pub fn send(&mut self, value: i64) {
        self.input.push_back(value);
    }

    pub fn send_line(&mut self, line: &str) {
        line.bytes().chain([b'\n']).for_each(|byte| self.send(byte.into()));
    }

    pub fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    /// Runs to the next stop. A machine that has halted stays so.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Stop> {
        Ok(self.fill(&mut [0], budget)?.1)
    }

    /// Runs on past each output until `outputs`, which must not be empty, is full. Gives the number
    /// of outputs and the last stop.
    pub fn fill(&mut self, outputs: &mut [i64], budget: &mut Budget) -> Result<(usize, Stop)> {
        // As in Brent's method, a loop shows as the state after an earlier stretch of steps.
        let (mut kept, mut stretches, mut count) = (None, 0_usize, 0);
        loop {
            let stretch = STRETCH.min(4 * self.near.len()) + self.near.len() + self.distant.len();
            let mut steps = 0;
            while steps < stretch {
                steps += quick::run(self, outputs, &mut count);
                if count < outputs.len() {
                    match self.step(&mut steps)? {
                        None => {}
                        Some(Stop::Output(value)) => (outputs[count], count) = (value, count + 1),
                        Some(stop) => {
                            budget.spend(steps + DEAR_STEP * (count + 1))?;
                            return Ok((count, stop));
                        }
                    }
                }
                if count == outputs.len() {
                    budget.spend(steps + DEAR_STEP * count)?;
                    return Ok((count, Stop::Output(outputs[count - 1])));
                }
            }
            budget.spend(steps)?;
            if kept.as_ref().is_some_and(|(before, state)| *before == count && state == self) {
                return Err(self.fault("is in an endless loop"));
            }
            stretches += 1;
            if stretches.is_power_of_two() {
                kept = Some((count, self.clone()));
            }
        }
    }

    /// The next output, which must come before the program halts or lacks input.
    pub fn output(&mut self, budget: &mut Budget) -> Result<i64> {
        match self.run(budget)? {
            Stop::Output(value) => Ok(value),
            stop => Err(self.lacks_output(stop)),
        }
    }

    /// The outputs until the program lacks input or halts, and which of those it does.
    pub fn outputs(&mut self, budget: &mut Budget) -> Result<(Vec<i64>, Stop)> {
        let mut outputs = Vec::new();
        self.append_outputs(&mut outputs, budget).map(|stop| (outputs, stop))
    }

    /// The same, for a caller that asks often and keeps one list.
    pub fn append_outputs(&mut self, outputs: &mut Vec<i64>, budget: &mut Budget) -> Result<Stop> {
        let mut some = [0; 32];
        loop {
            let (count, stop) = self.fill(&mut some, budget)?;
            outputs.extend_from_slice(&some[..count]);
            if count < some.len() {
                return Ok(stop);
            }
        }
    }

    /// The same in place of what `outputs` holds, where they must come in whole groups of `size`.
    #[inline]
    pub fn groups(
        &mut self,
        size: usize,
        outputs: &mut Vec<i64>,
        budget: &mut Budget,
    ) -> Result<Stop> {
        outputs.clear();
        let stop = self.append_outputs(outputs, budget)?;
        if outputs.len().is_multiple_of(size) { Ok(stop) } else { Err(self.lacks_output(stop)) }
    }

    /// The outputs until the program halts, which it must do with the input that it has.
    pub fn finish(&mut self, budget: &mut Budget) -> Result<Vec<i64>> {
        match self.outputs(budget)? {
            (outputs, Stop::Halted) => Ok(outputs),
            _ => Err(self.fault("wants more input than there is")),
        }
    }

    #[inline(always)]
    fn step(&mut self, steps: &mut usize) -> Result<Option<Stop>> {
        let code = self.read(self.pointer)?;
        *steps += 1;
        let (length, stop) = match code % 100 {
            opcode @ (1 | 2 | 7 | 8) => {
                let (a, b) = (self.operand(1, code / 100)?, self.operand(2, code / 1000)?);
                let value = match opcode {
                    1 => a.checked_add(b),
                    2 => a.checked_mul(b),
                    7 => Some((a < b) as i64),
                    _ => Some((a == b) as i64),
                };
                let Some(value) = value else { return Err(self.overflow()) };
                self.write(self.address(3, code / 10_000)?, value, steps)?;
                (4, None)
            }
            3 => {
                let Some(value) = self.input.pop_front() else { return Ok(Some(Stop::Waiting)) };
                self.write(self.address(1, code / 100)?, value, steps)?;
                (2, None)
            }
            4 => (2, Some(Stop::Output(self.operand(1, code / 100)?))),
            opcode @ (5 | 6) => {
                if (self.operand(1, code / 100)? != 0) == (opcode == 5) {
                    self.pointer = self.operand(2, code / 1000)?;
                    return Ok(None);
                }
                (3, None)
            }
            9 if self.dialect != Dialect::Early => {
                self.base = self.based(self.operand(1, code / 100)?)?;
                (2, None)
            }
            99 => return Ok(Some(Stop::Halted)),
            _ => return Err(self.unknown("opcode", code)),
        };
        self.pointer = self.pointer.wrapping_add(length);
        Ok(stop)
    }

    /// The value of the operand at `place`, whose mode is the last digit of `modes`.
    #[inline(always)]
    fn operand(&self, place: i64, modes: i64) -> Result<i64> {
        match modes % 10 {
            1 => self.read(self.pointer.wrapping_add(place)),
            _ => self.read(self.address(place, modes)?),
        }
    }

    #[inline(always)]
    fn address(&self, place: i64, modes: i64) -> Result<i64> {
        let number = self.read(self.pointer.wrapping_add(place));
        match (modes % 10, self.dialect) {
            (0, _) => number,
            (2, Dialect::Near | Dialect::Full) => self.based(number?),
            (mode, _) => Err(self.unknown("mode of an address", mode)),
        }
    }

    #[inline(always)]
    fn based(&self, offset: i64) -> Result<i64> {
        self.base.checked_add(offset).ok_or_else(|| self.overflow())
    }

    #[inline(always)]
    fn read(&self, address: i64) -> Result<i64> {
        // A negative address converts to a huge one.
        match (address as u64) < self.near.len() as u64 {
            true => Ok(self.near[address as usize]),
            false => self.read_beyond(address),
        }
    }

    #[inline(always)]
    fn write(&mut self, address: i64, value: i64, steps: &mut usize) -> Result<()> {
        if (address as u64) < self.near.len() as u64 {
            self.near[address as usize] = value;
            return Ok(());
        }
        *steps += DEAR_STEP;
        self.write_beyond(address, value)
    }

    #[cold]
    fn read_beyond(&self, address: i64) -> Result<i64> {
        let last = match self.dialect {
            Dialect::Early => -1,
            Dialect::Near => (self.length + NEAR_CELLS) as i64 - 1,
            Dialect::Full => i64::MAX,
        };
        if !(0..=last).contains(&address) {
            return Err(self.fault(format!("uses the address {address}, outside the memory")));
        }
        Ok(self.distant.get(&address).copied().unwrap_or(0))
    }

    #[cold]
    fn write_beyond(&mut self, address: i64, value: i64) -> Result<()> {
        self.read_beyond(address)?;
        let most = self.length + NEAR_CELLS;
        if address < most as i64 {
            let mut near = std::mem::take(&mut self.near).into_vec();
            near.resize(most.min(address as usize + SPARE_CELLS), 0);
            near[address as usize] = value;
            self.near = near.into();
        } else {
            self.distant.insert(address, value);
        }
        Ok(())
    }

    #[cold]
    fn lacks_output(&self, stop: Stop) -> Error {
        let what = if stop == Stop::Halted { "halts" } else { "wants input" };
        self.fault(format!("{what} where an output is due"))
    }

    #[cold]
    fn unknown(&self, what: &str, number: i64) -> Error {
        self.fault(format!("has {number}, which is no {what}"))
    }

    #[cold]
    fn overflow(&self) -> Error {
        self.fault("makes a number past the limit of 64 bits")
    }

    #[cold]
    fn fault(&self, what: impl Display) -> Error {
        Error::new(format!("at address {} the program {what}", self.pointer))
    }
}

/// Outputs as text, with `?` for any that is not ASCII.
pub fn text(outputs: &[i64]) -> String {
    let symbol = |&value| if (0..128).contains(&value) { char::from(value as u8) } else { '?' };
    outputs.iter().map(symbol).collect()
}

/// The last output if it is not ASCII, which is how a program that prints text gives its result.
pub fn result(outputs: &[i64]) -> Option<i64> {
    outputs.last().copied().filter(|value| !(0..128).contains(value))
}
