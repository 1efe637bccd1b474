//! Packet decoder: an expression packed into bits.
//!
//! The packets are listed with each one after its children, so a stack evaluates them, and no depth of
//! nesting needs recursion. Values may be far larger than 64 bits.

mod cases;

use advent_runner::{Answer, Error, Result, Solution, Solver};
use num_bigint::BigUint;

use crate::puzzles::common::parse::only_line;

pub fn solution() -> impl Solution {
    Solver::new(2021, 16, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const LITERAL: usize = 4;
const MAX_DIGITS: usize = 2_000_000;
/// Without a limit, a long chain of products would take quadratic time.
const MAX_BITS: u64 = 65_536;

#[derive(Default)]
struct Packet<'a> {
    source: &'a str,
    version: usize,
    kind: usize,
    /// The hexadecimal digits of a literal.
    digits: Vec<u8>,
    children: usize,
    /// Whether an operator gives its children's number, and not their length.
    is_counted: bool,
}

/// The packets, each after its children.
fn parse(input: &str) -> Result<Vec<Packet<'_>>> {
    let hex =
        only_line(input, |line| line.run("a hexadecimal digit", |byte| byte.is_ascii_hexdigit()))?;
    if hex.len() > MAX_DIGITS {
        return Err(Error::at(hex, format!("there may be at most {MAX_DIGITS} digits")));
    }
    // An open packet comes with the number of children or the bit at which it ends.
    let (mut at, mut packets, mut open) = (0, Vec::new(), Vec::<(Packet, usize)>::new());
    while packets.is_empty() || !open.is_empty() {
        if let Some((parent, _)) = open.last_mut() {
            parent.children += 1;
        }
        open.push(read_header(hex, &mut at)?);
        let progress = |packet: &Packet| if packet.is_counted { packet.children } else { at };
        while let Some((packet, end)) = open.pop_if(|(packet, end)| progress(packet) >= *end) {
            if !packet.is_counted && at > end {
                return Err(Error::at(packet.source, "this packet's children run past its length"));
            }
            packets.push(packet);
        }
    }
    while at < 4 * hex.len() {
        if read_bits(hex, &mut at, 1)? != 0 {
            return Err(Error::at(&hex[(at - 1) / 4..], "only zeros may follow the outer packet"));
        }
    }
    Ok(packets)
}

fn read_bits(hex: &str, at: &mut usize, count: usize) -> Result<usize> {
    let (first, end) = (*at / 4, (*at + count).div_ceil(4));
    let too_short = || Error::at(&hex[hex.len()..], "the line ends inside a packet");
    let digits = hex.get(first..end).ok_or_else(too_short)?;
    *at += count;
    Ok(usize::from_str_radix(digits, 16)? >> (4 * end - *at) & ((1 << count) - 1))
}

/// Reads all of a packet but its children, and tells where those end.
fn read_header<'a>(hex: &'a str, at: &mut usize) -> Result<(Packet<'a>, usize)> {
    let mut packet = Packet { source: &hex[*at / 4..], ..Packet::default() };
    let mut read = |count| read_bits(hex, at, count);
    (packet.version, packet.kind) = (read(3)?, read(3)?);
    let mut has_more = packet.kind == LITERAL;
    while has_more {
        has_more = read(1)? == 1;
        packet.digits.push(read(4)? as u8);
    }
    packet.is_counted = packet.kind != LITERAL && read(1)? == 1;
    let end = match packet.kind {
        LITERAL => *at,
        _ if packet.is_counted => read(11)?,
        _ => read(15)? + *at,
    };
    Ok((packet, end))
}

fn part1(packets: &[Packet]) -> usize {
    packets.iter().map(|packet| packet.version).sum()
}

fn part2(packets: &[Packet]) -> Result<Option<Answer>> {
    Ok(evaluate(packets, MAX_BITS)?.map(Answer::new))
}

/// The value of the outer packet, unless some value on the way has more than `max_bits`.
fn evaluate(packets: &[Packet], max_bits: u64) -> Result<Option<BigUint>> {
    let mut values = Vec::new();
    for &Packet { source, kind, ref digits, children, .. } in packets {
        let operands = values.split_off(values.len() - children).into_iter();
        // A product that is too large stops growing, and is then refused.
        let multiply = |a: BigUint, b| if a.bits() > max_bits { a } else { a * b };
        let value = match (kind, operands.as_slice()) {
            (0, _) => operands.reduce(|sum, term| sum + term),
            (1, _) => operands.reduce(multiply),
            (2, _) => operands.min(),
            (3, _) => operands.max(),
            (LITERAL, _) => BigUint::from_radix_be(digits, 16),
            (5, [a, b]) => Some((a > b).into()),
            (6, [a, b]) => Some((a < b).into()),
            (7, [a, b]) => Some((a == b).into()),
            _ => None,
        };
        let value = value.ok_or_else(|| {
            Error::at(source, format!("a packet of type {kind} cannot have {children} children"))
        })?;
        if value.bits() > max_bits {
            return Err(Error::at(source, format!("a value may have at most {max_bits} bits")));
        }
        values.push(value);
    }
    Ok(values.pop())
}
