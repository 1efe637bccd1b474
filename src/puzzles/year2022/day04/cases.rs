//! Ranges of the sections 1 to 99, whose ends often meet or miss by one.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(1000).max(4), |_| {
        let mut ends: Vec<i32> = vec![rng.range(1..=99)];
        while ends.len() < 4 {
            let near = rng.pick(&ends) + rng.pick(&[-1, 0, 0, 1]);
            ends.push(if rng.chance(40) { near.clamp(1, 99) } else { rng.range(1..=99) });
        }
        rng.shuffle(&mut ends);
        let range = |a: i32, b: i32| format!("{}-{}", a.min(b), a.max(b));
        format!("{},{}", range(ends[0], ends[1]), range(ends[2], ends[3]))
    })
}

/// Pairs of ranges, which the parser holds to their order.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%-%,%-%")?;
    let mut ranges = super::parse(input)?.into_iter().flatten();
    let are_small = ranges.all(|(start, end)| start >= 1 && end <= 99);
    promises.usually(are_small, "sections are from 1 to 99")
}

fn notes() -> String {
    "A number has at most 64 bits.".into()
}
