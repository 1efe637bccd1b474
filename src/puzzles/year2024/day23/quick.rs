//! Reads lines of exactly six bytes.

use advent_runner::Fast;

use super::Network;

pub fn shortcut() -> Fast<Network> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Network> {
    let (lines, []) = input.as_bytes().as_chunks() else { return None };
    let mut network = Network::new();
    for line in lines {
        let [a, b, b'-', c, d, b'\n'] = *line else { return None };
        let (first, second) = (computer(a, b)?, computer(c, d)?);
        if first == second {
            return None;
        }
        network.link(first, second);
    }
    Some(network)
}

#[inline]
fn computer(a: u8, b: u8) -> Option<usize> {
    let (a, b) = (a.wrapping_sub(b'a') as usize, b.wrapping_sub(b'a') as usize);
    if a < 26 && b < 26 { Some(26 * a + b) } else { None }
}
