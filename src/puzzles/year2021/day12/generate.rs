//! Random passages, none between two big caves, with `start` and `end` on either side of the dash.
//! Routes multiply with every cave, so this input does not grow past real size.

use advent_runner::Part;
use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::{Caves, parse, weighted};
use crate::puzzles::common::generate::{first_solvable, lines, word};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let small = scale.side(8).clamp(2, 8);
    let (big, count) = (small.div_ceil(3), 3 * small);
    let wanted = if scale < Scale::REAL { 1..=200_000 } else { 70_000..=160_000 };
    let make = || {
        let mut words = (0..26 * 26).collect_vec();
        rng.shuffle(&mut words);
        let mut names = vec!["start".to_owned(), "end".to_owned()];
        names.extend(
            (0..small + big)
                .map(|cave| word(words[cave], 2, if cave < small { b'a' } else { b'A' })),
        );
        let mut passages = Vec::new();
        for to in 2..names.len() {
            passages.extend((0..to.min(2 + small)).map(|from| [from, to]));
        }
        rng.shuffle(&mut passages);
        lines(count, |index| {
            rng.shuffle(&mut passages[index]);
            passages[index].map(|cave| &names[cave][..]).join("-")
        })
    };
    first_solvable(make, |input| {
        let routes = parse(input).and_then(|map| weighted::routes(&Caves::new(&map)?, Part::Two));
        routes.is_ok_and(|routes| wanted.contains(&routes))
    })
}
