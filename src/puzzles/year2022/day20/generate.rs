//! Numbers of up to two laps either way, with repeats, whole laps and one zero.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
