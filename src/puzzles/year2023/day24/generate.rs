//! Hailstones placed backward from where a rock hits them. Some share a speed on one axis with the
//! rock, and some are parallel to the one before when seen from above.

use advent_runner::toolkit::{Rng, Scale};

use super::Stone;
use super::promises::{is_clear_cut, turn};
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
                is_clear_cut(other, &stone, AREA) && (index > 2 || turn(other, &stone) != 0)
            };
            if x.min(y).min(z) > 0 && (index >= 300 || earlier.iter().all(fits)) {
                earlier.push(stone);
                return format!(
                    "{x}, {y}, {z} @ {}, {}, {}",
                    velocity[0], velocity[1], velocity[2]
                );
            }
        }
    })
}
