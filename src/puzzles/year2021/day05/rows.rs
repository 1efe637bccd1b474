//! The floor as rows of bits, from the top down.
//!
//! A line that is not level keeps to one track: a column or a diagonal. From row to row the tracks of
//! each slope only shift, and their bits change only where a line starts or ends.

use advent_runner::toolkit::Point64;

use super::{Line, is_straight};
use crate::puzzles::common::vector::vectorised;

const WORDS: usize = 16;
const SIDE: usize = 64 * WORDS;

/// The places that are covered at least once, and at least twice.
struct Cover<const N: usize> {
    once: [u64; N],
    twice: [u64; N],
}

struct Tracks {
    lines: [u32; 2 * SIDE],
    cover: Cover<{ 2 * WORDS + 1 }>,
}

#[derive(Clone, Copy)]
enum Change {
    Level { first: u16, last: u16 },
    Track { slope: u8, track: u16, lines: i8 },
}

/// The changes of each row, as linked lists.
struct Changes {
    latest: [u32; SIDE + 1],
    all: Vec<(Change, u32)>,
}

/// The track of each slope that passes x = 0 in row `y`.
#[inline(always)]
fn first_track(slope: usize, y: usize) -> usize {
    [0, SIDE - y, y][slope]
}

/// Declines lines that leave the usual floor.
pub fn overlaps(lines: &[Line], has_diagonals: bool) -> Option<i64> {
    u32::try_from(2 * lines.len() + 1).ok()?;
    let mut changes =
        Changes { latest: [u32::MAX; SIDE + 1], all: Vec::with_capacity(2 * lines.len()) };
    let mut add = |y: usize, change| {
        changes.all.push((change, changes.latest[y]));
        changes.latest[y] = changes.all.len() as u32 - 1;
    };
    for line @ &[from, to] in lines {
        if (from.x | from.y | to.x | to.y) as u64 >= SIDE as u64 {
            return None;
        } else if from.y == to.y {
            add(
                from.y as usize,
                Change::Level { first: from.x.min(to.x) as u16, last: from.x.max(to.x) as u16 },
            );
        } else if has_diagonals || is_straight(line) {
            let (Point64 { x, y }, end) = if from.y < to.y { (from, to) } else { (to, from) };
            let slope = u8::from(end.x > x) + 2 * u8::from(end.x < x);
            let track = (first_track(slope.into(), y as usize) + x as usize) as u16;
            add(y as usize, Change::Track { slope, track, lines: 1 });
            add(end.y as usize + 1, Change::Track { slope, track, lines: -1 });
        }
    }
    Some(vectorised!(_ => sweep(&changes, if has_diagonals { 3 } else { 1 })))
}

#[inline(always)]
fn sweep(changes: &Changes, slopes: usize) -> i64 {
    const EMPTY: Tracks = Tracks { lines: [0; _], cover: Cover { once: [0; _], twice: [0; _] } };
    let (mut tracks, mut overlaps) = ([EMPTY; 3], [0; WORDS]);
    for y in 0..SIDE {
        let (mut row, mut next) =
            (Cover { once: [0; WORDS], twice: [0; WORDS] }, changes.latest[y]);
        while let Some(&(change, earlier)) = changes.all.get(next as usize) {
            match change {
                Change::Level { first, last } => row.draw(first.into(), last.into()),
                Change::Track { slope, track, lines } => {
                    tracks[slope as usize].add(track.into(), lines)
                }
            }
            next = earlier;
        }
        for (slope, Tracks { cover, .. }) in tracks[..slopes].iter().enumerate() {
            let (first, shift) = (first_track(slope, y) / 64, first_track(slope, y) % 64);
            let (once, twice) = (&cover.once[first..][..=WORDS], &cover.twice[first..][..=WORDS]);
            for word in 0..WORDS {
                let once = once[word] >> shift | once[word + 1] << 1 << (63 - shift);
                let twice = twice[word] >> shift | twice[word + 1] << 1 << (63 - shift);
                row.twice[word] |= twice | once & row.once[word];
                row.once[word] |= once;
            }
        }
        for (overlaps, twice) in overlaps.iter_mut().zip(row.twice) {
            *overlaps += i64::from(twice.count_ones());
        }
    }
    overlaps.iter().sum()
}

impl Cover<WORDS> {
    #[inline]
    fn draw(&mut self, first: usize, last: usize) {
        for word in first / 64..last / 64 + 1 {
            let bits = u64::MAX << first.saturating_sub(64 * word)
                & u64::MAX >> (64 * word + 63).saturating_sub(last);
            self.twice[word] |= self.once[word] & bits;
            self.once[word] |= bits;
        }
    }
}

impl Tracks {
    #[inline]
    fn add(&mut self, track: usize, lines: i8) {
        let count = self.lines[track].wrapping_add_signed(lines.into());
        let (Cover { once, twice }, word, bit) = (&mut self.cover, track / 64, track % 64);
        self.lines[track] = count;
        once[word] = once[word] & !(1 << bit) | u64::from(count >= 1) << bit;
        twice[word] = twice[word] & !(1 << bit) | u64::from(count >= 2) << bit;
    }
}
