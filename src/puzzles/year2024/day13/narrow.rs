//! With steps of 16 bits and prizes of 32, all the products fit 64 bits.

use advent_runner::Fast;

use super::{FAR, cheapest};
use crate::puzzles::common::digits::two_digits;
use crate::puzzles::common::exact::Exact;

/// The steps of the two buttons, and the prize, each as x and y.
type Machines = Vec<[u32; 6]>;

pub fn shortcut() -> Fast<Machines> {
    Fast::reading(read)
        .part1(|machines: &Machines| Some(tokens(machines, 0, Some(100))))
        .part2(|machines: &Machines| Some(tokens(machines, FAR as i64, None)))
}

fn read(input: &str) -> Option<Machines> {
    let (mut text, mut machines) = (Exact::new(input), Vec::with_capacity(input.len() / 60));
    while !text.is_done() {
        text.expect(b"Button A: X+")?;
        let (ax, ay) = steps(&mut text)?;
        text.expect(b"Button B: X+")?;
        let (bx, by) = steps(&mut text)?;
        text.expect(b"Prize: X=")?;
        let x = text.number()?;
        text.expect(b", Y=")?;
        machines.push([ax, ay, bx, by, x, text.number()?]);
        text.expect(b"\n")?;
        text.eat(b"\n");
    }
    Some(machines)
}

#[inline]
fn steps(text: &mut Exact) -> Option<(u32, u32)> {
    let x = two_digits(text, b',')?;
    text.expect(b" Y+")?;
    Some((x.into(), two_digits(text, b'\n')?.into()))
}

fn tokens(machines: &Machines, offset: i64, limit: Option<i64>) -> i128 {
    let mut sum = 0;
    for &[ax, ay, bx, by, x, y] in machines {
        let (ax, ay, bx, by) = (ax as i64, ay as i64, bx as i64, by as i64);
        let (x, y) = (x as i64 + offset, y as i64 + offset);
        let (determinant, most) = (ax * by - ay * bx, limit.unwrap_or(x + y));
        if determinant == 0 {
            let wide = |x: i64, y: i64| (x as i128, y as i128);
            sum +=
                cheapest(wide(ax, ay), wide(bx, by), wide(x, y), Some(most as i128)).unwrap_or(0);
            continue;
        }
        let (for_a, for_b) = (x * by - y * bx, ax * y - ay * x);
        if for_a % determinant == 0 && for_b % determinant == 0 {
            let (a, b) = (for_a / determinant, for_b / determinant);
            if a.min(b) >= 0 && a.max(b) <= most {
                sum += (3 * a + b) as i128;
            }
        }
    }
    sum
}
