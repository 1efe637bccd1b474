//! Claw contraption: the cheapest presses of two buttons that land on a prize.
//!
//! Two equations in two unknowns have one solution unless the buttons are parallel. Then there is
//! one equation, whose whole solutions are evenly spaced, and the cheapest is at one end of them.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};
use num_integer::Integer;

const FAR: i128 = 10_000_000_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 13, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// Wide enough for products of 32-bit steps and 64-bit prizes.
type Vector = (i128, i128);
/// The steps of the two buttons, and the prize.
type Machine = [Vector; 3];

fn parse(input: &str) -> Result<Vec<Machine>> {
    let button = |text: &mut Scanner, lead: &str| -> Result<Vector> {
        text.is_done();
        let step = (text.integer_after::<u32>(lead)?, text.integer_after::<u32>(", Y+")?);
        text.end_line()?;
        Ok((step.0.into(), step.1.into()))
    };
    let (mut text, mut machines) = (Scanner::new(input), Vec::new());
    while !text.is_done() {
        let (a, b) = (button(&mut text, "Button A: X+")?, button(&mut text, "Button B: X+")?);
        text.is_done();
        let prize = (text.integer_after::<u64>("Prize: X=")?, text.integer_after::<u64>(", Y=")?);
        text.end_line()?;
        machines.push([a, b, (prize.0.into(), prize.1.into())]);
    }
    Ok(machines)
}

fn part1(machines: &[Machine]) -> i128 {
    machines.iter().filter_map(|&[a, b, prize]| cheapest(a, b, prize, 100)).sum()
}

fn part2(machines: &[Machine]) -> i128 {
    let cost = |&[a, b, (x, y)]: &Machine| cheapest(a, b, (x + FAR, y + FAR), x + y + 2 * FAR);
    machines.iter().filter_map(cost).sum()
}

fn cross(u: Vector, v: Vector) -> i128 {
    u.0 * v.1 - u.1 * v.0
}

/// The fewest tokens that win with at most `limit` presses of each button.
fn cheapest(a: Vector, b: Vector, prize: Vector, limit: i128) -> Option<i128> {
    let (determinant, for_a, for_b) = (cross(a, b), cross(prize, b), cross(a, prize));
    if determinant != 0 {
        Some(3 * presses(for_a, determinant, limit)? + presses(for_b, determinant, limit)?)
    } else if for_a == 0 && for_b == 0 {
        // No coordinate is negative, so x + y measures the way along the common line.
        cheapest_in_line(a.0 + a.1, b.0 + b.1, prize.0 + prize.1, limit)
    } else {
        None
    }
}

/// How many of `step` make `distance`, if that is a whole number from 0 to `limit`.
fn presses(distance: i128, step: i128, limit: i128) -> Option<i128> {
    let count = distance.checked_div(step).unwrap_or(0);
    (count * step == distance && (0..=limit).contains(&count)).then_some(count)
}

fn cheapest_in_line(a: i128, b: i128, prize: i128, limit: i128) -> Option<i128> {
    if a == 0 {
        return presses(prize, b, limit);
    }
    if b == 0 {
        return Some(3 * presses(prize, a, limit)?);
    }
    let bezout = a.extended_gcd(&b);
    let (solution, period) = (bezout.x * (prize / bezout.gcd), b / bezout.gcd);
    let (least, most) = (Integer::div_ceil(&(prize - limit * b), &a).max(0), limit.min(prize / a));
    let count = if a > 3 * b {
        most - (most - solution).rem_euclid(period)
    } else {
        least + (solution - least).rem_euclid(period)
    };
    if !(least..=most).contains(&count) {
        return None;
    }
    Some(3 * count + presses(prize - count * a, b, limit)?)
}
