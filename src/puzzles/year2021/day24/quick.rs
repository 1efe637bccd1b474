//! Reads the usual fourteen blocks as text, keeping only their constants.

use advent_runner::{Fast, Part};

use super::{DIGITS, Pair, best_digits, join, pair_up};
use crate::puzzles::common::exact::Exact;

pub(super) fn shortcut() -> Fast<Vec<Pair>> {
    let model_number = |pairs: &[Pair], part| best_digits(pairs, part).map(|digits| join(&digits));
    Fast::reading(read)
        .part1(move |pairs: &[Pair]| model_number(pairs, Part::One))
        .part2(move |pairs: &[Pair]| model_number(pairs, Part::Two))
}

fn read(input: &str) -> Option<Vec<Pair>> {
    let (mut text, mut blocks) = (Exact::new(input), [[0; 3]; DIGITS]);
    for [divisor, check, offset] in &mut blocks {
        text.expect(b"inp w\nmul x 0\nadd x z\nmod x 26\ndiv z ")?;
        *divisor = text.number()?;
        text.expect(b"\nadd x ")?;
        *check = if text.eat(b"-") { -1 } else { 1 } * text.number::<i64>()?;
        text.expect(b"\neql x w\neql x 0\nmul y 0\nadd y 25\nmul y x\nadd y 1\n")?;
        text.expect(b"mul z y\nmul y 0\nadd y w\nadd y ")?;
        *offset = text.number()?;
        text.expect(b"\nmul y x\nadd z y\n")?;
    }
    pair_up(&blocks).filter(|_| text.is_done())
}
