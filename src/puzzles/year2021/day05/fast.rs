//! The same floor swept from the top, a row of bits at a time.
//!
//! A line that is not level keeps to one track: a column or a diagonal. From row to row the tracks of
//! each slope only shift, and their bits change only where a line starts or ends.

use advent_runner::Fast;

use super::{Line, is_straight};
use crate::puzzles::common::vector::vectorised;

const WORDS: usize = 16;
/// Lines that leave a floor of this side are declined.
const SIDE: usize = 64 * WORDS;

pub fn solver() -> Fast<Vec<Line>> {
    Fast::parsed()
        .part1(|lines: &[Line]| vectorised!(_ => overlaps(lines, 1)))
        .part2(|lines: &[Line]| vectorised!(_ => overlaps(lines, 3)))
}

/// The track that passes x = 0 in row `y`. The slopes are upright, falling and rising.
fn first_track(slope: usize, y: usize) -> usize {
    [0, SIDE - y, y][slope]
}

#[inline(always)]
fn overlaps(lines: &[Line], slopes: usize) -> Option<u32> {
    let (mut levels, mut changes) = (Vec::new(), Vec::with_capacity(2 * lines.len()));
    for line in lines.iter().filter(|line| slopes > 1 || is_straight(line)) {
        let [x, y, to_x, to_y] = [line[0].x, line[0].y, line[1].x, line[1].y].map(|at| at as u64);
        if x | y | to_x | to_y >= SIDE as u64 {
            return None;
        } else if y == to_y {
            levels.push([y, x, to_x].map(|at| at as usize));
        } else {
            let slope = usize::from(x < to_x) + usize::from(to_y < y);
            let track = (first_track(slope, y as usize) + x as usize) as u16;
            changes.push((y.min(to_y) as u16, slope as u8, track, 1_i8));
            changes.push((y.max(to_y) as u16 + 1, slope as u8, track, -1));
        }
    }
    levels.sort_unstable_by_key(|&[y, ..]| y);
    changes.sort_unstable_by_key(|&(y, ..)| y);
    let (mut levels, mut changes) = (levels.iter().peekable(), changes.iter().peekable());
    // For each slope, the lines on each track, and the sets of tracks with over none and over one.
    let (mut counts, mut sets) = ([[0_i64; 2 * SIDE]; 3], [[[0_u64; 2 * WORDS + 1]; 2]; 3]);
    let mut overlaps = 0;
    for y in 0..SIDE {
        while let Some(&(_, slope, track, change)) = changes.next_if(|it| usize::from(it.0) == y) {
            let (slope, track) = (usize::from(slope), usize::from(track));
            let count = &mut counts[slope][track];
            let lesser = *count + i64::from(change.min(0));
            *count += i64::from(change);
            if let Some(set) = sets[slope].get_mut(lesser as usize) {
                set[track / 64] ^= 1 << (track % 64);
            }
        }
        let (mut once, mut twice) = ([0_u64; WORDS], [0_u64; WORDS]);
        for (slope, [single, double]) in sets[..slopes].iter().enumerate() {
            let (first, shift) = (first_track(slope, y) / 64, first_track(slope, y) % 64);
            let (single, double) = (&single[first..][..=WORDS], &double[first..][..=WORDS]);
            for word in 0..WORDS {
                let shifted = |set: &[u64]| set[word] >> shift | set[word + 1] << 1 << (63 - shift);
                twice[word] |= shifted(double) | once[word] & shifted(single);
                once[word] |= shifted(single);
            }
        }
        while let Some(&[_, first, last]) = levels.next_if(|level| level[0] == y) {
            for word in first / 64..last / 64 + 1 {
                let bits = u64::MAX << first.saturating_sub(64 * word)
                    & u64::MAX >> (64 * word + 63).saturating_sub(last);
                twice[word] |= once[word] & bits;
                once[word] |= bits;
            }
        }
        overlaps += twice.iter().map(|word| word.count_ones()).sum::<u32>();
    }
    Some(overlaps)
}
