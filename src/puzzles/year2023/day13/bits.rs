//! With each row and each column of a small pattern in a word, comparing two of them is one step.

use advent_runner::Fast;

use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::vector::vectorised;

const MAX_SIDE: usize = 32;
/// Each cell is compared at most `MAX_SIDE` times, so this keeps within the plain form's limit.
const MAX_BYTES: usize = super::MAX_COMPARISONS / MAX_SIDE;

pub struct Patterns {
    /// The rows and then the columns of each pattern.
    lines: Vec<u32>,
    /// Heights and widths.
    sizes: Vec<(usize, usize)>,
}

pub fn shortcut() -> Fast<Patterns> {
    Fast::reading(read)
        .part1(|all: &Patterns| summary(all, 0))
        .part2(|all: &Patterns| summary(all, 1))
}

fn read(input: &'static str) -> Option<Patterns> {
    let bytes = input.as_bytes();
    let (rocks, breaks) = (Bitset::of(bytes, b'#'..=b'#'), Bitset::of(bytes, b'\n'..=b'\n'));
    let known = rocks.count() + breaks.count() + Bitset::of(bytes, b'.'..=b'.').count();
    if known != bytes.len() || known > MAX_BYTES {
        return None;
    }
    let mut patterns = Patterns { lines: Vec::with_capacity(known / 4), sizes: Vec::new() };
    let mut at = 0;
    while at < bytes.len() {
        let (width, first) = (breaks.window(at).trailing_zeros() as usize, patterns.lines.len());
        if !(1..=MAX_SIDE).contains(&width) {
            return None;
        }
        while at < bytes.len() && bytes[at] != b'\n' {
            if breaks.window(at).trailing_zeros() as usize != width {
                return None;
            }
            patterns.lines.push((rocks.window(at) & ((1 << width) - 1)) as u32);
            at += width + 1;
        }
        at += 1;
        let rows = Some(&patterns.lines[first..]).filter(|rows| rows.len() <= MAX_SIDE)?;
        patterns.sizes.push((rows.len(), width));
        let columns = vectorised!(_ => transpose(rows));
        patterns.lines.extend_from_slice(&columns[..width]);
    }
    Some(patterns)
}

#[inline(always)]
fn transpose(rows: &[u32]) -> [u32; MAX_SIDE] {
    let mut columns = [0; MAX_SIDE];
    for row in rows {
        let mut x = 0;
        while x < MAX_SIDE {
            columns[x] = columns[x] << 1 | row >> x & 1;
            x += 1;
        }
    }
    columns
}

/// A bit for each place between `lines` across which just `smudges` cells differ, which is 0 or 1.
fn mirrors(lines: &[u32], smudges: usize) -> u32 {
    let is_slight = |change: u32| change & change.wrapping_sub(1) == 0;
    let (mut candidates, mut mirrors) = (0_u32, 0);
    for place in 1..lines.len() {
        candidates |= u32::from(is_slight(lines[place - 1] ^ lines[place])) << place;
    }
    while candidates != 0 {
        let (place, mut differences) = (candidates.trailing_zeros() as usize, 0);
        candidates &= candidates - 1;
        for depth in 0..place.min(lines.len() - place) {
            let change = lines[place - 1 - depth] ^ lines[place + depth];
            differences += usize::from(change != 0) + usize::from(!is_slight(change));
        }
        mirrors |= u32::from(differences == smudges) << place;
    }
    mirrors
}

fn summary(patterns: &Patterns, smudges: usize) -> Option<usize> {
    let (mut lines, mut total) = (&patterns.lines[..], 0);
    for &(height, width) in &patterns.sizes {
        let (level, upright) =
            (mirrors(&lines[..height], smudges), mirrors(&lines[height..][..width], smudges));
        if !(u64::from(level) << 32 | u64::from(upright)).is_power_of_two() {
            return None;
        }
        total += (level | upright).trailing_zeros() as usize * if level == 0 { 1 } else { 100 };
        lines = &lines[height + width..];
    }
    Some(total)
}
