//! Reads lines of two short numbers.

use advent_runner::Shortcut;
use advent_runner::toolkit::Point;

use super::super::short::two_digits;
use super::Byte;
use crate::puzzles::exact::Exact;

pub fn shortcut() -> Shortcut<Vec<Byte<'static>>> {
    Shortcut::new(read)
}

fn read(input: &str) -> Option<Vec<Byte<'_>>> {
    let (mut text, mut bytes) = (Exact::new(input), Vec::with_capacity(input.len() / 5));
    while !text.is_done() {
        let source = &input[input.len() - text.rest.len()..];
        let (x, y) = (two_digits(&mut text, b',')?, two_digits(&mut text, b'\n')?);
        bytes.push((source, Point::new(x.into(), y.into())));
    }
    Some(bytes)
}
