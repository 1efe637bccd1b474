//! Reads a transcript that lists each directory once, with few entries and short names.
//!
//! The entries of such a directory lie side by side, and a name is one 16-byte number. Comparing it
//! with its few neighbours is quicker than hashing it.

use std::ops::Range;

use advent_runner::Fast;

use super::{Directory, ROOT};
use crate::puzzles::common::exact::Exact;

const MAX_ENTRIES: usize = 48;

pub fn shortcut() -> Fast<Vec<Directory>> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Vec<Directory>> {
    let mut directories = Vec::with_capacity(input.len() / 32);
    // Each entry's name and, unless it is a file, its directory; and each directory's entries.
    let mut entries: Vec<(u128, Option<u32>)> = Vec::with_capacity(input.len() / 12);
    let mut listings: Vec<Range<usize>> = Vec::with_capacity(directories.capacity());
    directories.push(Directory { parent: ROOT, files: 0 });
    listings.push(0..0);
    let (mut text, mut here) = (Exact::new(input), ROOT);
    while !text.is_done() {
        if text.eat(b"$ cd ..\n") {
            here = directories[here].parent;
        } else if text.eat(b"$ cd /\n") {
            here = ROOT;
        } else if text.eat(b"$ cd ") {
            let name = name(&mut text)?;
            here =
                entries[listings[here].clone()].iter().find(|entry| entry.0 == name)?.1? as usize;
        } else if text.eat(b"$ ls\n") && listings[here].is_empty() {
            let (first, mut files) = (entries.len(), 0);
            while !matches!(text.rest, [] | [b'$', ..]) {
                let mut directory = None;
                if text.eat(b"dir") {
                    directory = Some(directories.len().try_into().ok()?);
                    directories.push(Directory { parent: here, files: 0 });
                    listings.push(0..0);
                } else {
                    files += u128::from(text.number::<u64>()?);
                }
                text.expect(b" ")?;
                let (name, earlier) = (name(&mut text)?, &entries[first..]);
                if earlier.len() == MAX_ENTRIES || earlier.iter().any(|entry| entry.0 == name) {
                    return None;
                }
                entries.push((name, directory));
            }
            (directories[here].files, listings[here]) = (files, first..entries.len());
        } else {
            return None;
        }
    }
    Some(directories)
}

/// Reads the rest of a line, if it is up to 15 ASCII characters from `0` upward, or dots after one.
#[inline(always)]
fn name(text: &mut Exact) -> Option<u128> {
    const EACH: u128 = u128::MAX / 0xff;

    let word = u128::from_le_bytes(text.rest.first_chunk().copied().unwrap_or_else(|| {
        std::array::from_fn(|index| text.rest.get(index).copied().unwrap_or(0))
    }));
    // Without the high bits no byte carries, and a sum's high bit tells if its byte reached a bound.
    let reaches = |bound: u8| (word & (EACH * 0x7f)) + EACH * u128::from(0x80 - bound);
    let is_allowed = (reaches(b'0') | (reaches(b'.') & !reaches(b'/'))) & !word;
    let bits = (!is_allowed & (EACH * 0x80)).trailing_zeros() as usize & !7;
    let (name, rest) = text.rest.split_at_checked(bits / 8)?;
    text.rest = rest.strip_prefix(b"\n")?;
    (bits < 128 && *name.first()? != b'.').then(|| word & !(u128::MAX << bits))
}
