//! A list in which any item can be moved to any position in a few vector steps.

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, dispatch, i8x64, i32x16};

use crate::puzzles::vector::level;

const FANOUT: usize = 16;
const SLOTS: usize = 64;
/// Buckets start at most this full, which leaves room for their sizes to drift.
const MAX_LOAD: usize = 32;
pub const MAX_LENGTH: usize = MAX_LOAD * FANOUT.pow(5);

/// Where each item ends up, after each in turn has moved forward by its shift, `rounds` times over.
pub fn mix(shifts: &[u32], rounds: usize) -> Vec<u32> {
    match shifts.len().div_ceil(MAX_LOAD) {
        _ if shifts.len() < 2 => vec![0; shifts.len()],
        ..=256 => dispatch!(level(), simd => mix_with::<_, 2>(simd, shifts, rounds)),
        257..=4096 => dispatch!(level(), simd => mix_with::<_, 3>(simd, shifts, rounds)),
        _ => dispatch!(level(), simd => mix_with::<_, 5>(simd, shifts, rounds)),
    }
}

#[inline(always)]
fn mix_with<S: Simd, const DEPTH: usize>(simd: S, shifts: &[u32], rounds: usize) -> Vec<u32> {
    let (length, lap) = (shifts.len() as u32, shifts.len() as u32 - 1);
    let mut ring = Ring::<DEPTH>::new(&Vec::from_iter(0..length));
    for _ in 0..rounds {
        for (item, shift) in shifts.iter().enumerate() {
            let target = ring.remove(simd, item) + shift;
            let is_full = ring.insert(simd, item, target.min(target.wrapping_sub(lap)));
            if is_full {
                ring = Ring::new(&ring.positions());
            }
        }
    }
    ring.positions()
}

/// How many items come before each of sixteen children.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Totals([i32; FANOUT]);

/// The order of a bucket's items, by slot. What stands in a free slot does not matter.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Ranks([i8; SLOTS]);

/// For each child, a one for every child after it.
const AFTER: [Totals; FANOUT] = {
    let (mut table, mut index) = ([Totals([0; FANOUT]); FANOUT], 0);
    while index < FANOUT * FANOUT {
        table[index / FANOUT].0[index % FANOUT] = (index % FANOUT > index / FANOUT) as i32;
        index += 1;
    }
    table
};

struct Ring<const DEPTH: usize> {
    /// The tree, from the root down.
    levels: [Vec<Totals>; DEPTH],
    ranks: Vec<Ranks>,
    /// A bit for each free slot of each bucket.
    free: Vec<u64>,
    /// Each item's bucket times `SLOTS`, plus its slot.
    homes: Vec<u32>,
}

/// The node on `level` that is above `bucket`, and the child of it that leads there.
#[inline(always)]
fn branch<const DEPTH: usize>(bucket: usize, level: usize) -> (usize, usize) {
    let child = bucket / FANOUT.pow((DEPTH - 1 - level) as u32);
    (child / FANOUT, child % FANOUT)
}

impl<const DEPTH: usize> Ring<DEPTH> {
    /// Spreads the items evenly, in the order of these positions.
    fn new(positions: &[u32]) -> Self {
        let length = positions.len();
        let load = length.div_ceil(FANOUT.pow(DEPTH as u32)).max(MAX_LOAD / 2);
        let buckets = length.div_ceil(load);
        let levels = std::array::from_fn(|level| {
            let per_child = load * FANOUT.pow((DEPTH - 1 - level) as u32);
            let node = |start: usize| {
                Totals(std::array::from_fn(|child| (child * per_child).min(length - start) as i32))
            };
            (0..length).step_by(per_child * FANOUT).map(node).collect()
        });
        Self {
            levels,
            ranks: vec![Ranks(std::array::from_fn(|slot| slot as i8)); buckets],
            free: (0..buckets).map(|bucket| u64::MAX << load.min(length - bucket * load)).collect(),
            homes: positions
                .iter()
                .map(|position| position / load as u32 * SLOTS as u32 + position % load as u32)
                .collect(),
        }
    }

    #[inline(always)]
    fn position(&self, home: u32) -> u32 {
        let (bucket, slot) = (home as usize / SLOTS, home as usize % SLOTS);
        let mut position = i32::from(self.ranks[bucket].0[slot]);
        for level in 0..DEPTH {
            let (node, child) = branch::<DEPTH>(bucket, level);
            position += self.levels[level][node].0[child];
        }
        position as u32
    }

    fn positions(&self) -> Vec<u32> {
        self.homes.iter().map(|&home| self.position(home)).collect()
    }

    /// Takes the item out, and returns the position that it had. A comparison gives -1 where it holds.
    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, item: usize) -> u32 {
        let home = self.homes[item];
        let (position, bucket, slot) =
            (self.position(home), home as usize / SLOTS, home as usize % SLOTS);
        let Ranks(ranks) = &mut self.ranks[bucket];
        let before = i8x64::load_array_ref(simd, ranks);
        (before + before.simd_gt(ranks[slot]).to_vector()).store_array(ranks);
        self.free[bucket] |= 1 << slot;
        for level in 0..DEPTH {
            let (node, child) = branch::<DEPTH>(bucket, level);
            let Totals(totals) = &mut self.levels[level][node];
            (i32x16::load_array_ref(simd, totals) - i32x16::load_array_ref(simd, &AFTER[child].0))
                .store_array(totals);
        }
        position
    }

    /// Puts the item before the one at `position`, and returns whether that filled its bucket.
    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, item: usize, position: u32) -> bool {
        let (mut bucket, mut rest) = (0, position as i32);
        for level in &mut self.levels {
            let Totals(totals) = &mut level[bucket];
            let before = i32x16::load_array_ref(simd, totals);
            let is_after = before.simd_gt(rest);
            let child = (FANOUT - 1 - is_after.to_bitmask().count_ones() as usize) % FANOUT;
            (bucket, rest) = (bucket * FANOUT + child, rest - totals[child]);
            (before - is_after.to_vector()).store_array(totals);
        }
        let (Ranks(ranks), free, rank) =
            (&mut self.ranks[bucket], &mut self.free[bucket], rest as i8);
        let before = i8x64::load_array_ref(simd, ranks);
        (before - before.simd_gt(rank - 1).to_vector()).store_array(ranks);
        let slot = free.trailing_zeros() as usize % SLOTS;
        (ranks[slot], self.homes[item]) = (rank, (bucket * SLOTS + slot) as u32);
        *free &= *free - 1;
        *free == 0
    }
}
