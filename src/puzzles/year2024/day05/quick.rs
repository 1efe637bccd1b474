//! Reads pages of two digits, each of which can be its own index.

use advent_runner::Fast;

use super::bits::BIT;
use super::{MAX_PAIRS, Queue};
use crate::puzzles::common::exact::Exact;

const PAGES: usize = 100;

pub fn shortcut() -> Fast<Queue<'static>> {
    Fast::reading(read)
}

#[inline]
fn page(tens: u8, ones: u8) -> Option<usize> {
    let (tens, ones) = (tens.wrapping_sub(b'0'), ones.wrapping_sub(b'0'));
    if tens < 10 && ones < 10 { Some((10 * tens + ones) as usize) } else { None }
}

fn read(input: &str) -> Option<Queue<'_>> {
    let (mut text, mut rules) = (Exact::new(input), vec![0; PAGES]);
    while let [a, b, b'|', c, d, b'\n', ref rest @ ..] = *text.rest {
        rules[page(a, b)?] |= BIT[page(c, d)?];
        text.rest = rest;
    }
    if text.rest.len() == input.len() || !text.eat(b"\n") || text.is_done() {
        return None;
    }
    let (mut pages, mut updates) = (Vec::with_capacity(text.rest.len() / 3), Vec::new());
    let mut pairs = 0;
    while !text.is_done() {
        let (line, start) = (&input[input.len() - text.rest.len()..], pages.len());
        loop {
            let &[a, b, end] = text.take()?;
            pages.push(page(a, b)?);
            match end {
                b',' => {}
                b'\n' if (pages.len() - start) % 2 == 1 => break,
                _ => return None,
            }
        }
        pairs += (pages.len() - start).pow(2) / 2;
        updates.push((line, start..pages.len()));
    }
    let numbers = (0..PAGES as u64).collect();
    (pairs <= MAX_PAIRS).then_some(Queue { numbers, rules, pages, updates })
}
