//! The same count for a track that is one corridor, as real ones are.
//!
//! Walking the corridor takes the place of both searches. A cheat and its reverse are judged
//! together by the difference of their ends' steps, so half of the jumps are enough. Those steps
//! fit 16 bits, so a vector holds twice as many.

use advent_runner::{Fast, Params};

use super::{REACH, SAVING};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find};
use crate::puzzles::common::vector::vectorised;

const OFF_TRACK: i16 = -1;
const MAX_TRACK: usize = 32_000;
/// So few cells that their count fits 16 bits.
const CHUNK: usize = 1 << 15;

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
    let mut places = vec![OFF_TRACK; stride * (maze.cells.len() / maze.stride)];
    for (at, place) in track.into_iter().zip(1..) {
        places[at + at / maze.stride * reach] = place;
    }
    let cheats = |offset: usize, length: usize| {
        let chunks =
            places.chunks(CHUNK).zip(places.get(offset..).unwrap_or_default().chunks(CHUNK));
        let gap = (saving + length) as i16;
        chunks.map(|(from, to)| vectorised!(_ => far_apart(from, to, gap)) as usize).sum::<usize>()
    };
    let mut total = 0;
    for down in 0..=reach {
        for across in 0..=reach - down {
            total += cheats(down * stride + across, down + across);
            if down > 0 && across > 0 {
                total += cheats(down * stride - across, down + across);
            }
        }
    }
    Some(total)
}

/// The number of pairs that are both on the track and at least `gap` places apart.
#[inline(always)]
fn far_apart(from: &[i16], to: &[i16], gap: i16) -> u16 {
    let mut count = 0;
    for (&a, &b) in from.iter().zip(to) {
        // `OFF_TRACK` is the least with a sign and the greatest without, so it leaves a gap of 0.
        let (early, late) = (a.min(b), (a as u16).max(b as u16) as i16);
        count += u16::from(late - early >= gap);
    }
    count
}
