//! Numbers of up to two laps either way, with repeats, whole laps and one zero.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::MAX_LENGTH;
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut count = scale.of(5000).max(7);
    // A length that divides an offset would put the zero itself into the sum.
    while [2000_usize, 3000].iter().any(|offset| offset.is_multiple_of(count)) {
        count += 1;
    }
    let (lap, mut numbers) = (count as i64 - 1, Vec::new());
    while numbers.len() < count - 1 {
        let number = match rng.range(0..=count.min(100)) {
            0 => rng.pick(&[-2, -1, 1, 2]) * lap,
            1 | 2 if !numbers.is_empty() => rng.pick(&numbers),
            _ => rng.pick(&[-1, 1]) * rng.range(1..=2 * lap + 1),
        };
        numbers.push(number);
    }
    numbers.insert(rng.range(0..=count - 1), 0);
    lines(count, |index| numbers[index].to_string())
}

/// A ring of numbers, which the parser holds to one zero.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~")?;
    let numbers = super::parse(input)?.numbers;
    promises.usually(numbers.len() >= 3, "there are at least three numbers")?;
    let are_small = numbers.iter().all(|number| number.unsigned_abs() < 100_000);
    promises.usually(are_small, "a number has at most five digits")
}

fn notes() -> String {
    format!("There must be exactly one 0, among at most {MAX_LENGTH} numbers of 64 bits.")
}
