//! Reading notes without stray spaces, whose moves have one or two digits.

use std::hint::select_unpredictable;

use advent_runner::Fast;
use advent_runner::toolkit::Point;

use super::{Leg, Notes, OPEN, VOID, WALL, pad_rows};
use crate::puzzles::common::exact::Exact;
use crate::puzzles::common::vector::vectorised;

pub fn shortcut() -> Fast<Notes> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Notes> {
    let (board, path) = input.strip_suffix('\n')?.rsplit_once('\n')?;
    let is_known = vectorised!(_ => board.bytes().fold(true, |valid, byte| {
        valid & ((byte == OPEN) | (byte == WALL) | (byte == VOID) | (byte == b'\n'))
    }));
    let mut rows = Vec::new();
    for row in board.strip_suffix('\n').filter(|_| is_known)?.split('\n') {
        rows.push(row.ends_with(['.', '#']).then_some(row)?);
    }
    let start = Point::new(rows[0].find('.')? as i32, 0);
    Some(Notes { board: pad_rows(&rows).ok()?, start, path: legs(path.as_bytes())? })
}

fn legs(mut path: &[u8]) -> Option<Vec<Leg>> {
    let mut legs = Vec::with_capacity(path.len() / 2 + 1);
    // The length of a number is hard to predict, so nothing branches on it.
    while let &[first, second, third, ..] = path {
        let (first, digit) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
        let is_long = digit < 10;
        let turn = select_unpredictable(is_long, third, second);
        if first > 9 || !matches!(turn, b'L' | b'R') {
            return None;
        }
        let steps =
            select_unpredictable(is_long, u64::from(first) * 10 + u64::from(digit), first.into());
        legs.push(Leg { steps, quarters: 1 + 2 * u8::from(turn == b'L') });
        path = &path[2 + usize::from(is_long)..];
    }
    let mut last = Exact { rest: path };
    legs.push(Leg { steps: last.number()?, quarters: 0 });
    last.is_done().then_some(legs)
}
