//! Seeded mutations of valid text, for the tests of our parsers.
//!
//! `ADVENT_TEST_SEEDS=0..1000000` runs other seeds than the usual few.

use crate::toolkit::Rng;

const SPLINTERS: [&str; 16] = [
    "",
    " ",
    "\n",
    "é",
    "\u{0}",
    "\x1b",
    "0",
    "-1",
    "18446744073709551616",
    "<",
    "</",
    "\"",
    "[",
    "{",
    "}",
    "/",
];

/// Each of these is one of `originals` with a few cuts, repeats and splices.
pub fn mutations<'a>(originals: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let seeds = std::env::var("ADVENT_TEST_SEEDS").unwrap_or("0..2000".into());
    let (start, end) = seeds.split_once("..").unwrap();
    (start.parse().unwrap()..end.parse().unwrap()).map(|seed| {
        let rng = &mut Rng::new(seed);
        let mut text: Vec<char> = rng.pick(originals).chars().collect();
        for _ in 0..rng.range(1..=4) {
            let donor: Vec<char> =
                if rng.chance(50) { rng.pick(originals) } else { rng.pick(&SPLINTERS) }
                    .chars()
                    .collect();
            let mut span = |length: usize| {
                let start = if rng.chance(20) { 0 } else { rng.range(0..=length) };
                start..rng.range(start..=length.min(start + 24))
            };
            text.splice(span(text.len()), donor[span(donor.len())].to_vec());
        }
        text.into_iter().collect()
    })
}
