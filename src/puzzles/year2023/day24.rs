//! Never tell me the odds: paths of hailstones that cross, and the throw that hits them all.
//!
//! Part one compares fractions by their numerators, so nothing is rounded. Part two solves linear
//! equations in big integers. Each first tries narrower numbers, where it can tell that they do.

mod floats;
mod generate;
mod modular;
mod promises;
mod throw;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Param, Params, Part, Result, Solution, Solver};

const LOW: Param<i64> = Param::new("low", 200_000_000_000_000);
const HIGH: Param<i64> = Param::new("high", 400_000_000_000_000);

/// With positions of 64 bits, this keeps the products of part one within 128.
const MAX_SPEED: u64 = 1_000_000_000;
const MAX_STONES: usize = 30_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 24, parse)
        .param(LOW)
        .param(HIGH)
        .part1(floats::part1)
        .part2(modular::coordinate_sum)
        .variant(Part::One, "plain", part1)
        .variant(Part::Two, "plain", throw::coordinate_sum)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

struct Stone {
    position: [i64; 3],
    velocity: [i64; 3],
}

fn parse(input: &str) -> Result<Vec<Stone>> {
    let triple = |line: &mut Scanner| -> Result<[i64; 3]> {
        Ok([line.integer()?, line.integer_after(",")?, line.integer_after(",")?])
    };
    parse_lines(input, |line| {
        let position = triple(line)?;
        line.expect("@")?;
        let (source, velocity) = (line.rest(), triple(line)?);
        if velocity.iter().any(|speed| speed.unsigned_abs() > MAX_SPEED) {
            return Err(Error::at(source, format!("a speed is past the limit of {MAX_SPEED}")));
        }
        Ok(Stone { position, velocity })
    })
}

fn part1(stones: &[Stone], params: &Params) -> Result<usize> {
    if stones.len() > MAX_STONES {
        return Err(Error::new(format!("this input is past the limit of {MAX_STONES} hailstones")));
    }
    let (low, high) = (params.get(&LOW), params.get(&HIGH));
    Ok((0..stones.len()).map(|index| crossings(&stones[index], &stones[..index], low, high)).sum())
}

/// How many of the paths of `others` cross that of `stone` within the area.
fn crossings(stone: &Stone, others: &[Stone], low: i64, high: i64) -> usize {
    let flat = |&Stone { position: [x, y, _], velocity: [vx, vy, _] }: &Stone| {
        [x as i128, y as i128, vx as i128, vy as i128]
    };
    let ([x, y, vx, vy], low, high) = (flat(stone), i128::from(low), i128::from(high));
    let mut crossings = 0;
    for other in others {
        let [other_x, other_y, wx, wy] = flat(other);
        // Each stone's time at the crossing is a fraction over `scale`.
        let (dx, dy, scale) = (other_x - x, other_y - y, vx * wy - vy * wx);
        let (time, other_time) = (dx * wy - dy * wx, dx * vy - dy * vx);
        let (scale, time, other_time) =
            if scale < 0 { (-scale, -time, -other_time) } else { (scale, time, other_time) };
        if scale != 0 && time >= 0 && other_time >= 0 {
            let is_inside = |at: i128| low * scale <= at && at <= high * scale;
            let is_inside = is_inside(x * scale + vx * time) && is_inside(y * scale + vy * time);
            crossings += usize::from(is_inside);
        }
    }
    crossings
}
