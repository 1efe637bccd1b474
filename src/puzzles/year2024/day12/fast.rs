//! The same prices from runs of one plant along a row, which are joined where they touch.
//!
//! Nothing is searched. One sweep with no branch gives each cell its share of the fence, and marks
//! where a run starts and where it first touches one above.

use advent_runner::Fast;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

/// A cell's mark has its share of the fence below these flags.
const STARTS: u8 = 8;
const TOUCHES: u8 = 16;

/// A run, which once it is a root stands for all that have been joined to it.
#[derive(Clone, Copy)]
struct Run {
    parent: u32,
    area: u32,
    fence: u32,
}

pub fn solver() -> Fast<Bordered> {
    let part = |counts_sides| move |garden: &Bordered| Some(price(garden, counts_sides));
    Fast::parsed().part1(part(false)).part2(part(true)).on_request()
}

fn price(Bordered { cells, stride, .. }: &Bordered, counts_sides: bool) -> u64 {
    let mut marks = vec![0; cells.len() - 2 * stride - 2];
    vectorised!(_ => mark(cells, *stride, &mut marks, counts_sides));
    let (mut runs, mut runs_above) = (Vec::with_capacity(marks.len() / 4), vec![0; stride - 2]);
    for row in marks.chunks(*stride) {
        for (&mark, above) in row.iter().zip(&mut runs_above) {
            if mark & STARTS != 0 {
                runs.push(Run { parent: runs.len() as u32, area: 0, fence: 0 });
            }
            let here = runs.len() - 1;
            runs[here].area += 1;
            runs[here].fence += u32::from(mark % STARTS);
            if mark & TOUCHES != 0 {
                let (a, b) = (root(&mut runs, *above), root(&mut runs, here as u32));
                runs[a.max(b) as usize].parent = a.min(b);
            }
            *above = here as u32;
        }
    }
    // A parent is an earlier run, so going backward a run is complete when it is reached.
    let mut total = 0;
    for index in (0..runs.len()).rev() {
        let Run { parent, area, fence } = runs[index];
        total += u64::from(parent as usize == index) * u64::from(area) * u64::from(fence);
        runs[parent as usize].area += area;
        runs[parent as usize].fence += fence;
    }
    total
}

fn root(runs: &mut [Run], mut run: u32) -> u32 {
    loop {
        let parent = runs[run as usize].parent;
        let grandparent = runs[parent as usize].parent;
        runs[run as usize].parent = grandparent;
        if parent == grandparent {
            return parent;
        }
        run = grandparent;
    }
}

/// Marks the cells from the first inside the border on.
#[inline(always)]
fn mark(cells: &[u8], stride: usize, marks: &mut [u8], counts_sides: bool) {
    let shifted = |by: usize| &cells[by..][..marks.len()];
    let (up_left, up, up_right) = (shifted(0), shifted(1), shifted(2));
    let (left, plant, right) = (shifted(stride), shifted(stride + 1), shifted(stride + 2));
    let (down_left, down) = (shifted(2 * stride), shifted(2 * stride + 1));
    for at in 0..marks.len() {
        let plant = plant[at];
        let (left, right) = (left[at] == plant, right[at] == plant);
        let (up, down, up_left) = (up[at] == plant, down[at] == plant, up_left[at] == plant);
        // A side is counted at its first piece, which is the one that goes on from no other.
        let (from_left, from_above) = (counts_sides & left, counts_sides & up);
        let fence = !(up | from_left & !up_left) as u8
            + !(down | from_left & (down_left[at] != plant)) as u8
            + !(left | from_above & !up_left) as u8
            + !(right | from_above & (up_right[at] != plant)) as u8;
        marks[at] = fence + STARTS * !left as u8 + TOUCHES * (up & !(left & up_left)) as u8;
    }
}
