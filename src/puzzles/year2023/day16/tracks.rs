//! The floor as a graph of tracks.

use advent_runner::toolkit::Grid;

use super::Beam;
use crate::puzzles::common::bordered::Bordered;

const OUTSIDE: u8 = b' ';

/// The tracks of the entries come first, and then those that pass through splitters from end to end.
pub struct Tracks {
    /// For each track, those that it sends light to.
    pub onward: Vec<[Option<u32>; 2]>,
    /// Every cell's number is below this.
    pub area: usize,
    /// The cells of all tracks, one track after another.
    cells: Vec<u32>,
    /// Where each track's cells start, and then where the last one's end.
    starts: Vec<usize>,
}

/// The heading, as an index of `Direction::ALL`, with which a beam leaves `cell`, unless it splits.
#[inline(always)]
pub fn deflect(cell: u8, way: usize) -> Option<usize> {
    match (cell, way % 2) {
        (b'/', _) => Some(3 - way),
        (b'\\', _) => Some(way ^ 1),
        (b'|', 0) | (b'-', 1) => None,
        _ => Some(way),
    }
}

impl Tracks {
    pub fn new(floor: &Grid<u8>, entries: &[Beam]) -> Self {
        let floor = Bordered::new(floor, OUTSIDE);
        let area = floor.cells.len();
        let (mut cells, mut starts) = (Vec::with_capacity(3 * area), vec![0]);
        // Until all tracks are known, `onward` holds the splitters on whose sides each ends.
        let (mut onward, mut of_splitter) = (Vec::new(), vec![0; area]);
        for &(point, way) in entries {
            onward
                .push([trace(&floor, floor.index(point), way as usize, &mut cells, |_| {}), None]);
            starts.push(cells.len());
        }
        for (at, &cell) in floor.cells.iter().enumerate() {
            if matches!(cell, b'-' | b'|') && of_splitter[at] == 0 {
                let (track, way) = (onward.len() as u32, usize::from(cell == b'|'));
                let mut claim = |splitter: usize| of_splitter[splitter] = track;
                onward
                    .push([way, way + 2].map(|way| trace(&floor, at, way, &mut cells, &mut claim)));
                starts.push(cells.len());
            }
        }
        for end in onward.as_flattened_mut() {
            *end = end.map(|splitter| of_splitter[splitter as usize]);
        }
        Self { onward, area, cells, starts }
    }

    #[inline]
    pub fn cells(&self, track: usize) -> &[u32] {
        &self.cells[self.starts[track]..self.starts[track + 1]]
    }

    pub fn next(&self, track: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.onward[track].iter().flatten().map(|&track| track as usize)
    }
}

/// Adds the cells of a beam to `cells`, tells `pass` of each splitter that lets it through, and
/// returns the splitter that stops it. Beams never merge, so one that circles comes back to its start,
/// which is then a splitter.
fn trace(
    floor: &Bordered,
    start: usize,
    first_way: usize,
    cells: &mut Vec<u32>,
    mut pass: impl FnMut(usize),
) -> Option<u32> {
    let (mut at, mut way, grid) = (start, first_way, &floor.cells[..]);
    let before = cells.len();
    loop {
        let step = floor.step(0, way);
        while grid[at] == b'.' {
            cells.push(at as u32);
            at = at.wrapping_add(step);
        }
        if grid[at] == OUTSIDE {
            return None;
        }
        if at == start && way == first_way && cells.len() > before {
            return None;
        }
        cells.push(at as u32);
        let Some(onward) = deflect(grid[at], way) else { return Some(at as u32) };
        if matches!(grid[at], b'-' | b'|') {
            pass(at);
        }
        (at, way) = (floor.step(at, onward), onward);
    }
}
