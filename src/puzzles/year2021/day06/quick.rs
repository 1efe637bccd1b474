//! Reads timers of one digit.

use advent_runner::Fast;

pub fn shortcut() -> Fast<Vec<u64>> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Vec<u64>> {
    let (pairs, []) = input.as_bytes().as_chunks() else { return None };
    let (&[last @ b'0'..=b'9', b'\n'], pairs) = pairs.split_last()? else { return None };
    let (mut timers, mut is_valid) = (vec![u64::from(last - b'0'); pairs.len() + 1], true);
    for (timer, &pair) in timers.iter_mut().zip(pairs) {
        let digit = u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0,"));
        is_valid &= digit <= 9;
        *timer = digit.into();
    }
    is_valid.then_some(timers)
}
