//! Three letters at first, then thirteen, then a marker and all of them.

use advent_runner::toolkit::Rng;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut letters: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut letters);
    let mut signal = String::new();
    for (kinds, length) in [(3, rng.range(1100..=1800_usize)), (13, rng.range(600..=1400))] {
        signal.extend((0..scale * length).map(|_: usize| rng.pick(&letters[..kinds])));
    }
    signal.extend(&letters[12..]);
    signal.extend((signal.len()..4095 * scale).map(|_| rng.pick(&letters)));
    signal + "\n"
}
