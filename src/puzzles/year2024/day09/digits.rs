//! The same moves on the digits themselves, for a disk that has no empty file and ends in a file.
//!
//! A gap's room is then one byte, so a cursor tries eight gaps at a time.

use advent_runner::Fast;

/// So few that a place on the disk fits 32 bits, and the checksum of a run 64.
const MAX_FILES: usize = 1 << 27;
const ONES: u64 = u64::MAX / 255;
/// For each length of a run, the sum of the distances of its blocks from its first.
static OFFSETS: [u64; 16] = [0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 0, 0, 0, 0, 0, 0];

/// The lengths of the files, and of the gap after each. Eight more gaps at the end hold any file.
pub struct Lengths {
    files: Vec<u8>,
    gaps: Vec<u8>,
}

pub fn shortcut() -> Fast<Lengths> {
    Fast::reading(read)
        .part1(|lengths: &Lengths| Some(part1(lengths)))
        .part2(|lengths: &Lengths| Some(part2(lengths)))
}

fn read(input: &str) -> Option<Lengths> {
    let ([pairs @ .., [last @ b'1'..=b'9', b'\n']], []) = input.as_bytes().as_chunks() else {
        return None;
    };
    let (mut files, mut gaps) = (vec![last - b'0'; pairs.len() + 1], vec![9; pairs.len() + 8]);
    let (before, between) = (&mut files[..pairs.len()], &mut gaps[..pairs.len()]);
    let (mut is_usual, mut id) = (pairs.len() < MAX_FILES, 0);
    while id < pairs.len() {
        let pair = u16::from_le_bytes(pairs[id]) ^ 0x3030;
        (before[id], between[id]) = (pair as u8, (pair >> 8) as u8);
        is_usual &= (before[id] != 0) & (before[id] <= 9) & (between[id] <= 9);
        id += 1;
    }
    is_usual.then_some(Lengths { files, gaps })
}

#[inline(always)]
fn checksum(id: usize, start: u64, length: u8) -> u128 {
    (id as u64 * (start * length as u64 + OFFSETS[length as usize % 16])) as u128
}

fn part1(Lengths { files, gaps }: &Lengths) -> u128 {
    let (files, gaps) = (&files[..], &gaps[..]);
    let (mut front, mut back, mut start, mut sum) = (0, files.len() - 1, 0, 0);
    let mut left = files[back];
    while front < back {
        sum += checksum(front, start, files[front]);
        start += files[front] as u64;
        let mut room = gaps[front];
        front += 1;
        while left <= room {
            sum += checksum(back, start, left);
            if back == front {
                return sum;
            }
            (start, room, back) = (start + left as u64, room - left, back - 1);
            left = files[back];
        }
        sum += checksum(back, start, room);
        (start, left) = (start + room as u64, left - room);
    }
    sum + checksum(back, start, left)
}

fn part2(Lengths { files, gaps }: &Lengths) -> u128 {
    let (files, rooms) = (&files[..], &mut gaps.clone()[..]);
    // Where each gap ends, which is where the next file starts.
    let (ends, mut end) = (&mut vec![0; files.len()][..], 0);
    for id in 0..files.len() {
        end += files[id] as u32 + rooms[id] as u32;
        ends[id] = end;
    }
    let (mut cursors, mut sum) = ([0; 16], 0);
    for id in (1..files.len()).rev() {
        let (length, mut start) = (files[id], ends[id - 1]);
        let cursor = &mut cursors[length as usize % 16];
        while *cursor < id {
            let eight = u64::from_le_bytes(*rooms[*cursor..].first_chunk().expect("gaps to spare"));
            let fits = (eight + ONES * (128 - length) as u64) & (ONES * 128);
            *cursor += fits.trailing_zeros() as usize / 8;
            if fits != 0 && *cursor < id {
                start = ends[*cursor] - rooms[*cursor] as u32;
                rooms[*cursor] -= length;
                break;
            }
        }
        sum += checksum(id, start as u64, length);
    }
    sum
}
