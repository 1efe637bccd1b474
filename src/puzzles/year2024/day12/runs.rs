//! The same prices from runs of one plant along a row, which are joined where they touch.
//!
//! Nothing is searched. One sweep with no branch gives each cell its share of the fence, and marks
//! where a run starts and where it first touches one above. Only those cells are looked at again.

use advent_runner::Part;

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

pub fn price(garden: &Bordered, part: Part) -> u64 {
    let (cells, stride) = (&garden.cells[..], garden.stride);
    let marks = &mut vec![0; cells.len() - 2 * stride - 2][..];
    vectorised!(_ => mark(cells, stride, marks, matches!(part, Part::Two)));

    let mut runs: Vec<Run> = Vec::with_capacity(marks.len() / 4);
    // For the row above and this one, the run of each cell. For this one, the fence before each
    // run.
    let (mut above, mut here) = (vec![0; stride], vec![0; stride]);
    let (starts, touches) = (&mut vec![(0, 0); stride][..], &mut vec![0; stride][..]);
    for row in marks.chunks(stride) {
        let (width, first) = (stride - 2, runs.len());
        let (mut started, mut touched, mut fence) = (0, 0, 0);
        let (row, ids, mut x) = (&row[..width], &mut here[..width], 0);
        while x < width {
            (starts[started], touches[touched]) = ((x as u32, fence), x);
            started += (row[x] & STARTS != 0) as usize;
            touched += (row[x] / TOUCHES) as usize;
            fence += (row[x] % STARTS) as u32;
            ids[x] = (first + started - 1) as u32;
            x += 1;
        }
        starts[started] = (width as u32, fence);
        for run in 0..started {
            let (start, end) = (starts[run], starts[run + 1]);
            let parent = (first + run) as u32;
            runs.push(Run { parent, area: end.0 - start.0, fence: end.1 - start.1 });
        }
        for &x in &touches[..touched] {
            let (a, b) = (root(&mut runs, above[x]), root(&mut runs, here[x]));
            runs[a.max(b) as usize].parent = a.min(b);
        }
        std::mem::swap(&mut above, &mut here);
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
    let mut at = 0;
    while at < marks.len() {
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
        at += 1;
    }
}
