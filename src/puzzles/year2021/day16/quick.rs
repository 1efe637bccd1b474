//! The same for shallow packets whose values fit in 64 bits.

use advent_runner::Fast;

use super::packets::{LITERAL, MAX_DIGITS};

const MAX_DEPTH: usize = 100;

pub struct Packet {
    version: u8,
    kind: u8,
    /// A literal's value, or an operator's number of children.
    number: u64,
}

struct Reader {
    /// Followed by some zeros, so that a word can be read anywhere.
    bytes: Vec<u8>,
    position: usize,
    packets: Vec<Packet>,
}

pub fn shortcut() -> Fast<Vec<Packet>> {
    Fast::reading(read).part1(part1).part2(part2)
}

/// The packets, each after its children.
fn read(input: &str) -> Option<Vec<Packet>> {
    let digits = input.strip_suffix('\n').filter(|digits| digits.len() <= MAX_DIGITS)?.as_bytes();
    let (pairs, []) = digits.as_chunks() else { return None };
    if !digits.iter().fold(true, |is_valid, digit| is_valid & digit.is_ascii_hexdigit()) {
        return None;
    }
    // The low half of a letter's code is 9 short of its value.
    let value = |digit: u8| (digit & 15) + 9 * (digit >> 6);
    let mut bytes = vec![0; pairs.len() + 3];
    for (byte, &[high, low]) in bytes.iter_mut().zip(pairs) {
        *byte = value(high) << 4 | value(low);
    }
    // A packet has at least 11 bits.
    let mut reader =
        Reader { bytes, position: 0, packets: Vec::with_capacity(4 * digits.len() / 11) };
    reader.packet(0)?;
    for _ in 0..(4 * digits.len()).checked_sub(reader.position)? {
        reader.bits(1).filter(|&bit| bit == 0)?;
    }
    Some(reader.packets)
}

impl Reader {
    #[inline]
    fn bits(&mut self, count: usize) -> Option<usize> {
        let word = u32::from_be_bytes(*self.bytes.get(self.position / 8..)?.first_chunk()?);
        let bits = word << (self.position % 8) >> (32 - count);
        self.position += count;
        Some(bits as usize)
    }

    fn packet(&mut self, depth: usize) -> Option<()> {
        let header = self.bits(6).filter(|_| depth < MAX_DEPTH)?;
        let (version, kind, mut number) = (header / 8, header % 8, 0_u64);
        if kind == LITERAL {
            let mut group = 16;
            while group >= 16 {
                group = self.bits(5)?;
                number = number.checked_mul(16)? | (group % 16) as u64;
            }
        } else if self.bits(1)? == 1 {
            number = self.bits(11)? as u64;
            for _ in 0..number {
                self.packet(depth + 1)?;
            }
        } else {
            let end = self.bits(15)? + self.position;
            while self.position != end {
                self.packet(depth + 1).filter(|()| self.position <= end)?;
                number += 1;
            }
        }
        self.packets.push(Packet { version: version as u8, kind: kind as u8, number });
        Some(())
    }
}

fn part1(packets: &[Packet]) -> Option<usize> {
    Some(packets.iter().map(|packet| usize::from(packet.version)).sum())
}

fn part2(packets: &[Packet]) -> Option<u64> {
    let mut values: Vec<u64> = Vec::with_capacity(packets.len());
    for &Packet { kind, number, .. } in packets {
        if usize::from(kind) == LITERAL {
            values.push(number);
            continue;
        }
        let first = values.len() - number as usize;
        let (&(mut value), others) = values[first..].split_first()?;
        if usize::from(kind) > LITERAL && others.len() != 1 {
            return None;
        }
        for &other in others {
            value = match kind {
                0 => value.checked_add(other)?,
                1 => value.checked_mul(other)?,
                2 => value.min(other),
                3 => value.max(other),
                5 => (value > other).into(),
                6 => (value < other).into(),
                _ => (value == other).into(),
            };
        }
        values.truncate(first);
        values.push(value);
    }
    values.pop()
}
