//! The same costs without a search. Repeating an arrow is the cheapest press there is, so the best
//! way has at most one bend.

use advent_runner::toolkit::Point;
use advent_runner::{Fast, Part};

use super::{ARROWS, Code, Costs, PRESS, complexity, key, place};

pub fn solver() -> Fast<Vec<Code>> {
    let part = |part| move |codes: &[Code]| Some(complexity(codes, part, costs));
    Fast::parsed().part1(part(Part::One)).part2(part(Part::Two)).on_request()
}

fn costs(pad: &[u8], driver: &Costs) -> Costs {
    let (hole, mut costs): (_, Costs) = (place(key(pad, b' ')), [[u64::MAX; _]; _]);
    for (from, to) in itertools::iproduct!(0..pad.len(), 0..pad.len()) {
        costs[from][to] = press(place(from), place(to), hole, driver);
    }
    costs
}

/// The cost of moving an arm between two keys and pressing.
fn press(from: Point, to: Point, hole: Point, driver: &Costs) -> u64 {
    let [right, down, left, up] = ARROWS;
    let across = (if to.x < from.x { left } else { right }, from.x.abs_diff(to.x));
    let along = (if to.y < from.y { up } else { down }, from.y.abs_diff(to.y));
    let cost = |bend: Point, legs: [(usize, u32); 2]| {
        let (mut at, mut cost) = (PRESS, 0);
        for (arrow, count) in legs.into_iter().filter(|&(_, count)| count > 0) {
            (at, cost) = (arrow, cost + driver[at][arrow] + u64::from(count) - 1);
        }
        if bend == hole { u64::MAX } else { cost + driver[at][PRESS] }
    };
    cost(Point::new(to.x, from.y), [across, along])
        .min(cost(Point::new(from.x, to.y), [along, across]))
}
