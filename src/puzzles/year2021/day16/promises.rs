//! One sum in whole bytes, with values that every language can hold.

use advent_runner::{Promises, Result};

use super::packets::{Body, LITERAL, parse};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[0-9A-F]+\n")?;
    let (digits, packets) = (input.trim_end(), parse(input)?);
    let has_operands = packets.iter().all(|packet| match packet.body {
        Body::Literal(_) => true,
        Body::Operator { kind, children, .. } if kind > LITERAL => children == 2,
        Body::Operator { children, .. } => children > 0,
    });
    promises.always(has_operands, "an operator has children, and a comparison has two")?;
    let is_tight = digits.len().is_multiple_of(2) && parse(&digits[..digits.len() - 2]).is_err();
    promises.usually(is_tight, "the padding only fills the last byte")?;
    let is_sum =
        packets.last().is_some_and(|outer| matches!(outer.body, Body::Operator { kind: 0, .. }));
    promises.usually(is_sum, "the outer packet is a sum")?;
    promises.usually(super::evaluate(&packets, 53).is_ok(), "values fit in 53 bits")
}
