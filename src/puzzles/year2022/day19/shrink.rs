//! Keeps some of the blueprints, and numbers them again.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut costs = input.lines().filter_map(|line| Some(line.split_once(':')?.1)).collect_vec();
    let most = Some(costs.len() - 1).filter(|&most| most > 0)?;
    let count = rng.pick(&[1, 2, most.div_ceil(2), most]).min(most);
    while costs.len() > count {
        costs.remove(rng.range(0..=costs.len() - 1));
    }
    Some(lines(count, |index| format!("Blueprint {}:{}", index + 1, costs[index])))
}
