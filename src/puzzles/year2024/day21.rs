//! Keypad conundrum: the fewest presses that type a code through a chain of robots.
//!
//! Whenever an arm presses a key, all the arms behind it are on `A`. So the cost of going from one
//! key to another and pressing it depends only on the same costs one pad nearer to you. Those are
//! the weights for Dijkstra's search over the keys under an arm and under the arm that drives it.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::{Direction, Point, parse_lines};
use advent_runner::{Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra_reach;

/// Three keys a row, with a space for the hole.
const NUMBER_PAD: &[u8] = b"789456123 0A";
const ARROW_PAD: &[u8] = b" ^A<v>";
/// The keys of `ARROW_PAD`: its `A`, and its arrows in the order of `Direction::ALL`.
const PRESS: usize = 2;
const ARROWS: [usize; 4] = [5, 4, 3, 1];

pub fn solution() -> impl Solution {
    Solver::new(2024, 21, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

/// The digits before the `A`.
type Code = [u8; 3];
/// For each two keys of a pad, your presses to go from the first and press the second.
type Costs = [[u64; NUMBER_PAD.len()]; NUMBER_PAD.len()];
/// Finds the costs of a pad from those of the arrow pad that drives its arm.
type Method = fn(&[u8], &Costs) -> Costs;
/// The key under an arm, and the key under the arm that drives it.
type Arms = (usize, usize);

fn parse(input: &str) -> Result<Vec<Code>> {
    parse_lines(input, |line| {
        let mut digit = || line.symbol("a digit", |byte| byte.is_ascii_digit().then_some(byte));
        let code = [digit()?, digit()?, digit()?];
        line.expect("A")?;
        Ok(code)
    })
}

fn part1(codes: &[Code]) -> u128 {
    complexity(codes, Part::One, costs)
}

fn part2(codes: &[Code]) -> u128 {
    complexity(codes, Part::Two, costs)
}

fn key(pad: &[u8], label: u8) -> usize {
    pad.iter().position(|&key| key == label).expect("only keys of the pad are asked for")
}

fn place(key: usize) -> Point {
    Point::new(key as i32 % 3, key as i32 / 3)
}

/// The keys of the number pad that the arm stops on, with the `A` that it starts from.
fn stops(&[a, b, c]: &Code) -> [usize; 5] {
    [b'A', a, b, c, b'A'].map(|label| key(NUMBER_PAD, label))
}

/// For each key, the keys beside it, each with the arrow that leads there.
fn steps(pad: &[u8]) -> Vec<Vec<Arms>> {
    let step = |from: usize, way: Direction| {
        let Point { x, y } = place(from) + way;
        let to = usize::try_from(3 * y + x).ok().filter(|_| (0..3).contains(&x))?;
        (*pad.get(to)? != b' ').then_some((to, ARROWS[way as usize]))
    };
    let from_key = |from| Direction::ALL.into_iter().filter_map(|way| step(from, way)).collect();
    (0..pad.len()).map(from_key).collect()
}

/// The costs of a pad, from those of the arrow pad that drives its arm.
fn costs(pad: &[u8], driver: &Costs) -> Costs {
    let (steps, mut costs): (_, Costs) = (steps(pad), [[u64::MAX; _]; _]);
    let successors = |&(key, last): &Arms| {
        steps[key].iter().map(move |&(next, arrow)| ((next, arrow), driver[last][arrow]))
    };
    for from in (0..pad.len()).filter(|&from| pad[from] != b' ') {
        for reached in dijkstra_reach(&(from, PRESS), successors) {
            let (to, last) = reached.node;
            costs[from][to] = costs[from][to].min(reached.total_cost + driver[last][PRESS]);
        }
    }
    costs
}

/// The costs of the arrow pad that drives the arm over the number pad.
fn last_driver(part: Part, method: Method) -> Costs {
    let robots = if part == Part::One { 2 } else { 25 };
    (0..robots).fold([[1; _]; _], |driver, _| method(ARROW_PAD, &driver))
}

fn complexity(codes: &[Code], part: Part, method: Method) -> u128 {
    let costs = method(NUMBER_PAD, &last_driver(part, method));
    let of_code = |code: &Code| {
        let presses: u64 = stops(code).windows(2).map(|pair| costs[pair[0]][pair[1]]).sum();
        let number = code.iter().fold(0, |number, digit| 10 * number + u128::from(digit - b'0'));
        u128::from(presses) * number
    };
    codes.iter().map(of_code).sum()
}
