//! The search on whole diagonals at once, with a bit for each region.
//!
//! Count a time by how much it exceeds x + y. Then a step right or down is free, one left or up costs
//! 2, and a change of tool 7. One sweep down the diagonals finds all that has a given excess, from what
//! had 2 less and 7 less. A route through column `WIDTH` has to come back, so it costs at least twice
//! that column's distance from the target. If nothing cheaper is found, the cave is declined.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

use super::{CHANGE, Cave, MODULUS, TORCH};
use crate::puzzles::common::bitset::has;
use crate::puzzles::common::vector::vectorised;

const WIDTH: usize = 256;
const MAX_Y: usize = 3000;

/// Regions with the same x + y, as a bit for each x.
type Diagonal = [u64; WIDTH / 64];

pub fn solver() -> Fast<Cave> {
    Fast::parsed().part2(|cave: &Cave| vectorised!(simd => quickest(simd, cave))).on_request()
}

#[inline(always)]
fn quickest<S: Simd>(simd: S, cave: &Cave) -> Option<usize> {
    let ((x, y), torch) = (cave.target, usize::from(TORCH));
    if x >= WIDTH || y > MAX_Y || cave.depth % 3 == u32::from(TORCH) {
        return None;
    }
    let count = y + WIDTH;
    let allowed = allowed(simd, cave, count);
    // By tool for the last two excesses, and with any tool for the last seven.
    let mut by_tool = vec![[Diagonal::default(); 3]; 2 * (count + 1)];
    let mut with_any = vec![Diagonal::default(); CHANGE as usize * count];
    by_tool[0][torch][0] = 1;
    // The diagonals before `first` have nothing left to find, and those after `last` are not reached.
    let (mut first, mut last, none) = (0, 0, u64x4::splat(simd, 0));
    for excess in 0..2 * (WIDTH - x) {
        let reached = &mut by_tool[excess % 2 * (count + 1)..][..count + 1];
        let with_any = &mut with_any[excess % CHANGE as usize * count..][..count];
        let mut ahead = [none; 3];
        for at in first..count {
            let (changed, mut any) = (u64x4::load_array(simd, with_any[at]), none);
            for (tool, ahead) in ahead.iter_mut().enumerate() {
                let back = u64x4::load_array(simd, reached[at + 1][tool]);
                let left = (back >> 1) | (back.slide::<1>(none) << 63);
                let here =
                    (changed | u64x4::load_array(simd, reached[at][tool]) | back | left | *ahead)
                        & u64x4::load_array(simd, allowed[at][tool]);
                *ahead = here | (here << 1) | (none.slide::<3>(here) >> 63);
                (reached[at][tool], any) = (here.into(), any | here);
            }
            with_any[at] = any.into();
            if at > last {
                if any.simd_eq(0).all_true() {
                    break;
                }
                last = at;
            }
        }
        if has(&reached[x + y][torch], x) {
            return Some(x + y + excess);
        }
        while first < last && reached[first] == allowed[first] {
            first += 1;
        }
    }
    None
}

/// For each of the first `count` diagonals and each tool, the regions that allow it.
#[inline(always)]
fn allowed<S: Simd>(simd: S, cave: &Cave, count: usize) -> Vec<[Diagonal; 3]> {
    let mut allowed = vec![[Diagonal::default(); 3]; count];
    let (mut levels, mut kinds) = ([0_u16; WIDTH], [0; WIDTH]);
    let level = |index: u32| ((index + cave.depth) % MODULUS) as u16;
    for (at, tools) in allowed.iter_mut().enumerate() {
        let before = levels;
        for x in 1..WIDTH {
            levels[x] = level(u32::from(before[x - 1]) * u32::from(before[x]));
        }
        levels[0] = level(at as u32 * 48271);
        if at < WIDTH {
            levels[at] = level(at as u32 * 16807);
        }
        if at == cave.target.0 + cave.target.1 {
            levels[cave.target.0] = level(0);
        }
        for x in 0..WIDTH {
            kinds[x] = (levels[x] % 3) as u8;
        }
        for (tool, words) in (0..).zip(tools) {
            for (index, kinds) in kinds.as_chunks().0.iter().enumerate() {
                let fits = u8x32::load_array_ref(simd, kinds).simd_ne(tool).to_bitmask();
                // Where x is past `at`, y is negative.
                let inside = (1 << (at + 1).saturating_sub(32 * index).min(32)) - 1;
                words[index / 2] |= (fits & inside) << (index % 2 * 32);
            }
        }
    }
    allowed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_caves_are_answered_or_declined() {
        let cave = |target| Cave { depth: 510, target, rows: Vec::new() };
        for target in [(0, 0), (0, 9), (63, 2), (64, 70), (130, 5)] {
            let found = vectorised!(simd => quickest(simd, &cave(target)));
            assert_eq!(found, super::super::part2(&cave(target)).ok().map(|it| it as usize));
        }
        assert_eq!(vectorised!(simd => quickest(simd, &cave((250, 5)))), None);
    }
}
