//! Cards whose numbers stand in columns of two digits, with answers that fit in 64 bits.

use advent_runner::Fast;

use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::digits::stride;
use crate::puzzles::common::exact::Exact;

/// How many different numbers are on both sides of each card.
pub struct Matches(Vec<u8>);

pub fn shortcut() -> Fast<Matches> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &'static str) -> Option<Matches> {
    let (bytes, stride) = (input.as_bytes(), stride(input.as_bytes())?);
    let colon = bytes[..stride].iter().position(|&byte| byte == b':')?;
    let bar = colon + bytes[colon..stride].iter().position(|&byte| byte == b'|')?;
    if stride > 128 || (bar - colon) % 3 != 2 || (stride - bar) % 3 != 2 {
        return None;
    }
    // The columns that must hold a digit, a space, or either.
    let (mut units, mut gaps, mut either) = (0_u128, 1_u128 << (bar - 1), 0_u128);
    for (mut at, end) in [(colon + 1, bar - 1), (bar + 1, stride - 1)] {
        while at < end {
            (gaps, either, units) = (gaps | 1 << at, either | 2 << at, units | 4 << at);
            at += 3;
        }
    }
    let (digits, spaces) = (Bitset::of(bytes, b'0'..=b'9'), Bitset::of(bytes, b' '..=b' '));
    let (mut matches, mut start) = (Vec::with_capacity(bytes.len() / stride), 0);
    while start < bytes.len() {
        let line = &bytes[start..start + stride];
        let in_line = |set: &Bitset| {
            u128::from(set.window(bytes.len().min(start + 64))) << 64
                | u128::from(set.window(start))
        };
        let (digits, spaces) = (in_line(&digits), in_line(&spaces));
        let mut title = Exact { rest: line };
        title.expect(b"Card")?;
        while title.eat(b" ") {}
        title.number::<u64>()?;
        let is_in_line =
            title.rest.len() == stride - colon && (line[colon], line[bar]) == (b':', b'|');
        if !is_in_line || units & !digits | gaps & !spaces | either & !(digits | spaces) != 0 {
            return None;
        }
        // The low half of a space is that of a zero.
        let code = |&[_, tens, units]: &[u8; 3]| usize::from(tens << 4 | units & 15);
        let (mut is_winning, mut count) = ([0_u8; 256], 0);
        for number in line[colon + 1..bar].as_chunks().0 {
            is_winning[code(number)] = 1;
        }
        for number in line[bar + 1..].as_chunks().0 {
            count += std::mem::take(&mut is_winning[code(number)]);
        }
        matches.push(count);
        start += stride;
    }
    Some(Matches(matches))
}

fn part1(Matches(cards): &Matches) -> Option<u64> {
    let mut points = 0_u64;
    for &matches in cards {
        points = points.checked_add(1 << matches >> 1)?;
    }
    Some(points)
}

fn part2(Matches(cards): &Matches) -> Option<u64> {
    let (mut total, mut copies, mut ending) = (0_u64, 1_u64, vec![0; cards.len()]);
    for (index, &matches) in cards.iter().enumerate() {
        total = total.checked_add(copies)?;
        if let Some(last) = ending.get_mut(index + usize::from(matches)) {
            *last += copies;
        }
        copies = copies.checked_mul(2)? - ending[index];
    }
    Some(total)
}
