//! One-time pad: hashes with a run of three digits that a later hash has five of.
//!
//! An index is judged once the thousand hashes after it are known. All that it needs of them is
//! where each digit last stood five in a row.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};

use super::keys;
use crate::puzzles::common::md5::lanes::BATCH;
use crate::puzzles::common::md5::{self, Hash, Stretch, digit};
use crate::puzzles::common::threads;

const STRETCH: Param<usize> = Param::new("stretch", 2016);
const MAX_STRETCH: usize = 25_000;
const MAX_INDEX: usize = 1_000_000;
const WINDOW: usize = 1000;
const KEYS: usize = 64;

pub fn solution() -> impl Solution {
    let solver = Solver::new(2016, 14, keys::parse).param(STRETCH);
    solver.part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

fn part1(salt: &str) -> Result<usize> {
    last_key(salt, 0, md5::stretch)
}

fn part2(salt: &str, params: &Params) -> Result<usize> {
    last_key(salt, params.get(&STRETCH), md5::stretch)
}

fn last_key(salt: &str, times: usize, stretch: Stretch) -> Result<usize> {
    if times > MAX_STRETCH {
        return Err(Error::new(format!("`stretch` is past the limit of {MAX_STRETCH}")));
    }
    let (mut triples, mut last_fives, mut keys) = (Vec::new(), [0; 16], 0);
    let mut completes_the_pad = |hash| {
        let (newest, threes) = (triples.len(), runs_of_three(hash));
        triples.push((threes != 0).then(|| digit(hash, threes.leading_zeros() / 4)));
        let mut fives = threes & threes << 8;
        while fives != 0 {
            last_fives[usize::from(digit(hash, 31 - fives.trailing_zeros() / 4))] = newest;
            fives &= fives - 1;
        }
        if let Some(index) = newest.checked_sub(WINDOW)
            && triples[index].is_some_and(|digit| last_fives[usize::from(digit)] > index)
        {
            keys += 1;
        }
        keys == KEYS
    };
    let batch = |batch: usize| {
        let first = |index| md5::hash(format!("{salt}{index}").as_bytes());
        let mut hashes = Vec::from_iter((batch * BATCH..(batch + 1) * BATCH).map(first));
        stretch(&mut hashes, times);
        hashes
    };
    let visit = &mut |hashes: Vec<Hash>| hashes.into_iter().any(&mut completes_the_pad);
    match threads::any(MAX_INDEX.div_ceil(BATCH), &batch, visit) {
        true => Ok(triples.len() - 1 - WINDOW),
        false => Err(Error::new(format!("the keys go past the limit of {MAX_INDEX} indexes"))),
    }
}

/// A bit in each digit that starts a run of three.
fn runs_of_three(hash: Hash) -> Hash {
    const ALL_BUT_LAST: Hash = (Hash::MAX / 15) << 4;
    let changes = hash ^ hash << 4;
    let pairs = !(changes | changes >> 1 | changes >> 2 | changes >> 3) & ALL_BUT_LAST;
    pairs & pairs << 4
}
