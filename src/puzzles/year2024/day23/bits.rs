//! The largest clique, with the later neighbours of a name as the bits of one word.
//!
//! A clique grows by one candidate at a time, and stops when too few are left to matter. A network
//! in which a name has more later neighbours than a word has bits, or that takes long, goes to
//! the default.

use advent_runner::Result;

use super::{NAMES, Network, password};

const MAX_STEPS: usize = 1_000_000;

struct Search {
    /// The later neighbours of the first name.
    names: [usize; 64],
    /// For each of those, the earlier ones that it is linked to.
    links: [u64; 64],
    best: Vec<usize>,
    is_tied: bool,
    steps: usize,
}

pub fn part2(network: &Network) -> Result<String> {
    let mut search =
        Search { names: [0; 64], links: [0; 64], best: Vec::new(), is_tied: false, steps: 0 };
    for first in 0..NAMES {
        let count = usize::from(network.later_counts[first]);
        if count > 64 || search.steps > MAX_STEPS {
            return super::part2(network);
        }
        if count > 0 && count + 1 >= search.wanted() && search.gather(network, first) {
            search.grow(first, 0, u64::MAX >> (64 - count));
        }
    }
    if search.steps > MAX_STEPS {
        return super::part2(network);
    }
    password(search.best, search.is_tied)
}

impl Search {
    /// The least size that can change the outcome.
    fn wanted(&self) -> usize {
        self.best.len() + usize::from(self.is_tied)
    }

    /// Takes in the later neighbours of `first`, unless too many of them lack a link to matter.
    fn gather(&mut self, network: &Network, first: usize) -> bool {
        let count = usize::from(network.later_counts[first]);
        // Of each pair with no link one must be left out, and `apart` has no name in two pairs.
        let (mut apart, mut most) = (0_u64, count + 1);
        for (index, name) in network.later(first).enumerate() {
            let mut links = 0;
            for earlier in (0..index).rev() {
                links = links << 1 | u64::from(network.is_linked(name, self.names[earlier]));
            }
            (self.names[index], self.links[index]) = (name, links);
            let unlinked = !links & !apart & ((1 << index) - 1);
            if unlinked != 0 {
                apart |= 1 << index | 1 << unlinked.trailing_zeros();
                most -= 1;
                if most < self.wanted() {
                    return false;
                }
            }
        }
        true
    }

    /// Tries the cliques of `first`, `members` and some of `candidates`.
    fn grow(&mut self, first: usize, members: u64, mut candidates: u64) {
        let size = 1 + members.count_ones() as usize;
        self.steps += 1;
        if candidates == 0 && size >= self.wanted() {
            self.is_tied = size == self.best.len();
            self.best.clear();
            self.best.push(first);
            for index in (0..64).filter(|index| members >> index & 1 == 1) {
                self.best.push(self.names[index]);
            }
        }
        while candidates != 0
            && size + candidates.count_ones() as usize >= self.wanted()
            && self.steps <= MAX_STEPS
        {
            let last = candidates.ilog2();
            candidates ^= 1 << last;
            self.grow(first, members | 1 << last, candidates & self.links[last as usize]);
        }
    }
}
