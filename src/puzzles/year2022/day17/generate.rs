//! Runs of one to four jets, left and right in turn.

use advent_runner::toolkit::Rng;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let runs =
        ['<', '>'].into_iter().cycle().flat_map(|jet| std::iter::repeat_n(jet, rng.range(1..=4)));
    runs.take(10_090 * scale + 1).chain(['\n']).collect()
}
