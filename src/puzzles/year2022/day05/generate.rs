//! Nine stacks, and moves that never empty one.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut heights = [3, 4, 5, 6, 7, 7, 8, 8, 8].map(|height| height * scale);
    rng.shuffle(&mut heights);
    let drawing = lines(8 * scale, |row| {
        let slot = |&height: &usize| match height + row >= 8 * scale {
            true => format!("[{}]", char::from(rng.range(b'A'..=b'Z'))),
            false => "   ".to_owned(),
        };
        heights.iter().map(slot).join(" ")
    });
    let moves = lines(500 * scale, |_| {
        let from = rng.pick(&(0..9).filter(|&stack| heights[stack] > 1).collect_vec());
        let (to, count) =
            ((from + rng.range(1..=8_usize)) % 9, rng.range(1..=(heights[from] - 1).min(30)));
        heights[from] -= count;
        heights[to] += count;
        format!("move {count} from {} to {}", from + 1, to + 1)
    });
    format!("{drawing}{}\n\n{moves}", (1..=9).map(|label| format!(" {label} ")).join(" "))
}
