//! Packet decoder: an expression packed into bits.
//!
//! The packets are listed with each one after its children, so a stack evaluates them, and no depth of
//! nesting needs recursion. Values may be far larger than 64 bits.

mod encode;
mod generate;
mod packets;
mod promises;
mod quick;
mod shrink;

use advent_runner::{Answer, Error, Result, Solution, Solver};
use num_bigint::BigUint;

use self::packets::{Body, Packet, parse};

pub fn solution() -> impl Solution {
    Solver::new(2021, 16, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

/// Without a limit, a long chain of products would take quadratic time.
const MAX_BITS: u64 = 65_536;

fn part1(packets: &[Packet]) -> usize {
    packets.iter().map(|packet| packet.version).sum()
}

fn part2(packets: &[Packet]) -> Result<Option<Answer>> {
    Ok(evaluate(packets, MAX_BITS)?.map(Answer::new))
}

/// The value of the outer packet, unless some value on the way has more than `max_bits`.
fn evaluate(packets: &[Packet], max_bits: u64) -> Result<Option<BigUint>> {
    let mut values = Vec::new();
    for packet in packets {
        let value = match packet.body {
            Body::Literal(ref value) => value.clone(),
            Body::Operator { kind, children, .. } => {
                let operands = values.split_off(values.len() - children);
                apply(kind, operands, max_bits).ok_or_else(|| {
                    let problem =
                        format!("a packet of type {kind} cannot have {children} children");
                    Error::at(packet.source, problem)
                })?
            }
        };
        if value.bits() > max_bits {
            let problem = format!("a value may have at most {max_bits} bits");
            return Err(Error::at(packet.source, problem));
        }
        values.push(value);
    }
    Ok(values.pop())
}

fn apply(kind: usize, operands: Vec<BigUint>, max_bits: u64) -> Option<BigUint> {
    // A product that is too large stops growing, and is then refused.
    let multiply = |a: BigUint, b| if a.bits() > max_bits { a } else { a * b };
    match (kind, &operands[..]) {
        (0, _) => operands.into_iter().reduce(|sum, term| sum + term),
        (1, _) => operands.into_iter().reduce(multiply),
        (2, _) => operands.into_iter().min(),
        (3, _) => operands.into_iter().max(),
        (5, [a, b]) => Some((a > b).into()),
        (6, [a, b]) => Some((a < b).into()),
        (7, [a, b]) => Some((a == b).into()),
        _ => None,
    }
}
