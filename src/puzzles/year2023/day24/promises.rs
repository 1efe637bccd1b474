//! Hailstones whose crossings floating point can judge, and enough of them to fix one throw.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{HIGH, LOW, Stone, parse, throw};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~, +~, +~ @ +~, +~, +~")?;
    promises.usually(!input.contains("  "), "the numbers are not padded")?;
    let stones = parse(input)?;
    let is_plain = stones.iter().all(|Stone { position, velocity }| {
        position.iter().all(|at| (1..1 << 53).contains(at))
            && velocity.iter().all(|speed| (1..1000).contains(&speed.abs()))
    });
    promises.usually(
        is_plain,
        "positions are positive and fit in 53 bits, and speeds are from 1 to 999",
    )?;
    let area = [promises.param(&LOW), promises.param(&HIGH)].map(i128::from);
    if promises.part() == Part::One {
        let is_clear = stones.iter().array_combinations().all(|[a, b]| is_clear_cut(a, b, area));
        promises.usually(stones.len() >= 2, "there are at least two hailstones")?;
        return promises.usually(
            is_clear,
            "no paths lie on one line, or cross at a start or at the edge of the area",
        );
    }
    promises.usually(stones.len() >= 5, "there are at least five hailstones")?;
    let is_general = stones.iter().take(3).array_combinations().all(|[a, b]| turn(a, b) != 0);
    promises.usually(is_general, "none of the first three paths are parallel")?;
    let rock = throw::solve(&stones)?;
    let times = stones.iter().map(|stone| throw::whole_time(&rock, stone)).collect_vec();
    promises.usually(
        times.iter().all(Option::is_some) && times.iter().all_unique(),
        "each hailstone is hit at its own whole time after the throw",
    )
}

/// The cross product of two velocities, seen from above.
pub fn turn(a: &Stone, b: &Stone) -> i128 {
    i128::from(a.velocity[0] * b.velocity[1] - a.velocity[1] * b.velocity[0])
}

/// Whether rounding, or a reading of the rules, cannot change the verdict on this pair.
pub fn is_clear_cut(a: &Stone, b: &Stone, [low, high]: [i128; 2]) -> bool {
    let [dx, dy] = [0, 1].map(|axis| i128::from(b.position[axis]) - i128::from(a.position[axis]));
    // The stones' times at the crossing, as fractions over `scale`.
    let [time, other_time] =
        [b, a].map(|stone| dx * i128::from(stone.velocity[1]) - dy * i128::from(stone.velocity[0]));
    let (scale, margin) = (turn(a, b), (high - low) >> 40);
    let is_off_edges = [0, 1].into_iter().all(|axis| {
        let at = i128::from(a.position[axis]) * scale + i128::from(a.velocity[axis]) * time;
        [low, high].iter().all(|edge| (at - edge * scale).abs() > margin * scale.abs())
    });
    time != 0 && other_time != 0 && (scale == 0 || is_off_edges)
}
