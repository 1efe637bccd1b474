//! Part two with no search. Where each two pages of a list have a rule, a page's place in the order
//! is the number of pages that must precede it. The order so found is checked before it is trusted.

use advent_runner::Fast;
use itertools::Itertools;

use super::Queue;

pub fn solver() -> Fast<Queue<'static>> {
    Fast::parsed().part2(part2).on_request()
}

fn part2(queue: &Queue) -> Option<u128> {
    let middle = |pages: &[usize]| {
        let place = |&page: &usize| pages.iter().filter(|&&it| queue.precedes(it, page)).count();
        let sorted = pages.iter().copied().sorted_by_cached_key(place).collect_vec();
        let is_chain = sorted.is_sorted_by(|&first, &second| queue.precedes(first, second));
        (is_chain && queue.is_ordered(&sorted)).then(|| sorted[sorted.len() / 2])
    };
    let bad = queue.lists.iter().filter(|(_, pages)| !queue.is_ordered(pages));
    bad.map(|(_, pages)| Some(u128::from(queue.numbers[middle(pages)?]))).sum()
}
