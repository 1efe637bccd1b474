//! The same sum by inclusion and exclusion, which is quicker where few cuboids share any cell.
//!
//! What a list of covers leaves of a cuboid is its volume less, for each cover, what the later covers
//! leave of their overlap. Cuboids that all meet each other share cells, so the covers that matter to
//! an overlap are the intersection of some sets of bits.

use super::{Cuboid, Step};

const WORDS: usize = 8;
const MAX_STEPS: usize = 64 * WORDS;
/// The most overlaps to visit, on average for a step.
const MAX_OVERLAPS: usize = 200;
/// Within this distance of zero, volumes fit in 64 bits.
const MAX_COORDINATE: i64 = 1_000_000;

/// A bit for each step.
type Set = [u64; WORDS];

struct Count<'a> {
    steps: &'a [Step],
    /// For each step, the later ones whose cuboids meet its own.
    covers: Vec<Set>,
    overlaps_left: usize,
}

/// Declines a long list, a wide one, and one that overlaps too much.
pub fn cells_on(steps: &[Step]) -> Option<u128> {
    let mut count =
        Count { steps, covers: covers(steps)?, overlaps_left: MAX_OVERLAPS * steps.len() };
    let mut cells = 0;
    for (index, step) in steps.iter().enumerate() {
        if step.is_on {
            cells += u128::from(count.uncovered(&step.cuboid, count.covers[index])?);
        }
    }
    Some(cells)
}

/// Sweeps along each axis. Two cuboids meet if on all three, each starts before the other ends.
fn covers(steps: &[Step]) -> Option<Vec<Set>> {
    if steps.len() > MAX_STEPS {
        return None;
    }
    let mut covers = vec![[u64::MAX; WORDS]; steps.len()];
    for axis in 0..3 {
        // A face is packed as its place, whether it is a start, and its step.
        let mut faces = Vec::with_capacity(2 * steps.len());
        for (index, Step { cuboid, .. }) in steps.iter().enumerate() {
            let (start, end) = (cuboid.start[axis], cuboid.end[axis]);
            if end.max(-start) > MAX_COORDINATE {
                return None;
            }
            faces.push(((start + MAX_COORDINATE) as usize * 2 + 1) * MAX_STEPS + index);
            faces.push((end + MAX_COORDINATE) as usize * 2 * MAX_STEPS + index);
        }
        faces.sort_unstable();
        // Those that have not ended, and those that have started.
        let mut passed = [[u64::MAX; WORDS], [0; WORDS]];
        for face in faces {
            let (index, is_start) = (face % MAX_STEPS, face / MAX_STEPS % 2);
            covers[index] = both(covers[index], &passed[1 - is_start]);
            passed[is_start][index / 64] ^= 1 << (index % 64);
        }
    }
    for (index, covers) in covers.iter_mut().enumerate() {
        covers[..index / 64].fill(0);
        covers[index / 64] &= u64::MAX << 1 << (index % 64);
    }
    Some(covers)
}

fn both(mut set: Set, other: &Set) -> Set {
    let mut word = 0;
    while word < WORDS {
        set[word] &= other[word];
        word += 1;
    }
    set
}

impl Count<'_> {
    fn uncovered(&mut self, cuboid: &Cuboid, covers: Set) -> Option<u64> {
        self.overlaps_left = self.overlaps_left.checked_sub(1)?;
        let Cuboid { start, end } = cuboid;
        let mut cells = ((end[0] - start[0]) * (end[1] - start[1]) * (end[2] - start[2])) as u64;
        let mut word = if covers == [0; WORDS] { 0 } else { WORDS };
        // From the last, so that the count can stop when nothing is left.
        while word > 0 {
            word -= 1;
            let mut bits = covers[word];
            while bits != 0 && cells != 0 {
                let index = 64 * word + bits.ilog2() as usize;
                bits ^= 1 << (index % 64);
                let overlap = cuboid.overlap(&self.steps[index].cuboid);
                if overlap == *cuboid {
                    return Some(0);
                }
                cells -= self.uncovered(&overlap, both(covers, &self.covers[index]))?;
            }
        }
        Some(cells)
    }
}
