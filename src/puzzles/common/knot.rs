//! The knot hash of 2017's days 10 and 14.

/// The lengths that a hash ties after those of its text.
pub const SUFFIX: [u8; 5] = [17, 31, 73, 47, 23];
pub const ROUNDS: usize = 64;

/// Ties `rounds` rounds of `lengths`, none of which is longer than the ring.
#[inline]
pub fn tie<T>(ring: &mut [T], lengths: &[usize], rounds: usize) {
    // The ring is turned whenever a stretch would wrap, and turned back at the end.
    let (size, mut position, mut skip, mut turned) = (ring.len(), 0, 0, 0);
    for _ in 0..rounds {
        for &length in lengths {
            if position + length > size {
                ring.rotate_left(position);
                (turned, position) = ((turned + position) % size, 0);
            }
            ring[position..position + length].reverse();
            position = (position + length + skip) % size;
            skip += 1;
        }
    }
    ring.rotate_right(turned);
}

/// The hash of `text`, with its first byte highest.
pub fn hash(text: &str) -> u128 {
    let lengths: Vec<usize> = text.bytes().chain(SUFFIX).map(usize::from).collect();
    let mut ring: [u8; 256] = std::array::from_fn(|number| number as u8);
    tie(&mut ring, &lengths, ROUNDS);
    let block = |index: usize| ring[16 * index..][..16].iter().fold(0, |all, number| all ^ number);
    u128::from_be_bytes(std::array::from_fn(block))
}
