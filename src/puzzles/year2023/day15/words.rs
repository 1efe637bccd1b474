//! Steps whose label fits in a word, so that it is hashed and compared without a loop.
//!
//! Modulo 256, `17^k` is `1 + 16 k`, so a hash is a weighted sum of the bytes. A multiplication works
//! out such a sum for every other byte of a word.

use advent_runner::Fast;

use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::digits::word_before;

/// How many more places of the table may be tried than there are steps, as a factor.
const MAX_PROBES: usize = 4;

pub struct Step {
    /// Its letters, in the highest bytes.
    label: u64,
    /// The hash of the label.
    number: u8,
    /// The last byte: a digit, or `-`.
    last: u8,
}

pub struct Steps(Vec<Step>);

pub fn shortcut() -> Fast<Steps> {
    Fast::reading(read).part1(part1).part2(part2)
}

/// The sums in the product's lower lanes are too small to carry into the highest, as letters have
/// five bits and weights seven. The other bits of all letters are alike, and are added by count.
#[inline]
fn hash(label: u64, length: usize) -> u8 {
    const LOW_BITS: u64 = 0x001f_001f_001f_001f;
    const ODD_WEIGHTS: u64 = 17 | 49 << 16 | 81 << 32 | 113 << 48;
    const EVEN_WEIGHTS: u64 = 33 | 65 << 16 | 97 << 32 | 129 << 48;
    let odd = (label >> 8 & LOW_BITS).wrapping_mul(ODD_WEIGHTS);
    let sum = odd.wrapping_add((label & LOW_BITS).wrapping_mul(EVEN_WEIGHTS)) >> 48;
    (sum as usize + 0x60 * length) as u8
}

fn read(input: &'static str) -> Option<Steps> {
    let bytes = input.strip_suffix('\n')?.as_bytes();
    let mut ends = Bitset::of(bytes, b','..=b',').places()?;
    ends.push(bytes.len() as u32);
    let (mut steps, mut start, mut letters) = (Vec::with_capacity(ends.len()), 0, 0);
    for &end in &ends {
        let &[.., before, last] = &bytes[start..end as usize] else { return None };
        let is_put = (before == b'=') & last.is_ascii_digit();
        let length = end as usize - start - 1 - usize::from(is_put);
        if !(is_put | (last == b'-')) || !(1..=8).contains(&length) {
            return None;
        }
        let label = word_before(bytes, start + length) & u64::MAX << (64 - 8 * length);
        steps.push(Step { label, number: hash(label, length), last });
        (start, letters) = (end as usize + 1, letters + length);
    }
    // Nothing outside the labels is a letter, so this shows that all within them is.
    (letters == Bitset::of(bytes, b'a'..=b'z').count()).then_some(Steps(steps))
}

fn part1(Steps(steps): &Steps) -> Option<u64> {
    let mut total = 0;
    for &Step { number, last, .. } in steps {
        let before = if last == b'-' { number } else { number.wrapping_add(b'=').wrapping_mul(17) };
        total += u64::from(before.wrapping_add(last).wrapping_mul(17));
    }
    Some(total)
}

/// A label that has been seen, or all zeros.
#[derive(Clone, Copy, Default)]
struct Lens {
    label: u64,
    /// The number, from 1, of the step that put it in its box, or 0 while it is in none.
    since: u32,
    last: u8,
}

fn part2(Steps(steps): &Steps) -> Option<u128> {
    // Labels come several times each. If they do not, the table fills and the probes run out.
    let size = (steps.len() / 2).max(256).next_power_of_two();
    let (mut table, mut probes) = (vec![Lens::default(); size], MAX_PROBES * steps.len());
    let mut time = 0;
    for &Step { label, last, .. } in steps {
        let mixed = (label ^ label >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut place = (mixed >> (64 - size.ilog2())) as usize;
        while table[place].label.min(table[place].label ^ label) != 0 {
            (place, probes) = ((place + 1) & (size - 1), probes.checked_sub(1)?);
        }
        time += 1;
        let since =
            std::hint::select_unpredictable(table[place].since == 0, time, table[place].since);
        table[place] = Lens { label, since: since * u32::from(last != b'-'), last };
    }
    // The focal length now of the lens that each step put in, if it is still there.
    let mut lengths = vec![0; steps.len() + 1];
    for lens in &table {
        lengths[lens.since as usize] = lens.last;
    }
    lengths[0] = 0;
    let (mut filled, mut power) = ([0_u64; 256], 0);
    for &time in &Bitset::of(&lengths, b'0'..=b'9').places()? {
        let number = usize::from(steps[time as usize - 1].number);
        filled[number] += 1;
        power += u128::from(
            (number as u64 + 1) * filled[number] * u64::from(lengths[time as usize] - b'0'),
        );
    }
    Some(power)
}
