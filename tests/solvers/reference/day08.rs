//! Tree house: look outward from every tree in all four directions.

use std::collections::HashMap;

use super::{Point, STEPS, add, cells};

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let trees: HashMap<Point, char> = cells(input).collect();
    let views = trees.keys().map(|&tree| STEPS.map(|step| look(&trees, tree, step)));
    if part == 1 {
        Some(views.filter(|views| views.iter().any(|view| view.is_clear)).count() as u64)
    } else {
        views.map(|views| views.iter().map(|view| view.distance).product()).max()
    }
}

struct View {
    distance: u64,
    is_clear: bool,
}

fn look(trees: &HashMap<Point, char>, from: Point, step: Point) -> View {
    let own_height = trees[&from];
    let mut at = add(from, step);
    let mut distance = 0;
    while let Some(&height) = trees.get(&at) {
        distance += 1;
        if height >= own_height {
            return View { distance, is_clear: false };
        }
        at = add(at, step);
    }
    View { distance, is_clear: true }
}
