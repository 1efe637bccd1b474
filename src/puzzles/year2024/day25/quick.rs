//! Reads pictures that are one blank line apart, a row at a time.
//!
//! Of `#` and `.` only `#` is odd, so the sum of the rows' lowest bits has a height in each byte.

use advent_runner::Fast;

use super::{HEIGHT, Schematics, WIDTH};

const ROW: usize = WIDTH + 1;
const PICTURE: usize = HEIGHT * ROW;
/// The lowest bit of each cell of a row.
const CELLS: u64 = 0x01_0101_0101;
const EMPTY: u64 = u64::from_le_bytes(*b".....\n\0\0");

pub fn shortcut() -> Fast<Schematics> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Schematics> {
    let mut rest = input.as_bytes();
    let room = || Vec::with_capacity(input.len() / PICTURE);
    let mut kinds = [room(), room()];
    loop {
        let picture: &[u8; PICTURE];
        (picture, rest) = rest.split_first_chunk()?;
        let is_lock = picture[0] == b'#';
        // Seen as a lock, a picture starts full and a column never fills again.
        let flip = if is_lock { 0 } else { CELLS };
        let (mut above, mut heights, mut faults) = (CELLS, 0, 0);
        for y in 0..HEIGHT {
            let row = match picture[y * ROW..].first_chunk() {
                Some(&word) => u64::from_le_bytes(word) & (u64::MAX >> 16),
                None => u64::from_le_bytes(*picture.last_chunk()?) >> 16,
            };
            let filled = row & CELLS;
            let hanging = filled ^ flip;
            faults |= row ^ (EMPTY - filled * (b'.' - b'#') as u64);
            faults |= if y == 0 { hanging ^ CELLS } else { hanging & !above };
            (above, heights) = (hanging, heights + filled);
        }
        if faults | above != 0 {
            return None;
        }
        kinds[is_lock as usize].push(*heights.to_le_bytes().first_chunk()?);
        match rest {
            [] => break,
            [b'\n', next @ ..] => rest = next,
            _ => return None,
        }
    }
    let [keys, locks] = kinds;
    Some(Schematics { locks, keys })
}
