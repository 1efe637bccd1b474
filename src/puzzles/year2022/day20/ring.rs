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

use crate::puzzles::common::vector::vectorised;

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
        ..=256 => vectorised!(simd => mix_with::<_, 0>(simd, shifts, rounds)),
        257..=4096 => vectorised!(simd => mix_with::<_, 1>(simd, shifts, rounds)),
        _ => vectorised!(simd => mix_with::<_, 3>(simd, shifts, rounds)),
    }
}

#[inline(always)]
fn mix_with<S: Simd, const MIDDLE: usize>(
    simd: S,
    shifts: &[u32],
    rounds: usize,
) -> Option<Vec<u32>> {
    let (length, lap) = (shifts.len(), shifts.len() as u32 - 1);
    // Each item's bucket times `SLOTS`, plus its slot.
    let mut addresses = Vec::from_iter(0..length as u32);
    let mut ring = Ring::<MIDDLE>::new(&mut addresses);
    let mut rebuilds_left = REBUILDS_PER_ROUND * rounds;
    for _ in 0..rounds {
        let mut first = 0;
        while let Some(moved) =
            ring.move_until_full(simd, &mut addresses[first..], &shifts[first..], lap)
        {
            rebuilds_left = rebuilds_left.checked_sub(1)?;
            ring.find_positions(&mut addresses);
            (ring, first) = (Ring::new(&mut addresses), first + moved);
        }
    }
    ring.find_positions(&mut addresses);
    Some(addresses)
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

/// A node of the lowest level together with its buckets, so that one index finds them all.
struct Twig {
    ranks: [Ranks; FANOUT],
    /// A bit for each free slot of each bucket.
    free: [u64; FANOUT],
    sums: PrefixSums,
}

struct Ring<const MIDDLE: usize> {
    root: PrefixSums,
    /// The levels between the root and the twigs, from the top down.
    middle: [Vec<PrefixSums>; MIDDLE],
    twigs: Vec<Twig>,
}

/// The node that is `height` levels above an address's twig, and the child of it that leads there.
#[inline(always)]
fn branch(address: u32, height: usize) -> (usize, usize) {
    let child =
        address as usize >> (const { SLOTS.ilog2() } + const { FANOUT.ilog2() } * height as u32);
    (child / FANOUT, child % FANOUT)
}

impl PrefixSums {
    /// For a node whose children fill up in order, with `items` items under it and after it.
    fn new(per_child: usize, items: usize) -> Self {
        Self(std::array::from_fn(|child| (child * per_child).min(items) as i32))
    }

    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, child: usize) {
        (i32x16::load_array_ref(simd, &self.0) - i32x16::load_array_ref(simd, &AFTER[child].0))
            .store_array(&mut self.0);
    }

    /// Returns the child that takes an item at `position`, and the position within that.
    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, position: i32) -> (usize, i32) {
        let before = i32x16::load_array_ref(simd, &self.0);
        let is_after = before.simd_gt(position);
        let child = (FANOUT - 1 - is_after.to_bitmask().count_ones() as usize) % FANOUT;
        let rest = position - self.0[child];
        // A comparison gives -1 where it holds.
        (before - is_after.to_vector()).store_array(&mut self.0);
        (child, rest)
    }
}

impl<const MIDDLE: usize> Ring<MIDDLE> {
    /// Spreads the items evenly, in the order of these positions, which become their addresses.
    fn new(positions: &mut [u32]) -> Self {
        let length = positions.len();
        let load = length.div_ceil(FANOUT.pow(MIDDLE as u32 + 2)).max(MAX_LOAD / 2);
        // The product gives the exact quotient of any position below 2^32 / `load`.
        let reciprocal = (1_u64 << 32).div_ceil(load as u64) as u32;
        for position in positions {
            let bucket = ((u64::from(*position) * u64::from(reciprocal)) >> 32) as u32;
            *position += bucket * (SLOTS - load) as u32;
        }
        let level = |height: usize| -> Vec<PrefixSums> {
            let per_child = load * FANOUT.pow(height as u32);
            let node = |start| PrefixSums::new(per_child, length - start);
            (0..length).step_by(per_child * FANOUT).map(node).collect()
        };
        let ranks = [Ranks(std::array::from_fn(|slot| slot as i8)); FANOUT];
        // The slots after the last item count as taken, which only makes their bucket fill sooner.
        let twig = |sums| Twig { ranks, free: [u64::MAX << load; FANOUT], sums };
        Self {
            root: level(MIDDLE + 1)[0],
            middle: std::array::from_fn(|depth| level(MIDDLE - depth)),
            twigs: level(0).into_iter().map(twig).collect(),
        }
    }

