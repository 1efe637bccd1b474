//! Towers whose top never repeats, because rocks fall down a well that deepens for ever.
//!
//! No finite state comes round again there, so this goes by the record of landings instead. It
//! accepts a period only if that has held for the last three quarters of a long record, many times
//! over, and if no well is filling faster than the tower grows, which would end the pattern later.

use advent_runner::{Error, Result};

use super::{Jet, Shaft, extrapolate};

pub const MAX_ROWS_FALLEN: usize = 1_500_000_000;
pub const MAX_ROCKS: usize = 1 << 24;
pub const MIN_REPEATS: usize = 6;

pub fn height(jets: &[Jet]) -> Result<u64> {
    // A pattern that is written out many times would make the landings' period as many times longer.
    let pattern = shortest_period(jets);
    let jets = if jets.len().is_multiple_of(pattern) { &jets[..pattern] } else { jets };
    let (mut shaft, mut heights, mut landings) = (Shaft::after(0, jets), vec![0], Vec::new());
    let (mut falls, mut fallen, mut next_check) = (Vec::new(), 0, 8192);
    while fallen < MAX_ROWS_FALLEN && landings.len() < MAX_ROCKS {
        let before = shaft.height;
        let (row, cells) = shaft.drop_rock(jets);
        heights.push(shaft.height);
        landings.push((shaft.next_jet, cells, shaft.height - before));
        falls.push(before + 1 - row);
        fallen += before + 1 - row;
        if landings.len() == next_check {
            let (recent, falls) = (&landings[next_check / 4..], &falls[next_check / 4..]);
            let period = shortest_period(recent);
            if period * MIN_REPEATS <= recent.len() && no_well_fills(falls, period) {
                return Ok(extrapolate(&heights, period));
            }
            next_check *= 2;
        }
    }
    let rocks = landings.len();
    Err(Error::new(format!("the tower does not repeat within the limit, after {rocks} rocks")))
}

/// The length less the longest border, as Knuth, Morris and Pratt find it.
fn shortest_period<T: PartialEq>(items: &[T]) -> usize {
    let mut borders = vec![0; items.len()];
    for index in 1..items.len() {
        let mut border = borders[index - 1];
        while border > 0 && items[index] != items[border] {
            border = borders[border - 1];
        }
        borders[index] = border + usize::from(items[index] == items[border]);
    }
    items.len() - borders[items.len() - 1]
}

/// Whether each rock falls at least as far as its like did one period before.
fn no_well_fills(falls: &[usize], period: usize) -> bool {
    falls.iter().zip(&falls[period..]).all(|(earlier, later)| earlier <= later)
}
