//! Distress signal: ordering nested lists.
//!
//! Packets are compared as text, token by token, without building them. Where a number meets a list,
//! the number's side steps into that list too and owes a closing bracket. With no recursion, any
//! depth works. Part two needs no sort: a divider's place is the count of packets before it.

mod generate;
mod masks;
mod promises;
mod shrink;

use std::cmp::Ordering;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 13, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(masks::shortcut())
}

fn parse(input: &str) -> Result<Vec<&str>> {
    let packets = parse_lines(input, |line| validate(line.rest_of_line()))?;
    match packets.as_chunks::<2>() {
        (_, [odd]) => Err(Error::at(odd, "this packet has no partner")),
        _ => Ok(packets),
    }
}

/// What may come next in a packet.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Item,
    ItemOrClose,
    DigitOrSeparator,
    Separator,
    Nothing,
}

/// The grammar as a table, since a branch on each byte would mostly be mispredicted.
const GRAMMAR: [[Next; 256]; 5] = {
    use Next::{DigitOrSeparator, Item, ItemOrClose, Nothing, Separator};
    let (mut table, mut index) = ([[Nothing; 256]; 5], 0);
    while index < 4 * 256 {
        let state = [Item, ItemOrClose, DigitOrSeparator, Separator][index / 256];
        table[state as usize][index % 256] = match (state, index as u8) {
            (Item | ItemOrClose, b'[') => ItemOrClose,
            (Item | ItemOrClose | DigitOrSeparator, b'0'..=b'9') => DigitOrSeparator,
            (ItemOrClose | DigitOrSeparator | Separator, b']')
            | (DigitOrSeparator, b' ' | b'\t') => Separator,
            (DigitOrSeparator | Separator, b',') => Item,
            (_, b' ' | b'\t') => state,
            _ => Nothing,
        };
        index += 1;
    }
    table
};

fn validate(packet: &str) -> Result<&str> {
    Scanner::new(packet).expect("[")?;
    let (mut next, mut depth) = (Next::ItemOrClose, 1_usize);
    for (position, &byte) in packet.as_bytes().iter().enumerate().skip(1) {
        let after = GRAMMAR[next as usize][usize::from(byte)];
        if after == Next::Nothing || depth == 0 {
            return Err(Scanner::new(&packet[position..]).expected(match next {
                _ if depth == 0 => "the end of the line",
                Next::Item | Next::ItemOrClose => "a number or a list",
                _ => "`,` or `]`",
            }));
        }
        (next, depth) = (after, depth + usize::from(byte == b'[') - usize::from(byte == b']'));
    }
    if depth == 0 { Ok(packet) } else { Err(Scanner::new(&packet[packet.len()..]).expected("`]`")) }
}

#[derive(Clone, Copy)]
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
                    return Some(Token::Number(
                        &text[text.iter().take_while(|&&digit| digit == b'0').count()..digits],
                    ));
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
            (Token::Number(a), Token::Number(b)) if a != b => {
                return (a.len(), a).cmp(&(b.len(), b));
            }
            (Token::Number(_), Token::Number(_))
            | (Token::Open, Token::Open)
            | (Token::Close, Token::Close) => (left.next(), right.next()),
            (Token::Close, _) => return Ordering::Less,
            (_, Token::Close) => return Ordering::Greater,
            (Token::Number(_), Token::Open) => {
                left.owed_closes += 1;
                (Some(a), right.next())
            }
            (Token::Open, Token::Number(_)) => {
                right.owed_closes += 1;
                (left.next(), Some(b))
            }
        };
    }
    Ordering::Equal
}

fn part1(packets: &[&str]) -> usize {
    packets
        .chunks(2)
        .zip(1..)
        .filter(|(pair, _)| compare(pair[0], pair[1]).is_lt())
        .map(|(_, position)| position)
        .sum()
}

/// A packet comes before `[[n]]` exactly if it closes a list before its first number, or that number
/// is less than `n`. So this gives `None` for the former, and otherwise the number, or 10 if more.
fn first_number(packet: &str) -> Option<u8> {
    let bytes = packet.as_bytes();
    let start = bytes.iter().position(|&byte| byte == b']' || byte.is_ascii_digit())?;
    let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(None, |number, digit| Some((number.unwrap_or(0) * 10 + (digit - b'0')).min(10)))
}

fn part2(packets: &[&str]) -> usize {
    let (mut first_place, mut second_place) = (1, 2);
    for packet in packets {
        let number = first_number(packet);
        first_place += usize::from(number < Some(2));
        second_place += usize::from(number < Some(6));
    }
    first_place * second_place
}
