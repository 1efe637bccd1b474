//! The same search on arrays, and without finding every component.
//!
//! Any track will do as the core, so a few are tried until one reaches many tracks and many lead to
//! it. If that leaves too much work for the entries, the plain form takes over.

use advent_runner::Result;

use super::tracks::Tracks;
use super::{Floor, MAX_VISITS};

const CANDIDATES: usize = 16;
/// The mark of the core, which is later than any entry's.
const CORE: u32 = u32::MAX;

/// For each track and each cell, the mark of the last light to reach it.
struct Marks {
    tracks: Vec<u32>,
    cells: Vec<u32>,
    stack: Vec<u32>,
    visits: usize,
}

impl Marks {
    fn new(tracks: &Tracks) -> Self {
        let (cells, tracks) = (vec![0; tracks.area], vec![0; tracks.onward.len()]);
        Self { tracks, cells, stack: Vec::new(), visits: 0 }
    }

    /// Counts the cells that light from `start` reaches, but for those with `mark` or a later one.
    fn light(&mut self, tracks: &Tracks, start: usize, mark: u32) -> usize {
        let (marks, mut lit) = (&mut self.cells[..], 0);
        self.stack.push(start as u32);
        while let Some(track) = self.stack.pop() {
            let track = track as usize;
            if self.tracks[track] >= mark {
                continue;
            }
            self.tracks[track] = mark;
            for &cell in tracks.cells(track) {
                let known = &mut marks[cell as usize];
                lit += usize::from(*known < mark);
                *known = mark.max(*known);
            }
            self.visits += tracks.cells(track).len() + 10;
            for end in tracks.onward[track] {
                if let Some(next) = end.filter(|&next| self.tracks[next as usize] < mark) {
                    self.stack.push(next);
                }
            }
        }
        lit
    }
}

/// A track to be the core, and for each track whether it leads there.
fn choose_core(tracks: &Tracks, entries: usize) -> (usize, Vec<bool>) {
    // The ends that lead to each track form a list. An end is twice its track, plus its side.
    let (ends, count) = (tracks.onward.as_flattened(), tracks.onward.len());
    let (mut first_end, mut next_end) = (vec![None; count], vec![None; ends.len()]);
    for (end, to) in ends.iter().enumerate() {
        if let Some(to) = *to {
            next_end[end] = first_end[to as usize].replace(end as u32);
        }
    }
    let (mut best, mut best_size) = ((0, vec![false; count]), 0);
    for candidate in 0..CANDIDATES {
        // Tracks from the middle rows come first.
        let share = (CANDIDATES / 2 + 7 * candidate) % CANDIDATES;
        let core = (entries + (count - entries) * share / CANDIDATES).min(count - 1);
        let (mut feeds, mut feeders, mut done) = (vec![false; count], vec![core], 0);
        feeds[core] = true;
        while let Some(&track) = feeders.get(done) {
            let mut link = first_end[track];
            while let Some(end) = link {
                if !std::mem::replace(&mut feeds[end as usize / 2], true) {
                    feeders.push(end as usize / 2);
                }
                link = next_end[end as usize];
            }
            done += 1;
        }
        // The feeders that the core leads back to are its component.
        let (mut unvisited, mut stack, mut size) = (feeds.clone(), vec![core], 0);
        while let Some(track) = stack.pop() {
            if std::mem::take(&mut unvisited[track]) {
                size += 1;
                for end in tracks.onward[track] {
                    stack.push(end.map_or(track, |next| next as usize));
                }
            }
        }
        if size > best_size {
            (best, best_size) = ((core, feeds), size);
        }
        if 4 * size > count - entries {
            break;
        }
    }
    best
}

pub fn part2(floor: &Floor) -> Result<usize> {
    let Floor { entries, tracks, .. } = floor;
    let (core, feeds_core) = choose_core(tracks, entries.len());
    let (mut alone, mut with_core) = (Marks::new(tracks), Marks::new(tracks));
    let (core_count, mut best) = (with_core.light(tracks, core, CORE), 0);
    for (entry, &has_core) in feeds_core[..entries.len()].iter().enumerate() {
        let (marks, known) = if has_core { (&mut with_core, core_count) } else { (&mut alone, 0) };
        best = best.max(known + marks.light(tracks, entry, entry as u32 + 1));
        if marks.visits > MAX_VISITS / 8 {
            return super::part2(floor);
        }
    }
    Ok(best)
}
