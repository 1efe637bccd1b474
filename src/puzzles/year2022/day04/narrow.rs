//! Sections below 100 fit a byte each, so a line is one word and vectors compare many lines at once.

use advent_runner::Fast;

use crate::puzzles::common::numbers;
use crate::puzzles::common::vector::vectorised;

pub fn shortcut() -> Fast<Vec<u8>> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &str) -> Option<Vec<u8>> {
    let sections = numbers::short(input)?.in_lines_of(b"0-0,0-0\n")?;
    (count(&sections, |[a, b, c, d]| (a > b) | (c > d))? == 0).then_some(sections)
}

fn part1(sections: &[u8]) -> Option<u32> {
    count(sections, |[a, b, c, d]| (a <= c) & (d <= b) | (c <= a) & (b <= d))
}

fn part2(sections: &[u8]) -> Option<u32> {
    count(sections, |[a, b, c, d]| (a <= d) & (c <= b))
}

fn count(sections: &[u8], is_wanted: impl Fn([u32; 4]) -> bool) -> Option<u32> {
    let (lines, mut count) = (sections.as_chunks::<4>().0, 0);
    u32::try_from(lines.len()).ok()?;
    vectorised!(_ => for &line in lines {
        let word = u32::from_le_bytes(line);
        count += u32::from(is_wanted([word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24]));
    });
    Some(count)
}
