//! The usual sheet: up to four rows, and problems of up to four columns with one between them.
//!
//! A problem's part of a row is then one word, and the number in each column fits 16 bits.

use advent_runner::Fast;

use crate::puzzles::common::bitset;
use crate::puzzles::common::vector::vectorised;

const SIDE: usize = 4;
const BLANK: u16 = u16::MAX;

pub struct Sheet {
    /// These are equally long, and end in `SIDE` spaces.
    rows: [Vec<u8>; SIDE],
    /// The number in each column.
    columns: Vec<u16>,
    /// Each one's first column, its width, and whether it is a product.
    problems: Vec<(u32, u8, bool)>,
}

pub fn solver() -> Fast<Sheet> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &str) -> Option<Sheet> {
    let mut lines = input.lines().map(|it| it.trim_ascii_end().as_bytes());
    let signs = lines.next_back().filter(|signs| matches!(signs, [b'+' | b'*', ..]))?;
    let rows: [&[u8]; SIDE] = std::array::from_fn(|_| lines.next().unwrap_or_default());
    let width = rows.iter().fold(signs.len(), |width, row| width.max(row.len()));
    let rows = rows.map(|row| [row, &vec![b' '; width + SIDE - row.len()]].concat());
    let (mut columns, mut is_usual) = (vec![BLANK; width + SIDE], lines.next().is_none());
    let filled = vectorised!(_ => {
        is_usual &= signs.iter().fold(true, |all, it| all & matches!(it, b' ' | b'+' | b'*'));
        for row in &rows {
            is_usual &= row.iter().fold(true, |all, it| all & (it.is_ascii_digit() | (*it == b' ')));
            for (number, &byte) in columns.iter_mut().zip(row) {
                let before = if *number == BLANK { 0 } else { *number };
                *number = if byte == b' ' { *number } else { 10 * before + u16::from(byte % 16) };
            }
        }
        columns.iter().map(|&number| u32::from(number != BLANK)).sum::<u32>()
    });
    let (mut starts, mut problems) =
        (bitset::of(signs, b'*'..=b'+'), Vec::with_capacity(width / 3));
    // One more start closes the last problem, and the first closes none.
    starts.resize(width / 64 + 2, 0);
    bitset::insert(&mut starts, width + 1);
    starts[0] ^= 1;
    let mut start = 0;
    for (word, mut bits) in starts.into_iter().enumerate() {
        while bits != 0 {
            let next = 64 * word + bits.trailing_zeros() as usize;
            is_usual &= (2..=SIDE + 1).contains(&(next - start)) & (columns[next - 1] == BLANK);
            problems.push((start as u32, (next - start - 1) as u8, signs[start] == b'*'));
            (start, bits) = (next, bits & (bits - 1));
        }
    }
    let has_no_gap = filled as usize + problems.len() == width + 1;
    (is_usual && has_no_gap).then_some(Sheet { rows, columns, problems })
}

/// From a problem's first column and width, `number` gives one of its four and whether that is there.
#[inline(always)]
fn total(sheet: &Sheet, mut number: impl FnMut(usize, usize, usize) -> (u32, bool)) -> u128 {
    let mut total = 0;
    for &(start, width, is_product) in &sheet.problems {
        let (mut sum, mut product) = (0, 1);
        for index in 0..SIDE {
            let (number, is_there) = number(start as usize, width.into(), index);
            let number = u64::from(number) * u64::from(is_there);
            (sum, product) = (sum + number, product * (number + u64::from(!is_there)));
        }
        total += u128::from(std::hint::select_unpredictable(is_product, product, sum));
    }
    total
}

fn part1(sheet: &Sheet) -> Option<u128> {
    let mut has_gap = false;
    let total = total(sheet, |start, width, row| {
        let bytes = *sheet.rows[row][start..].first_chunk().unwrap_or(&[0; SIDE]);
        let word = u32::from_be_bytes(bytes) >> (8 * (SIDE - width));
        // A digit has this bit and a space lacks it.
        let marks = word >> 4 & 0x0101_0101;
        let digits = (word & 0x0f0f_0f0f).wrapping_shr(marks.trailing_zeros());
        let run = marks.wrapping_shr(marks.trailing_zeros()) * 255;
        has_gap |= run & run.wrapping_add(1) != 0;
        let pairs = (digits + 10 * (digits >> 8)) & 0x00ff_00ff;
        (100 * (pairs >> 16) + (pairs & 255), marks != 0)
    });
    (!has_gap).then_some(total)
}

fn part2(sheet: &Sheet) -> Option<u128> {
    Some(total(sheet, |start, width, x| (sheet.columns[start + x].into(), x < width)))
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::super as plain;
    use super::*;

    #[test]
    fn a_damaged_sheet_is_declined_or_read_alike() {
        let mut rng = Rng::new(6);
        for _ in 0..2000 {
            let mut bytes = b"12 9999 1\n 3 807  2\n45 6    3\n+  *    *".to_vec();
            for _ in 0..2 {
                let at = rng.range(0..=bytes.len() - 1);
                bytes[at] = rng.pick(b"   07+*\nx");
            }
            let text = String::from_utf8(bytes).unwrap();
            if let Some(own) = read(&text) {
                let sheet = plain::parse(&text).unwrap();
                assert_eq!(part1(&own), plain::part1(&sheet).ok(), "{text}");
                assert_eq!(part2(&own), plain::part2(&sheet).ok(), "{text}");
            }
        }
    }
}
