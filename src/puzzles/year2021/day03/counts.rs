//! Narrow numbers, read eight bits at a time and filtered without sorting.
//!
//! The survivors of a filter are the numbers that begin with the bits kept so far. So it is enough to
//! count them, which vectorises.

use advent_runner::Fast;

const MAX_WIDTH: usize = u16::BITS as usize;

pub struct Report {
    width: usize,
    numbers: Vec<u16>,
}

pub fn shortcut() -> Fast<Report> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &str) -> Option<Report> {
    const LOW_BITS: u128 = u128::MAX / 255;
    let (bytes, width) = (input.as_bytes(), input.find('\n')?);
    let count = bytes.len() / (width + 1);
    if !(1..=MAX_WIDTH).contains(&width)
        || count * (width + 1) != bytes.len()
        || count > u16::MAX.into()
    {
        return None;
    }
    let line = u128::MAX >> (8 * (MAX_WIDTH - width));
    let padded = [bytes, &[0; MAX_WIDTH]].concat();
    // The product gathers the lowest bits of eight bytes, the first one highest.
    let gather = |bits: u64| (bits.wrapping_mul(0x8040_2010_0804_0201) >> 56) as u16;
    let mut numbers = vec![0; count];
    for (index, number) in numbers.iter_mut().enumerate() {
        let rest = &padded[index * (width + 1)..];
        let bits =
            (u128::from_le_bytes(*rest.first_chunk()?) ^ (LOW_BITS * u128::from(b'0'))) & line;
        if bits & !LOW_BITS != 0 || rest[width] != b'\n' {
            return None;
        }
        *number = (gather(bits as u64) << 8 | gather((bits >> 64) as u64)) >> (MAX_WIDTH - width);
    }
    Some(Report { width, numbers })
}

/// How many numbers agree with `bits` in the columns of `mask`.
fn count(numbers: &[u16], mask: u16, bits: u16) -> usize {
    let (mut count, mut index) = (0_u16, 0);
    while index < numbers.len() {
        count += (numbers[index] & mask == bits) as u16;
        index += 1;
    }
    count.into()
}

fn part1(Report { width, numbers }: &Report) -> Option<u64> {
    let mut gamma = 0;
    for bit in 0..*width {
        let ones = count(numbers, 1 << bit, 1 << bit);
        if 2 * ones == numbers.len() {
            return None;
        }
        gamma |= u64::from(2 * ones > numbers.len()) << bit;
    }
    Some(gamma * ((1 << width) - 1 - gamma))
}

fn part2(Report { width, numbers }: &Report) -> Option<u64> {
    let rating = |keeps_commoner: bool| {
        let (mut kept, mut survivors) = (0, numbers.len());
        for bit in (0..*width).rev() {
            let zeros = count(numbers, u16::MAX << bit, kept);
            let ones = survivors - zeros;
            if zeros == 0 || (ones > 0 && (ones >= zeros) == keeps_commoner) {
                (kept, survivors) = (kept | 1 << bit, ones);
            } else {
                survivors = zeros;
            }
        }
        u64::from(kept)
    };
    Some(rating(true) * rating(false))
}
