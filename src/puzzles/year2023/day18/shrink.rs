//! Takes a short cut past some corners, or brings the sides closer, in both readings of the plan.

use advent_runner::toolkit::{Direction, Point64, Rng};
use itertools::Itertools;

use super::{Move, parse};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::shrink::bite;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let plan = parse(input).ok()?;
    let dropped = if rng.chance(25) { 0 } else { 2 * bite(rng, plan.len().checked_sub(4)? / 2) };
    let (start, closer) = (rng.range(0..=plan.len() - dropped), rng.range(0..=3));
    let [plain, coloured] = [0, 1].map(|reading| {
        let mut at = Point64::ORIGIN;
        let corners = plan.iter().map(|line| {
            at += Point64::from(line[reading].0) * i64::from(line[reading].1);
            at
        });
        let mut corners = corners.collect_vec();
        if dropped > 0 {
            short_cut(&mut corners, start, dropped);
        }
        // A short cut may be too long for five hexadecimal digits.
        let mut sides = corners.iter().circular_tuple_windows();
        if reading == closer || sides.any(|(from, &to)| from.manhattan(to) > 0xf_ffff) {
            bring_closer(&mut corners);
        }
        corners.rotate_right(1);
        corners.iter().circular_tuple_windows().map(|(&from, &to)| between(from, to)).collect_vec()
    });
    Some(lines(plain.len(), |index| {
        let ((way, length), (digit, distance)) = (plain[index], coloured[index]);
        let letter = char::from(b"RDLU"[way as usize]);
        format!("{letter} {length} (#{distance:05x}{})", digit as usize)
    }))
}

/// Drops an even `count` of corners, and moves the one after them to keep the sides straight.
fn short_cut(corners: &mut Vec<Point64>, start: usize, count: usize) {
    corners.drain(start..start + count);
    let left = corners.len();
    let [before, moved, after] = [left - 1, 0, 1].map(|offset| (start + offset) % left);
    corners[moved] = match corners[moved].x == corners[after].x {
        true => Point64::new(corners[after].x, corners[before].y),
        false => Point64::new(corners[before].x, corners[after].y),
    };
}

fn bring_closer(corners: &mut [Point64]) {
    let xs = corners.iter().map(|at| at.x).sorted_unstable().dedup().collect_vec();
    let ys = corners.iter().map(|at| at.y).sorted_unstable().dedup().collect_vec();
    let place = |all: &[i64], at: i64| 2 * all.partition_point(|&other| other < at) as i64;
    corners.iter_mut().for_each(|at| *at = Point64::new(place(&xs, at.x), place(&ys, at.y)));
}

fn between(from: Point64, to: Point64) -> Move {
    let way = [to.x > from.x, to.y > from.y, to.x < from.x].iter().position(|&is_way| is_way);
    (Direction::ALL[way.unwrap_or(3)], from.manhattan(to) as u32)
}
