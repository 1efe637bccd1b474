//! The same count for a track that is one corridor, as real ones are.
//!
//! Walking the corridor takes the place of both searches. A cheat and its reverse are judged
//! together by the difference of their ends' steps, so half of the jumps are enough. Those steps
//! fit 16 bits, so a vector holds twice as many.

use advent_runner::{Fast, Params};
use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::{REACH, SAVING};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find};
use crate::puzzles::common::vector::vectorised;

const OFF_TRACK: i16 = -1;
const MAX_TRACK: usize = 32_000;
const LANES: usize = 32;
/// So many cells try all the jumps while they stay in registers.
const BLOCK: usize = 4 * LANES;

pub fn solver() -> Fast<Bordered> {
    let part = |reach| move |maze: &Bordered, params: &Params| count(maze, reach, params);
    Fast::parsed().part1(part(REACH[0])).part2(part(REACH[1])).on_request()
}

/// The cells from `S` to `E`, unless the way forks or stops.
pub fn track(maze: &Bordered) -> Option<Vec<usize>> {
    let (mut previous, mut at) = (0, find(maze, b'S'));
    let mut track = vec![at];
    loop {
        let is_onward = |&next: &usize| maze.cells[next] != WALL && next != previous;
        let mut onward = maze.neighbours(at).into_iter().filter(is_onward);
        match (maze.cells[at] == b'E', onward.next(), onward.next()) {
            (true, None, _) => return Some(track),
            (false, Some(next), None) => (previous, at) = (at, next),
            _ => return None,
        }
        track.push(at);
    }
}

fn count(maze: &Bordered, reach: usize, params: &Params) -> Option<usize> {
    let saving = params.get(&SAVING) as usize;
    let track =
        track(maze).filter(|it| it.len() <= MAX_TRACK && (1..it.len()).contains(&saving))?;
    // A margin as wide as a cheat keeps one from running on into the next row.
    let stride = maze.stride + reach;
    let cells = (stride * (maze.cells.len() / maze.stride)).next_multiple_of(BLOCK);
    let mut places = vec![OFF_TRACK; cells + reach * stride];
    for (at, place) in track.into_iter().zip(1..) {
        places[at + at / maze.stride * reach] = place;
    }
    // Each jump's offset, and the least difference of places that makes it a good cheat.
    let mut jumps = Vec::new();
    for down in 0..=reach {
        for across in 0..=reach - down {
            let gap = (saving + down + across) as i16;
            jumps.push((down * stride + across, gap));
            jumps.extend((down > 0 && across > 0).then(|| (down * stride - across, gap)));
        }
    }
    let mut total = 0;
    vectorised!(wide simd => for start in (0..cells).step_by(BLOCK) {
        total += cheats(simd, &places[start..], &jumps);
    });
    Some(total)
}

/// The number of good cheats from the first block of `places`.
#[inline(always)]
fn cheats<S: Simd>(simd: S, places: &[i16], jumps: &[(usize, i16)]) -> usize {
    let (starts, mut counts) =
        (places[..BLOCK].as_chunks().0, [i16x32::splat(simd, 0); BLOCK / LANES]);
    for &(offset, gap) in jumps {
        let ends = places[offset..offset + BLOCK].as_chunks().0;
        for ((from, to), count) in starts.iter().zip(ends).zip(&mut counts) {
            let (a, b) = (i16x32::load_array_ref(simd, from), i16x32::load_array_ref(simd, to));
            // `OFF_TRACK` is the least with a sign and the greatest without, so it leaves a gap of 0.
            let late = a.cast_unsigned().max(b.cast_unsigned()).cast_signed();
            *count = (late - a.min(b)).simd_gt(gap - 1).select(*count + 1, *count);
        }
    }
    counts.iter().map(|count| count.reduce_sum() as usize).sum()
}
