//! Reading the packets out of the hexadecimal line.

use advent_runner::{Error, Result};
use num_bigint::BigUint;

use crate::puzzles::common::parse::only_line;

pub const LITERAL: usize = 4;

pub const MAX_DIGITS: usize = 2_000_000;

pub struct Packet<'a> {
    pub source: &'a str,
    pub version: usize,
    pub body: Body,
}

pub enum Body {
    Literal(BigUint),
    Operator { kind: usize, children: usize, is_counted: bool },
}

/// Where an operator's children stop.
enum End {
    AtBit(usize),
    AfterChildren(usize),
}

struct Bits<'a> {
    digits: &'a str,
    position: usize,
}

impl Bits<'_> {
    fn read(&mut self, count: usize) -> Result<usize> {
        let (first, end) = (self.position / 4, (self.position + count).div_ceil(4));
        let digits = self.digits.get(first..end).ok_or_else(|| {
            Error::at(&self.digits[self.digits.len()..], "the line ends inside a packet")
        })?;
        self.position += count;
        Ok(usize::from_str_radix(digits, 16)? >> (4 * end - self.position) & ((1 << count) - 1))
    }

    fn literal(&mut self) -> Result<BigUint> {
        let mut digits = Vec::new();
        loop {
            let group = self.read(5)? as u8;
            digits.push(group % 16);
            if group < 16 {
                return Ok(BigUint::from_radix_be(&digits, 16).unwrap_or_default());
            }
        }
    }
}

/// The packets, each after its children.
pub fn parse(input: &str) -> Result<Vec<Packet<'_>>> {
    let digits =
        only_line(input, |line| line.run("a hexadecimal digit", |byte| byte.is_ascii_hexdigit()))?;
    if digits.len() > MAX_DIGITS {
        return Err(Error::at(digits, format!("there may be at most {MAX_DIGITS} digits")));
    }
    let (mut bits, mut packets, mut open) = (Bits { digits, position: 0 }, Vec::new(), Vec::new());
    loop {
        if let Some((Packet { body: Body::Operator { children, .. }, .. }, _)) = open.last_mut() {
            *children += 1;
        }
        let (source, version, kind) = (&digits[bits.position / 4..], bits.read(3)?, bits.read(3)?);
        if kind == LITERAL {
            packets.push(Packet { source, version, body: Body::Literal(bits.literal()?) });
        } else {
            let is_counted = bits.read(1)? == 1;
            let end = if is_counted {
                End::AfterChildren(bits.read(11)?)
            } else {
                End::AtBit(bits.read(15)? + bits.position)
            };
            let body = Body::Operator { kind, children: 0, is_counted };
            open.push((Packet { source, version, body }, end));
        }
        while let Some((packet, end)) = open.pop_if(|(packet, end)| match *end {
            End::AtBit(end) => bits.position >= end,
            End::AfterChildren(count) => {
                matches!(packet.body, Body::Operator { children, .. } if children == count)
            }
        }) {
            if matches!(end, End::AtBit(end) if bits.position > end) {
                return Err(Error::at(packet.source, "this packet's children run past its length"));
            }
            packets.push(packet);
        }
        if open.is_empty() {
            break;
        }
    }
    for position in bits.position..4 * digits.len() {
        if bits.read(1)? != 0 {
            return Err(Error::at(
                &digits[position / 4..],
                "only zeros may follow the outer packet",
            ));
        }
    }
    Ok(packets)
}
