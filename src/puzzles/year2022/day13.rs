//! Distress signal: ordering nested lists.
//!
//! Packets are compared as text, token by token, without building them. Where a number meets a list,
//! the number's side steps into that list too and owes a closing bracket. With no recursion, any
//! depth works. Part two needs no sort: a divider's place is the count of packets before it.

mod cases;

use std::cmp::Ordering;
use std::sync::LazyLock;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 13, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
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

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    /// Without leading zeros, so that a longer one is larger.
    Number(&'a [u8]),
}

struct Tokens<'a> {
    rest: &'a [u8],
    owed_closes: usize,
}

impl<'a> Tokens<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        if self.owed_closes > 0 {
            self.owed_closes -= 1;
            return Some(Token::Close);
        }
        loop {
            let text = self.rest;
            let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
            self.rest = text.get(digits.max(1)..)?;
            match text[0] {
                b'[' => return Some(Token::Open),
                b']' => return Some(Token::Close),
                b'0'..=b'9' => {
                    let zeros = text.iter().take_while(|&&digit| digit == b'0').count();
                    return Some(Token::Number(&text[zeros..digits]));
                }
                _ => {}
            }
        }
    }
}

fn compare(left: &str, right: &str) -> Ordering {
    let [mut left, mut right] =
        [left, right].map(|packet| Tokens { rest: packet.as_bytes(), owed_closes: 0 });
    let mut pair = (left.next(), right.next());
    while let (Some(a), Some(b)) = pair {
        pair = match (a, b) {
            _ if a == b => (left.next(), right.next()),
            (Token::Number(a), Token::Number(b)) => return (a.len(), a).cmp(&(b.len(), b)),
            (Token::Close, _) => return Ordering::Less,
            (_, Token::Close) => return Ordering::Greater,
            (Token::Number(_), Token::Open) => {
                left.owed_closes += 1;
                (Some(a), right.next())
            }
            (Token::Open, _) => {
                right.owed_closes += 1;
                (left.next(), Some(b))
            }
        };
    }
    Ordering::Equal
}

fn part1(packets: &[&str]) -> usize {
    let pairs = packets.chunks(2).zip(1..);
    pairs.filter(|(pair, _)| compare(pair[0], pair[1]).is_lt()).map(|(_, position)| position).sum()
}

fn part2(packets: &[&str]) -> usize {
    let before = |divider| packets.iter().filter(|packet| compare(packet, divider).is_lt()).count();
    (before("[[2]]") + 1) * (before("[[6]]") + 2)
}
