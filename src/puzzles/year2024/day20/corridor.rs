//! The same count for a track that is one corridor, as real ones are.
//!
//! Walking the corridor takes the place of both searches. A cheat and its reverse are judged
//! together by the difference of their ends' steps, so half of the diamond is enough. Each offset in
//! it is one sweep of the map against a shifted copy, in 16 bits, which the compiler vectorises. Any
//! other track, or one too long for 16 bits, goes to the general count.

use advent_runner::{Params, Part, Result};

use super::{SAVING, longest_cheat};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find};
use crate::puzzles::common::vector::vectorised;

const OFF_TRACK: i16 = 0;
const MAX_TRACK: usize = 32_000;
/// So few cells that their count fits 16 bits.
const CHUNK: usize = 1 << 15;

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

pub fn count(maze: &Bordered, part: Part, params: &Params) -> Result<usize> {
    let (saving, reach) = (params.get(&SAVING) as usize, longest_cheat(part));
    let suits = |track: &Vec<usize>| track.len() <= MAX_TRACK && (1..track.len()).contains(&saving);
    let Some(track) = track(maze).filter(suits) else { return super::count(maze, part, params) };
    // A margin as wide as a cheat keeps one from running on into the next row.
    let stride = maze.stride + reach;
    let mut places = vec![OFF_TRACK; stride * (maze.cells.len() / maze.stride + reach + 1)];
    for (at, place) in track.into_iter().zip(1..) {
        places[at + at / maze.stride * reach] = place;
    }
    let cheats = |offset: usize, length: usize| {
        let chunks = places.chunks(CHUNK).zip(places[offset..].chunks(CHUNK));
        let gap = (saving + length) as i16;
        chunks.map(|(from, to)| vectorised!(_ => far_apart(from, to, gap)) as usize).sum::<usize>()
    };
    let mut total = 0;
    for rise in 0..=reach {
        for run in 0..=reach - rise {
            total += cheats(rise * stride + run, rise + run);
            if rise > 0 && run > 0 {
                total += cheats(rise * stride - run, rise + run);
            }
        }
    }
    Ok(total)
}

/// The number of pairs that are both on the track and at least `gap` places apart.
#[inline(always)]
fn far_apart(from: &[i16], to: &[i16], gap: i16) -> u16 {
    let (from, mut index, mut count) = (&from[..to.len()], 0, 0);
    while index < to.len() {
        let (a, b) = (from[index], to[index]);
        let (early, late) = if a < b { (a, b) } else { (b, a) };
        count += ((early != OFF_TRACK) & (late - early >= gap)) as u16;
        index += 1;
    }
    count
}
