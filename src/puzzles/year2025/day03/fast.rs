//! Many lines of one length at once, a lane each, from their ends and with no branch.
//!
//! A digit put before the best so far takes the first place unless it is less than the digit there.
//! The one that it ousts then tries for the next place in the same way.

use advent_runner::Fast;

use crate::puzzles::common::vector::vectorised;

const LANES: usize = 32;
/// Even a single line takes the time and the memory of all the lanes.
const MAX_LENGTH: usize = 1 << 12;

pub fn solver() -> Fast<Vec<&'static str>> {
    let part = |count| move |banks: &[&str]| total(banks, count);
    Fast::parsed().part1(part(2)).part2(part(12))
}

fn total(banks: &[&str], count: usize) -> Option<u128> {
    let (length, mut total) = (banks.first().filter(|it| it.len() <= MAX_LENGTH)?.len(), 0);
    let spare = length.checked_sub(count).filter(|_| banks.iter().all(|it| it.len() == length))?;
    let mut columns = vec![[0; LANES]; length];
    for banks in banks.chunks(LANES) {
        for (lane, bank) in (0..LANES).zip(banks) {
            columns.iter_mut().zip(bank.bytes()).for_each(|(column, digit)| column[lane] = digit);
        }
        let (front, best) = columns.split_at_mut(spare);
        vectorised!(_ => for &(mut digits) in front.iter().rev() {
            for place in &mut *best {
                for (digit, known) in digits.iter_mut().zip(place) {
                    // Once a digit has failed, zero goes on in its stead.
                    let ousted = if *digit >= *known { *known } else { 0 };
                    (*digit, *known) = (ousted, (*digit).max(*known));
                }
            }
        });
        let number =
            |lane: usize| best.iter().fold(0, |all, it| 10 * all + u64::from(it[lane] - b'0'));
        total += u128::from((0..banks.len()).map(number).sum::<u64>());
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_very_long_line_is_declined() {
        let line = |length: usize| format!("8{}9", "1".repeat(length - 2));
        assert_eq!(total(&[&line(MAX_LENGTH)], 2), Some(89));
        assert_eq!(total(&[&line(MAX_LENGTH + 1)], 2), None);
    }
}
