//! Both parts need only the placed scanners, so those are placed once for the two of them.

use advent_runner::Fast;

use super::{View, assemble, count_beacons, greatest_distance, parse};

pub(super) fn solver() -> Fast<Vec<View>> {
    Fast::reading(|input| assemble(&parse(input).ok()?).ok())
        .part1(|views: &[View]| Some(count_beacons(views)))
        .part2(greatest_distance)
}
