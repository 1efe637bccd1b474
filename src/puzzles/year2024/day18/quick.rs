//! Reads lines of two short numbers.

use advent_runner::Fast;
use advent_runner::toolkit::Point;

use super::Byte;
use crate::puzzles::common::digits::two_digits;
use crate::puzzles::common::exact::Exact;

pub fn shortcut() -> Fast<Vec<Byte<'static>>> {
    Fast::reading(read)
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
