//! Five-digit numbers, a few of which recur in both columns.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let common: Vec<u32> = (0..=scale.of(40)).map(|_| rng.range(10_000..=99_999)).collect();
    let count = scale.of(1000).max(5);
    let mut number =
        |percent| if rng.chance(percent) { rng.pick(&common) } else { rng.range(10_000..=99_999) };
    lines(count, |_| format!("{}   {}", number(if count < 100 { 40 } else { 5 }), number(50)))
}

/// Two columns, three spaces apart.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%   %")?;
    let rows = super::parse(input)?;
    promises.usually(rows.len() >= 2, "there are at least two lines")?;
    let is_in_range = rows.iter().all(|&(a, b)| a.min(b) >= 1 && a.max(b) <= 99_999);
    promises.usually(is_in_range, "numbers are from 1 to 99999")
}
