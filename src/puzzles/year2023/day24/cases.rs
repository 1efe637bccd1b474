//! Hailstones placed backward from where a rock hits them. Some share a speed on one axis with the
//! rock, and some are parallel to the one before when seen from above.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;

use super::{HIGH, LOW, MAX_SPEED, MAX_STONES, Stone, meeting, parse, solve};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    const MIDDLE: i64 = 300_000_000_000_000;
    const AREA: [i128; 2] = [MIDDLE as i128 * 2 / 3, MIDDLE as i128 * 4 / 3];
    const LAST_HIT: i64 = 1_000_000_000_000;
    // The rock passes through the middle of the test area, and the stones start in and around it.
    let rock = [(); 3].map(|()| {
        let speed = rng.range(20..=300) * rng.pick(&[-1, 1]);
        (MIDDLE - speed * rng.range(LAST_HIT / 3..=LAST_HIT / 2), speed)
    });
    let mut earlier: Vec<Stone> = Vec::new();
    lines(scale.of(300).clamp(5, 30_000), |index| {
        loop {
            let time = rng.range(LAST_HIT / 20..=LAST_HIT);
            let mut velocity = earlier.last().map_or([0; 3], |stone| stone.velocity);
            let is_parallel = index > 2 && rng.chance(if index < 5 { 15 } else { 4 });
            for axis in if is_parallel { 2..3 } else { 0..3 } {
                let way =
                    rock[axis].0 + rock[axis].1 * time - rng.range(MIDDLE / 2..=MIDDLE * 3 / 2);
                let speed = (way / time).clamp(-999, 999);
                velocity[axis] = if speed == 0 { 1 } else { speed };
            }
            if index > 3 && rng.chance(3) {
                velocity[index % 3] = rock[index % 3].1;
            }
            let [x, y, z] =
                [0, 1, 2].map(|axis| rock[axis].0 + (rock[axis].1 - velocity[axis]) * time);
            let stone = Stone { position: [x, y, z], velocity };
            // Many solvers use only the first three, so those are never parallel. Past the real
            // size, comparing all pairs would take too long.
            let fits = |other: &Stone| {
                is_clear_cut(other, &stone, AREA) && (index > 2 || meeting(other, &stone)[2] != 0)
            };
            if x.min(y).min(z) > 0 && (index >= 300 || earlier.iter().all(fits)) {
                earlier.push(stone);
                return format!("{x}, {y}, {z} @ {}", velocity.iter().format(", "));
            }
        }
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~, +~, +~ @ +~, +~, +~")?;
    promises.usually(!input.contains("  "), "the numbers are not padded")?;
    let stones = parse(input)?;
    let is_plain = stones.iter().all(|Stone { position, velocity }| {
        position.iter().all(|at| (1..1 << 53).contains(at))
            && velocity.iter().all(|speed| (1..1000).contains(&speed.abs()))
    });
    let promise = "positions are positive and fit in 53 bits, and speeds are from 1 to 999";
    promises.usually(is_plain, promise)?;
    let area = [promises.param(&LOW), promises.param(&HIGH)].map(i128::from);
    if promises.part() == Part::One {
        let is_clear = stones.iter().array_combinations().all(|[a, b]| is_clear_cut(a, b, area));
        promises.usually(stones.len() >= 2, "there are at least two hailstones")?;
        let promise = "no paths lie on one line, or cross at a start or at the edge of the area";
        return promises.usually(is_clear, promise);
    }
    promises.usually(stones.len() >= 5, "there are at least five hailstones")?;
    let is_general = stones.iter().take(3).array_combinations().all(|[a, b]| meeting(a, b)[2] != 0);
    promises.usually(is_general, "none of the first three paths are parallel")?;
    let rock = solve(&stones)?;
    let times = stones.iter().map(|stone| whole_time(&rock, stone)).collect_vec();
    let are_whole = times.iter().all(Option::is_some) && times.iter().all_unique();
    promises.usually(are_whole, "each hailstone is hit at its own whole time after the throw")
}

/// Whether rounding, or a reading of the rules, cannot change the verdict on this pair.
fn is_clear_cut(a: &Stone, b: &Stone, [low, high]: [i128; 2]) -> bool {
    let ([time, other_time, scale], margin) = (meeting(a, b), (high - low) >> 40);
    let is_off_edges = [0, 1].into_iter().all(|axis| {
        let at = i128::from(a.position[axis]) * scale + i128::from(a.velocity[axis]) * time;
        [low, high].iter().all(|edge| (at - edge * scale).abs() > margin * scale)
    });
    time != 0 && other_time != 0 && (scale == 0 || is_off_edges)
}

/// When a `rock` that hits `stone` does so, if that is a whole time after the throw.
fn whole_time(rock: &[BigInt; 6], stone: &Stone) -> Option<BigInt> {
    let axis = (0..3).find(|&axis| rock[3 + axis] != stone.velocity[axis].into())?;
    let gain = &rock[3 + axis] - stone.velocity[axis];
    let (time, rest) = (stone.position[axis] - &rock[axis]).div_rem(&gain);
    (rest == BigInt::ZERO && time > BigInt::ZERO).then_some(time)
}

fn notes() -> String {
    format!(
        "The parameters `low` and `high` (2 and 4 times 10^14) bound the area. Paths on one line \
         do not cross, and a crossing at a start counts. Hailstones that are too few or too much \
         alike to fix one throw are an error. Speeds may be at most {MAX_SPEED}, and part 1 takes \
         at most {MAX_STONES} hailstones."
    )
}
