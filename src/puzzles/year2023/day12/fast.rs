//! The same counts for short rows, in 64 bits and without branches or allocation.
//!
//! Each run also skips the slack that the runs before it cannot do without, where every count is
//! zero. Counts are only ever added, so none has wrapped if none has its top bit set.

use std::hint::select_unpredictable;

use advent_runner::Fast;

use super::Row;
use crate::puzzles::common::threads;

const CELLS: usize = 128;
const ROWS_A_TASK: usize = 100;

pub fn solver() -> Fast<Vec<Row<'static>>> {
    Fast::parsed().part1(|rows: &[Row]| total(rows, 1)).part2(part2)
}

fn part2(rows: &[Row]) -> Option<u128> {
    let shares: Vec<&[Row]> = rows.chunks(ROWS_A_TASK).collect();
    threads::map(shares.len(), |task| total(shares[task], 5)).into_iter().sum()
}

fn total(rows: &[Row], copies: usize) -> Option<u128> {
    // For each cell: all ones if it can be a gap, and if so the longest run that can end before it.
    let (mut can_be_gap, mut room) = ([0_u64; CELLS], [0_u32; CELLS]);
    let (mut ways, mut total, mut all_bits) = ([0_u64; CELLS], 0, 0);
    for Row { pattern, runs } in rows {
        let period = Some(pattern.len() + 1).filter(|period| period * copies <= CELLS)?;
        let packed: u64 = runs.iter().map(|&run| u64::from(run) + 1).sum();
        let slack = (period as u64).checked_sub(packed)? as usize * copies;
        let (mut at, mut length) = (0, 0);
        for _ in 0..copies {
            for cell in pattern.bytes().chain([b'?']) {
                let mask = u64::from(cell == b'#').wrapping_sub(1);
                (can_be_gap[at], room[at]) = (mask, length & mask as u32);
                (at, length) = (at + 1, select_unpredictable(cell == b'.', 0, length + 1));
            }
        }
        let (ways, mut count) = (&mut ways[..=slack], 1);
        for (way, mask) in ways.iter_mut().zip(&can_be_gap) {
            (*way, count) = (count, count & mask);
        }
        let (mut start, mut least) = (0, 0);
        for &run in runs.iter().cycle().take(runs.len() * copies) {
            let (gap, mut sum) = (start + run as usize, 0_u64);
            let (can_be_gap, room) = (&can_be_gap[gap..][..=slack], &room[gap..][..=slack]);
            for used in least..ways.len() {
                let ending = select_unpredictable(room[used] >= run, ways[used], 0);
                sum = (sum & can_be_gap[used]).wrapping_add(ending);
                (ways[used], all_bits) = (sum, all_bits | sum);
            }
            least += ways[least..slack].iter().take_while(|&&count| count == 0).count();
            start = gap + 1;
        }
        total += u128::from(ways[slack]);
    }
    (all_bits >> 63 == 0).then_some(total)
}
