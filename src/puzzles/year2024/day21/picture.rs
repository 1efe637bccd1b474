//! The cheapest way of the arm over the number pad: a row for each code, and a pad for each key.

use advent_runner::toolkit::Point;
use advent_runner::{Colour, Mark, Part, Picture, Result};
use pathfinding::prelude::dijkstra;

use super::{Arms, Code, Costs, NUMBER_PAD, PRESS, last_driver, place, steps, stops};

const KEY: Mark = Mark::new('o', "key", Colour::Blue);
const HOLE: Mark = Mark::new('#', "hole", Colour::Grey);
const PRESSED: Mark = Mark::new('*', "key pressed", Colour::Green);
/// Later codes are left out, since the pads would be too small to read.
const MAX_CODES: usize = 20;

pub fn draw(codes: &[Code], part: Part, picture: &mut Picture) -> Result<()> {
    let (driver, mut legs) = (last_driver(part, super::costs), Vec::new());
    for (code, row) in codes.iter().take(MAX_CODES).zip(0..) {
        for (pair, column) in stops(code).windows(2).zip(0..) {
            legs.push((Point::new(4 * column, 5 * row), pair[0], pair[1]));
        }
    }
    for &(corner, ..) in &legs {
        for (key, &label) in NUMBER_PAD.iter().enumerate() {
            picture.mark(corner + place(key), if label == b' ' { HOLE } else { KEY });
        }
    }
    for (corner, from, to) in legs {
        picture.path(route(from, to, &driver).into_iter().map(|key| corner + place(key)));
        picture.mark(corner + place(to), PRESSED.drawn_as(NUMBER_PAD[to].into()));
        picture.frame();
    }
    Ok(())
}

/// The keys that the arm is over, from the first to the one that it presses.
fn route(from: usize, to: usize, driver: &Costs) -> Vec<usize> {
    let steps = steps(NUMBER_PAD);
    let successors = |&(key, last): &Arms| {
        let choices = steps[key].iter().copied().chain((key == to).then_some((to, PRESS)));
        choices.map(move |(next, arrow)| ((next, arrow), driver[last][arrow]))
    };
    let (arms, _) = dijkstra(&(from, PRESS), successors, |&arms| arms == (to, PRESS))
        .expect("all keys are joined");
    let mut keys: Vec<usize> = arms.into_iter().map(|(key, _)| key).collect();
    keys.dedup();
    keys
}
