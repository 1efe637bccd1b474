//! Reads six shapes and regions of small numbers, and takes the two bounds in 16 bits.

use advent_runner::Fast;

use crate::puzzles::common::exact::Exact;

const SHAPES: usize = 6;

/// The usual line, with a zero for each digit, less its line break.
const USUAL: &[u8; 24] = b"00x00: 00 00 00 00 00 00";

pub struct Farm {
    /// The cells of each shape, of which none is empty.
    sizes: [u8; SHAPES],
    /// The width, the height and the counts.
    regions: Vec<[u8; 2 + SHAPES]>,
}

pub fn shortcut() -> Fast<Farm> {
    Fast::reading(read).part1(part1)
}

fn read(input: &str) -> Option<Farm> {
    let (mut text, mut sizes) = (Exact::new(input), [0; SHAPES]);
    for (size, name) in sizes.iter_mut().zip(b'0'..) {
        text.expect(&[name, b':', b'\n'])?;
        for (at, byte) in text.take::<13>()?.iter().enumerate() {
            match (byte, at % 4 == 3 || at == 12) {
                (b'#', false) => *size += 1,
                (b'.', false) | (b'\n', true) => {}
                _ => return None,
            }
        }
    }
    let mut regions = Vec::with_capacity(input.len() / USUAL.len());
    while !text.is_done() {
        regions.push(match usual_region(text.rest) {
            Some(region) => {
                text.take::<25>();
                region
            }
            None => region(&mut text)?,
        });
    }
    (!regions.is_empty() && !sizes.contains(&0)).then_some(Farm { sizes, regions })
}

/// A line whose numbers have two digits each, read eight bytes at a time.
#[inline]
fn usual_region(text: &[u8]) -> Option<[u8; 2 + SHAPES]> {
    let line: &[u8; 25] = text.first_chunk()?;
    let mut faults = u64::from(line[24] ^ b'\n');
    let mut pairs = |start: usize| {
        let word =
            |bytes: &[u8]| u64::from_le_bytes(*bytes[start..].first_chunk().unwrap_or(&[0; 8]));
        // Each of these words has the form `00 00 00`. This leaves digits, and zeros between them.
        let digits = word(line) ^ word(USUAL);
        faults |= (digits | digits.wrapping_add(0x0606_0006_0600_0606)) & 0xf0f0_fff0_f0ff_f0f0;
        digits.wrapping_mul(10).wrapping_add(digits >> 8).to_le_bytes()
    };
    let (low, high) = (pairs(7), pairs(16));
    let sides =
        u64::from_le_bytes(*line.first_chunk()?) ^ u64::from_le_bytes(*USUAL.first_chunk()?);
    faults |= (sides | sides.wrapping_add(0x06_0600_0606)) & 0xff_fff0_f0ff_f0f0;
    faults |= u64::from(line[15] ^ b' ');
    let sides = sides.wrapping_mul(10).wrapping_add(sides >> 8).to_le_bytes();
    (faults == 0).then_some([sides[0], sides[3], low[0], low[3], low[6], high[0], high[3], high[6]])
}

fn region(text: &mut Exact) -> Option<[u8; 2 + SHAPES]> {
    let mut region = [0; 2 + SHAPES];
    for (at, number) in region.iter_mut().enumerate() {
        *number = text.number()?;
        match at {
            0 => text.expect(b"x"),
            1 => text.expect(b": "),
            2..=SHAPES => text.expect(b" "),
            _ => text.expect(b"\n"),
        }?;
    }
    Some(region)
}

/// Declines if a region needs a search.
fn part1(farm: &Farm) -> Option<usize> {
    let (mut fitting, mut settled) = (0, 0);
    for &region in &farm.regions {
        let numbers = u64::from_le_bytes(region);
        let number = |at: usize| (numbers >> (8 * at) & 0xff) as u16;
        // Six counts of 255 times nine cells fit 16 bits, as does the area.
        let (width, height, mut pieces, mut cells) = (number(0), number(1), 0, 0);
        for shape in 0..SHAPES {
            pieces += number(2 + shape);
            cells += number(2 + shape) * u16::from(farm.sizes[shape]);
        }
        let fits = pieces <= (width / 3) * (height / 3);
        fitting += usize::from(fits);
        settled += usize::from(fits | (cells > width * height));
    }
    (settled == farm.regions.len()).then_some(fitting)
}
