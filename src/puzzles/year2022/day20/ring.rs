//! A list in which any item can be moved to any position in a few vector steps.
//!
//! Mixing asks two things of the list: the position of an item, and the place for a position. An
//! array answers the second at once but shifts thousands of items a move. This is an order-statistic
//! tree instead, wide enough that one node is one vector.
//!
//! The leaves are buckets of 64 slots. An item stays in its slot until it is moved itself, and what
//! changes is its rank, the number of items before it in the bucket. Above the buckets, each node
//! holds prefix sums: for each of its sixteen children, the number of items under the earlier ones.
//! An item's position is its rank plus one prefix sum from each level. To find a position, go down
//! from the root into the last child whose prefix sum is not above it, and subtract that sum. That
//! passes over empty children, since an empty child has the same sum as the next. Removing or
//! inserting changes by one every later rank in one bucket and every later sum in one node a level,
//! and each of those is a comparison and an addition on a whole vector.
//!
//! Nodes never split or merge. Buckets start at most half full and random moves rarely fill one, so
//! when one does fill, the whole tree is rebuilt with the items spread evenly again. Moves that keep
//! filling buckets would make that quadratic, so after some rebuilds the mixing gives up.

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, i8x64, i32x16};

use crate::puzzles::vector::vectorised;

const FANOUT: usize = 16;
const SLOTS: usize = 64;
/// Buckets start at most this full, which leaves room for their sizes to drift.
const MAX_LOAD: usize = 32;
pub const MAX_LENGTH: usize = MAX_LOAD * FANOUT.pow(5);
/// This many rebuilds cost about as much as a round in a tree whose nodes split.
const REBUILDS_PER_ROUND: usize = 32;

/// Where each item ends up, after each in turn has moved forward by its shift, `rounds` times over.
/// There is no result if the moves fill buckets too often.
pub fn mix(shifts: &[u32], rounds: usize) -> Option<Vec<u32>> {
    match shifts.len().div_ceil(MAX_LOAD) {
        _ if shifts.len() < 2 => Some(vec![0; shifts.len()]),
        ..=256 => vectorised!(simd => mix_with::<_, 2>(simd, shifts, rounds)),
        257..=4096 => vectorised!(simd => mix_with::<_, 3>(simd, shifts, rounds)),
        _ => vectorised!(simd => mix_with::<_, 5>(simd, shifts, rounds)),
    }
}

#[inline(always)]
fn mix_with<S: Simd, const DEPTH: usize>(
    simd: S,
    shifts: &[u32],
    rounds: usize,
) -> Option<Vec<u32>> {
    let (length, lap) = (shifts.len() as u32, shifts.len() as u32 - 1);
    let mut ring = Ring::<DEPTH>::new(&Vec::from_iter(0..length));
    let mut rebuilds_left = REBUILDS_PER_ROUND * rounds;
    for _ in 0..rounds {
        for (item, shift) in shifts.iter().enumerate() {
            let target = ring.remove(simd, item) + shift;
            let is_full = ring.insert(simd, item, target.min(target.wrapping_sub(lap)));
            if is_full {
                rebuilds_left = rebuilds_left.checked_sub(1)?;
                ring = Ring::new(&ring.positions());
            }
        }
    }
    Some(ring.positions())
}

/// How many items come before each of sixteen children.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PrefixSums([i32; FANOUT]);

/// The order of a bucket's items, by slot. What stands in a free slot does not matter.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Ranks([i8; SLOTS]);

/// For each child, a one for every child after it.
const AFTER: [PrefixSums; FANOUT] = {
    let (mut table, mut index) = ([PrefixSums([0; FANOUT]); FANOUT], 0);
    while index < FANOUT * FANOUT {
        table[index / FANOUT].0[index % FANOUT] = (index % FANOUT > index / FANOUT) as i32;
        index += 1;
    }
    table
};

struct Ring<const DEPTH: usize> {
    /// The tree, from the root down.
    levels: [Vec<PrefixSums>; DEPTH],
    ranks: Vec<Ranks>,
    /// A bit for each free slot of each bucket.
    free: Vec<u64>,
    /// Each item's bucket times `SLOTS`, plus its slot.
    addresses: Vec<u32>,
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
                PrefixSums(std::array::from_fn(|child| {
                    (child * per_child).min(length - start) as i32
                }))
            };
            (0..length).step_by(per_child * FANOUT).map(node).collect()
        });
        Self {
            levels,
            ranks: vec![Ranks(std::array::from_fn(|slot| slot as i8)); buckets],
            free: (0..buckets).map(|bucket| u64::MAX << load.min(length - bucket * load)).collect(),
            addresses: positions
                .iter()
                .map(|position| position / load as u32 * SLOTS as u32 + position % load as u32)
                .collect(),
        }
    }

    #[inline(always)]
    fn position(&self, address: u32) -> u32 {
        let (bucket, slot) = (address as usize / SLOTS, address as usize % SLOTS);
        let mut position = i32::from(self.ranks[bucket].0[slot]);
        for level in 0..DEPTH {
            let (node, child) = branch::<DEPTH>(bucket, level);
            position += self.levels[level][node].0[child];
        }
        position as u32
    }

    fn positions(&self) -> Vec<u32> {
        self.addresses.iter().map(|&address| self.position(address)).collect()
    }

    /// Takes the item out, and returns the position that it had. A comparison gives -1 where it holds.
    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, item: usize) -> u32 {
        let address = self.addresses[item];
        let (position, bucket, slot) =
            (self.position(address), address as usize / SLOTS, address as usize % SLOTS);
        let Ranks(ranks) = &mut self.ranks[bucket];
        let before = i8x64::load_array_ref(simd, ranks);
        (before + before.simd_gt(ranks[slot]).to_vector()).store_array(ranks);
        self.free[bucket] |= 1 << slot;
        for level in 0..DEPTH {
            let (node, child) = branch::<DEPTH>(bucket, level);
            let PrefixSums(sums) = &mut self.levels[level][node];
            (i32x16::load_array_ref(simd, sums) - i32x16::load_array_ref(simd, &AFTER[child].0))
                .store_array(sums);
        }
        position
    }

    /// Puts the item before the one at `position`, and returns whether that filled its bucket.
    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, item: usize, position: u32) -> bool {
        let (mut bucket, mut rest) = (0, position as i32);
        for level in &mut self.levels {
            let PrefixSums(sums) = &mut level[bucket];
            let before = i32x16::load_array_ref(simd, sums);
            let is_after = before.simd_gt(rest);
            let child = (FANOUT - 1 - is_after.to_bitmask().count_ones() as usize) % FANOUT;
            (bucket, rest) = (bucket * FANOUT + child, rest - sums[child]);
            (before - is_after.to_vector()).store_array(sums);
        }
        let (Ranks(ranks), free, rank) =
            (&mut self.ranks[bucket], &mut self.free[bucket], rest as i8);
        let before = i8x64::load_array_ref(simd, ranks);
        (before - before.simd_gt(rank - 1).to_vector()).store_array(ranks);
        let slot = free.trailing_zeros() as usize % SLOTS;
        (ranks[slot], self.addresses[item]) = (rank, (bucket * SLOTS + slot) as u32);
        *free &= *free - 1;
        *free == 0
    }
}
