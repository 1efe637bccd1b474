//! Random codes, rich in the keys whose ways pass the hole.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut codes = Vec::new();
    while codes.len() < scale.of(5).max(2) {
        let code @ [a, b, c] = [(); 3].map(|()| char::from(rng.pick(b"00112344567789")));
        // There are too few codes for a long list to have none twice.
        if a != b && b != c && (codes.len() >= 100 || !codes.contains(&code)) {
            codes.push(code);
        }
    }
    lines(codes.len(), |index| String::from_iter(codes[index]) + "A")
}
