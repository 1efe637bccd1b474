//! Distress signal: ordering nested lists.
//!
//! Packets are compared as text, token by token, without building them. Where a number meets a list,
//! the number is put back, with a closing bracket after it. With no recursion, any depth works.
//! Part two needs no sort: a divider's place is the count of packets before it.

mod cases;

use std::cmp::Ordering;
use std::sync::LazyLock;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::put_back_n;

use self::Token::{Close, Number, Open};

pub fn solution() -> impl Solution {
    Solver::new(2022, 13, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<&str>> {
    let packets = parse_lines(input, |line| validate(line.rest_of_line()))?;
    match packets.as_chunks::<2>() {
        (_, [odd]) => Err(Error::at(odd, "this packet has no partner")),
        _ => Ok(packets),
    }
}

// The kinds of byte, a bit each, so that those that may come next are a set.
const OPEN: u8 = 1;
const CLOSE: u8 = 2;
const COMMA: u8 = 4;
const DIGIT: u8 = 8;

/// For each byte, its kind and the kinds that may follow it.
static GRAMMAR: LazyLock<[(u8, u8); 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| match byte as u8 {
        b'[' => (OPEN, OPEN | DIGIT | CLOSE),
        b']' => (CLOSE, COMMA | CLOSE),
        b',' => (COMMA, OPEN | DIGIT),
        b'0'..=b'9' => (DIGIT, DIGIT | COMMA | CLOSE),
        _ => (0, 0),
    })
});

fn validate(packet: &str) -> Result<&str> {
    Scanner::new(packet).expect("[")?;
    let refuse = |position: usize, what| Err(Scanner::new(&packet[position..]).expected(what));
    let (grammar, mut allowed, mut depth) = (&*GRAMMAR, OPEN | DIGIT | CLOSE, 1_usize);
    for (position, &byte) in packet.as_bytes().iter().enumerate().skip(1) {
        let ((kind, next), wants_item) = (grammar[usize::from(byte)], allowed & OPEN != 0);
        if depth == 0 {
            return refuse(position, "the end of the line");
        } else if kind & allowed != 0 {
            (allowed, depth) =
                (next, depth + usize::from(kind == OPEN) - usize::from(kind == CLOSE));
        } else if byte != b' ' && byte != b'\t' {
            return refuse(position, if wants_item { "a number or a list" } else { "`,` or `]`" });
        } else if !wants_item {
            // A space ends a number.
            allowed = COMMA | CLOSE;
        }
    }
    if depth == 0 { Ok(packet) } else { refuse(packet.len(), "`]`") }
}

/// A list that closes first is the smaller one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token<'a> {
    Close,
    /// The count of its digits and the digits, without leading zeros.
    Number(usize, &'a [u8]),
    Open,
}

fn tokens(packet: &str) -> impl Iterator<Item = Token<'_>> {
    let pieces = packet.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    pieces.filter_map(|piece| match piece[0] {
        b'[' => Some(Open),
        b']' => Some(Close),
        b'0'..=b'9' => {
            let zeros = piece.iter().take_while(|&&digit| digit == b'0').count();
            Some(Number(piece.len() - zeros, &piece[zeros..]))
        }
        _ => None,
    })
}

fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (put_back_n(tokens(left)), put_back_n(tokens(right)));
    while let (Some(a), Some(b)) = (left.next(), right.next()) {
        match (a, b) {
            (Number(..), Open) => [Close, a].into_iter().for_each(|token| left.put_back(token)),
            (Open, Number(..)) => [Close, b].into_iter().for_each(|token| right.put_back(token)),
            _ if a != b => return a.cmp(&b),
            _ => {}
        }
    }
    Ordering::Equal
}

fn part1(packets: &[&str]) -> usize {
    let pairs = packets.chunks(2).zip(1..);
    pairs.filter(|(pair, _)| compare(pair[0], pair[1]).is_lt()).map(|(_, position)| position).sum()
}

fn part2(packets: &[&str]) -> usize {
    let before = |divider| move |packet: &&&str| compare(packet, divider).is_lt();
    let early = Vec::from_iter(packets.iter().filter(before("[[6]]")).copied());
    (early.iter().filter(before("[[2]]")).count() + 1) * (early.len() + 2)
}
