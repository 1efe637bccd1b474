//! Small cuboids within part one's region, then large ones on a shell around it. The shell's area
//! follows the scale, so they overlap about as often at every size.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let (small, large) = (scale.of(20).clamp(3, 20), scale.of(400).max(4));
    // Even the smallest shell keeps its cuboids clear of the region.
    let radius = scale.side(800).max(350) as i64 * 100;
    lines(small + large, |index| {
        let ranges = if index < small {
            [(); 3].map(|()| {
                let first: i64 = rng.range(-50..=10);
                (first, (first + rng.range(40..=54)).min(50))
            })
        } else {
            on_shell(rng, radius, large < 40).map(|centre| {
                (centre - rng.range(1000..=19_000), centre + rng.range(1000..=19_000))
            })
        };
        let is_on = index == 0 || (small..small + large / 2).contains(&index) || rng.chance(55);
        let [x, y, z] = ranges.map(|(first, last)| format!("{first}..{last}"));
        format!("{} x={x},y={y},z={z}", if is_on { "on" } else { "off" })
    })
}

/// A few cuboids keep to one corner of the shell, or they would seldom meet.
fn on_shell(rng: &mut Rng, radius: i64, is_in_corner: bool) -> [i64; 3] {
    let direction = [(); 3].map(|()| 2 * rng.range(-500..=if is_in_corner { -1 } else { 499 }) + 1);
    let length = direction.iter().map(|part| part * part).sum::<i64>().isqrt();
    direction.map(|part| part * radius / length)
}
