//! Reads names of three small letters, which are looked up in a table instead of being hashed.

use advent_runner::Fast;

use super::Network;

const LETTERS: usize = 26;

pub fn shortcut() -> Fast<Network<'static>> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Network<'_>> {
    let text = input.as_bytes();
    let mut names = Vec::with_capacity(text.len() / 16);
    // For each name, one more than its device, or 0.
    let mut table = vec![0_u16; LETTERS.pow(3)];
    let mut device_at = |start: usize| {
        let &[a, b, c, after] = text.get(start..)?.first_chunk()?;
        let (a, b, c) = (
            a.wrapping_sub(b'a') as usize,
            b.wrapping_sub(b'a') as usize,
            c.wrapping_sub(b'a') as usize,
        );
        if a >= LETTERS || b >= LETTERS || c >= LETTERS {
            return None;
        }
        let entry = &mut table[(a * LETTERS + b) * LETTERS + c];
        if *entry == 0 {
            names.push(&input[start..start + 3]);
            *entry = names.len() as u16;
        }
        Some((*entry as usize - 1, after))
    };
    let (mut lists, mut listed) = (vec![0..0; text.len() / 4], Vec::with_capacity(text.len() / 4));
    let mut start = 0;
    while start < text.len() {
        let ((device, b':'), Some(b' ')) = (device_at(start)?, text.get(start + 4)) else {
            return None;
        };
        if !lists[device].is_empty() || text[start..start + 3] == *b"out" {
            return None;
        }
        let first = listed.len();
        start += 5;
        loop {
            let (output, after) = device_at(start)?;
            listed.push(output);
            start += 4;
            match after {
                b' ' => {}
                b'\n' => break,
                _ => return None,
            }
        }
        lists[device] = first..listed.len();
    }
    lists.truncate(names.len());
    Some(Network { names, lists, listed })
}
