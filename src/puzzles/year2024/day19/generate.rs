//! Towels among which one colour is rare at the end, and designs joined from them. Some designs
//! then get an ending that no towel has, which a search without memory finds out last.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut colours = ['w', 'u', 'b', 'r', 'g'];
    rng.shuffle(&mut colours);
    let ending = String::from_iter(&colours[..2]);
    let mut towels = colours.iter().map(char::to_string).collect_vec();
    towels.remove(1);
    while towels.len() < scale.of(447).clamp(14, 447) {
        let length = rng.pick(&[2, 2, 3, 3, 3, 3, 4, 5, 6, 7, 8]);
        let towel: String = (0..length).map(|_| rng.pick(&colours)).collect();
        if !towel.ends_with(&ending) && !towels.contains(&towel) {
            towels.push(towel);
        }
    }
    rng.shuffle(&mut towels);
    let designs = lines(scale.of(400).max(4), |_| {
        let (mut design, length) = (String::new(), rng.range(38..=51));
        while design.len() < length {
            design += &rng.pick(&towels);
        }
        if rng.chance(25) { design + &ending } else { design }
    });
    format!("{}\n\n{designs}", towels.join(", "))
}