    #[inline(always)]
    fn position(&self, address: u32) -> u32 {
        let (twig, bucket) = branch(address, 0);
        let Twig { ranks, sums, .. } = &self.twigs[twig];
        let mut position = i32::from(ranks[bucket].0[address as usize % SLOTS]) + sums.0[bucket];
        for depth in 0..MIDDLE {
            let (node, child) = branch(address, MIDDLE - depth);
            position += self.middle[depth][node].0[child];
        }
        (position + self.root.0[branch(address, MIDDLE + 1).1]) as u32
    }

    /// Turns addresses into positions.
    fn find_positions(&self, addresses: &mut [u32]) {
        for address in addresses {
            *address = self.position(*address);
        }
    }

    /// Moves each of these items. If one fills a bucket, stops and returns how many have moved.
    #[inline(always)]
    fn move_until_full<S: Simd>(
        &mut self,
        simd: S,
        addresses: &mut [u32],
        shifts: &[u32],
        lap: u32,
    ) -> Option<usize> {
        let mut address = *addresses.first()?;
        let (mut position, shifts) = (self.position(address), &shifts[..addresses.len()]);
        for item in 0..addresses.len() {
            let ahead = position + shifts[item];
            let target = ahead.min(ahead.wrapping_sub(lap));
            // Finding the next item before this one moves lets the processor overlap two moves.
            let next_address = addresses.get(item + 1).copied().unwrap_or(address);
            let next = self.position(next_address);
            position = next - u32::from(next > position);
            position += u32::from(position >= target);

            self.remove(simd, address);
            let is_full;
            ((addresses[item], is_full), address) = (self.insert(simd, target), next_address);
            if is_full {
                return Some(item + 1);
            }
        }
        None
    }

    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, address: u32) {
        self.root.remove(simd, branch(address, MIDDLE + 1).1);
        for depth in 0..MIDDLE {
            let (node, child) = branch(address, MIDDLE - depth);
            self.middle[depth][node].remove(simd, child);
        }
        let ((twig, bucket), slot) = (branch(address, 0), address as usize % SLOTS);
        let twig = &mut self.twigs[twig];
        twig.sums.remove(simd, bucket);
        twig.free[bucket] |= 1 << slot;
        let Ranks(ranks) = &mut twig.ranks[bucket];
        let before = i8x64::load_array_ref(simd, ranks);
        (before + before.simd_gt(ranks[slot]).to_vector()).store_array(ranks);
    }

    /// Puts an item before the one at `position`. Returns its address, and whether its bucket is full.
    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, position: u32) -> (u32, bool) {
        let (mut node, mut rest) = self.root.insert(simd, position as i32);
        for level in &mut self.middle {
            let (child, within) = level[node].insert(simd, rest);
            (node, rest) = (node * FANOUT + child, within);
        }
        let twig = &mut self.twigs[node];
        let (bucket, rank) = twig.sums.insert(simd, rest);
        let (Ranks(ranks), free) = (&mut twig.ranks[bucket], twig.free[bucket]);
        let before = i8x64::load_array_ref(simd, ranks);
        (before - before.simd_gt(rank as i8 - 1).to_vector()).store_array(ranks);
        let (slot, still_free) = (free.trailing_zeros() as usize % SLOTS, free & (free - 1));
        (ranks[slot], twig.free[bucket]) = (rank as i8, still_free);
        (((node * FANOUT + bucket) * SLOTS + slot) as u32, still_free == 0)
    }
}
