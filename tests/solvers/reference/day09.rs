//! Rope bridge: move every knot one step at a time.

use std::collections::HashSet;

use super::{STEPS, add};

pub fn solve(part: u8, input: &str) -> Option<usize> {
    let knots = if part == 1 { 2 } else { 10 };
    let mut rope = vec![(0, 0); knots];
    let mut visited = HashSet::from([(0, 0)]);
    for line in input.lines() {
        let (direction, count) = line.split_once(' ').unwrap();
        let step = STEPS["RDLU".find(direction).unwrap()];
        for _ in 0..count.parse::<u64>().unwrap() {
            rope[0] = add(rope[0], step);
            for knot in 1..knots {
                let gap = (rope[knot - 1].0 - rope[knot].0, rope[knot - 1].1 - rope[knot].1);
                if gap.0.abs() > 1 || gap.1.abs() > 1 {
                    rope[knot] = add(rope[knot], (gap.0.signum(), gap.1.signum()));
                }
            }
            visited.insert(rope[knots - 1]);
        }
    }
    Some(visited.len())
}
