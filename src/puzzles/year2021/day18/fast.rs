//! The sums of part two do not depend on each other, so the threads share out the left terms.

use advent_runner::Fast;

use super::{Number, largest_sum};
use crate::puzzles::common::threads;

pub(super) fn solver() -> Fast<Vec<Number>> {
    Fast::parsed().part2(|numbers: &[Number]| {
        let shares = threads::count();
        let largest = |share| largest_sum(numbers, |left| left % shares == share).ok();
        threads::map(shares, largest).into_iter().max()?
    })
}
