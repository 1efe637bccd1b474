//! Two players, whom the parser holds to the ring.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"Player 1 starting position: %\nPlayer 2 starting position: %\n")
}
