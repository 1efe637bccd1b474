//! Plutonian pebbles: how many stones there are after each has changed and split many times.
//!
//! Order does not matter and few values occur. A value gets an index when it is first seen and its
//! successors are found once, which keeps hashing out of the rounds. What a stone becomes in some
//! rounds is then the sum of what its successors become in one fewer.

mod generate;
mod promises;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::{FxBuildHasher, FxHashMap};

const MAX_STONES: usize = 20_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 11, parse)
        .part1(|stones: &[u64]| count_after(stones, 25))
        .part2(|stones: &[u64]| count_after(stones, 75))
        .scaled_generator(generate::input)
        .promises(promises::check)
}

fn parse(input: &str) -> Result<Vec<u64>> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let mut stones = vec![text.integer()?];
    while !text.at_line_end() {
        if stones.len() == MAX_STONES {
            return Err(Error::at(text.rest(), format!("there are more than {MAX_STONES} stones")));
        }
        stones.push(text.integer()?);
    }
    if text.is_done() { Ok(stones) } else { Err(text.expected("only one line")) }
}

/// The second successor of a value that does not split. It counts for no stone.
const NOTHING: u32 = 0;

struct Values {
    list: Vec<u128>,
    indices: FxHashMap<u128, u32>,
}

impl Values {
    fn index(&mut self, value: u128) -> u32 {
        *self.indices.entry(value).or_insert_with(|| {
            self.list.push(value);
            self.list.len() as u32 - 1
        })
    }

    /// A value is multiplied at most twice before it splits, so none from 64 bits outgrows 128.
    fn successors(&mut self, value: u128) -> [u32; 2] {
        let narrow = u64::try_from(value);
        match narrow.map_or_else(|_| value.checked_ilog10(), u64::checked_ilog10) {
            None => [self.index(1), NOTHING],
            Some(log) if log % 2 == 0 => [self.index(value * 2024), NOTHING],
            Some(log) => {
                let half = u128::from(10_u64.pow(log.div_ceil(2)));
                let left = value / half;
                [self.index(left), self.index(value - left * half)]
            }
        }
    }
}

/// By the digits that its values can have, no stone becomes 2^52 in 75 rounds.
fn count_after(stones: &[u64], rounds: usize) -> u128 {
    let indices = FxHashMap::with_capacity_and_hasher(64 * rounds, FxBuildHasher);
    let (mut values, mut successors) = (Values { list: vec![0], indices }, vec![[NOTHING; 2]]);
    let stones: Vec<_> = stones.iter().map(|&stone| values.index(stone.into())).collect();
    // How many values have been seen as each round starts.
    let mut seen = Vec::new();
    for _ in 0..rounds {
        seen.push(values.list.len());
        for index in successors.len()..values.list.len() {
            successors.push(values.successors(values.list[index]));
        }
    }
    let mut counts = vec![1_u64; values.list.len()];
    counts[NOTHING as usize] = 0;
    let mut earlier = counts.clone();
    while let Some(seen) = seen.pop() {
        let (from, to, successors) = (&counts[..], &mut earlier[..seen], &successors[..seen]);
        let mut index = 0;
        while index < seen {
            let [left, right] = successors[index];
            to[index] = from[left as usize] + from[right as usize];
            index += 1;
        }
        std::mem::swap(&mut counts, &mut earlier);
    }
    stones.iter().map(|&stone| u128::from(counts[stone as usize])).sum()
}
