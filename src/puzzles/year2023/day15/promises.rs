//! One line of steps with short labels and focal lengths of one digit.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    for step in input.strip_suffix('\n').unwrap_or(input).split(',') {
        form(promises, step, "[a-z]+(-|=[1-9])")?;
        let length = step.bytes().take_while(u8::is_ascii_lowercase).count();
        promises.usually((2..=6).contains(&length), "a label has from 2 to 6 letters")?;
    }
    Ok(())
}
