//! The ring as a tree so wide that a move is a few vector steps.
//!
//! The leaves are 256 buckets of 64 slots. A number stays in its slot until it is moved itself, and
//! what changes is its rank, the count of those before it in the bucket. The two levels above hold
//! prefix sums for sixteen children each, so a position is a rank plus two sums. Removing or inserting
//! changes every later rank and sum by one, which is a comparison and an addition on a whole vector.
//! Buckets start at most half full, and when one fills, the numbers are spread evenly again.

use advent_runner::Fast;
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, i8x64, i16x16};

use super::{File, KEY, grove_sum};
use crate::puzzles::common::vector::vectorised;

const FANOUT: usize = 16;
const BUCKETS: usize = FANOUT * FANOUT;
const SLOTS: usize = 64;

pub fn solver() -> Fast<File> {
    let fits = |file: &File| file.numbers.len() <= BUCKETS * SLOTS / 2;
    Fast::parsed()
        .part1(move |file: &File| fits(file).then(|| grove_sum(file, 1, 1, mix)))
        .part2(move |file: &File| fits(file).then(|| grove_sum(file, KEY, 10, mix)))
}

/// How many numbers come before each child.
type Sums = [i16; FANOUT];

/// A number's address is its bucket times `SLOTS`, plus its slot.
#[derive(Clone)]
#[repr(C, align(64))]
struct Ring {
    /// What stands in a free slot does not matter.
    ranks: [[i8; SLOTS]; BUCKETS],
    twigs: [Sums; FANOUT],
    root: Sums,
    /// A bit for each free slot.
    free: [u64; BUCKETS],
}

fn mix(shifts: &[u32], lap: u32, rounds: usize) -> Vec<u32> {
    let (length, load) = (shifts.len(), shifts.len().div_ceil(BUCKETS));
    let sums = |first: usize, per_child: usize| -> Sums {
        std::array::from_fn(|child| (child * per_child).min(length.saturating_sub(first)) as i16)
    };
    let even = Ring {
        ranks: [std::array::from_fn(|slot| slot as i8); BUCKETS],
        twigs: std::array::from_fn(|twig| sums(twig * FANOUT * load, load)),
        root: sums(0, FANOUT * load),
        free: [u64::MAX << load; BUCKETS],
    };
    // The address of each position in the even ring.
    let homes = Vec::from_iter(
        (0..BUCKETS).flat_map(|at| at * SLOTS..at * SLOTS + load).map(|it| it as u16),
    );
    let (mut ring, mut addresses) = (even.clone(), homes[..length].to_vec());
    for _ in 0..rounds {
        let mut done = 0;
        while done < length {
            let (rest, shifts) = (&mut addresses[done..], &shifts[done..]);
            done += vectorised!(simd => ring.move_until_full(simd, rest, shifts, lap));
            if ring.free.contains(&0) {
                addresses.iter_mut().for_each(|at| *at = homes[ring.position(*at) as usize]);
                ring.clone_from(&even);
            }
        }
    }
    addresses.into_iter().map(|address| ring.position(address)).collect()
}

/// Counts one more number at `position`. Returns the last child whose sum is not above that, which
/// passes over empty ones, and the position within it.
#[inline(always)]
fn descend<S: Simd>(simd: S, sums: &mut Sums, position: i16) -> (usize, i16) {
    let before = i16x16::load_array_ref(simd, sums);
    let is_after = before.simd_gt(position);
    let child = (FANOUT - 1 - is_after.to_bitmask().count_ones() as usize) % FANOUT;
    let rest = position - sums[child];
    // A comparison gives -1 where it holds.
    (before - is_after.to_vector()).store_array(sums);
    (child, rest)
}

impl Ring {
    /// Moves these numbers until one fills a bucket, and returns how many have moved.
    #[inline(always)]
    fn move_until_full<S: Simd>(
        &mut self,
        simd: S,
        addresses: &mut [u16],
        shifts: &[u32],
        lap: u32,
    ) -> usize {
        let (mut position, shifts) = (self.position(addresses[0]), &shifts[..addresses.len()]);
        for item in 0..addresses.len() {
            let ahead = position + shifts[item];
            let target = ahead.min(ahead.wrapping_sub(lap));
            // Finding the next number before this one moves lets the processor overlap two moves.
            let next = self.position(addresses.get(item + 1).copied().unwrap_or(0));
            position = next - u32::from(next > position);
            position += u32::from(position >= target);
            self.remove(simd, addresses[item]);
            addresses[item] = self.insert(simd, target as i16);
            if self.free[usize::from(addresses[item]) / SLOTS % BUCKETS] == 0 {
                return item + 1;
            }
        }
        addresses.len()
    }

    #[inline(always)]
    fn position(&self, address: u16) -> u32 {
        let (bucket, slot) = (usize::from(address) / SLOTS % BUCKETS, usize::from(address) % SLOTS);
        let before = self.root[bucket / FANOUT] + self.twigs.as_flattened()[bucket];
        (before + i16::from(self.ranks[bucket][slot])) as u32
    }

    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, address: u16) {
        let (bucket, slot) = (usize::from(address) / SLOTS % BUCKETS, usize::from(address) % SLOTS);
        let (twig, children) = (bucket / FANOUT, i16x16::from_fn(simd, |child| child as i16));
        for (sums, child) in [(&mut self.root, twig), (&mut self.twigs[twig], bucket % FANOUT)] {
            let is_after = children.simd_gt(child as i16);
            (i16x16::load_array_ref(simd, sums) + is_after.to_vector()).store_array(sums);
        }
        let ranks = i8x64::load_array_ref(simd, &self.ranks[bucket]);
        let is_after = ranks.simd_gt(self.ranks[bucket][slot]);
        (ranks + is_after.to_vector()).store_array(&mut self.ranks[bucket]);
        self.free[bucket] |= 1 << slot;
    }

    /// Puts a number before the one at `position`, and returns its address.
    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, position: i16) -> u16 {
        let (twig, rest) = descend(simd, &mut self.root, position);
        let (child, rank) = descend(simd, &mut self.twigs[twig], rest);
        let bucket = twig * FANOUT + child;
        let (ranks, free) = (i8x64::load_array_ref(simd, &self.ranks[bucket]), self.free[bucket]);
        (ranks - ranks.simd_gt(rank as i8 - 1).to_vector()).store_array(&mut self.ranks[bucket]);
        let slot = free.trailing_zeros() as usize % SLOTS;
        (self.ranks[bucket][slot], self.free[bucket]) = (rank as i8, free & (free - 1));
        (bucket * SLOTS + slot) as u16
    }
}
