//! Reads names of three lower-case letters or digits, which index a table and so need no hashing.

use advent_runner::Fast;

use super::{Circuit, Operator, Source};
use crate::puzzles::common::exact::Exact;

const BASE: usize = 36;

struct Wires<'a> {
    input: &'a str,
    /// For each name, one more than its wire, or zero.
    indices: Vec<u16>,
    circuit: Circuit<'a>,
    is_set: Vec<bool>,
}

pub fn shortcut() -> Fast<Circuit<'static>> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Circuit<'_>> {
    let lines = (input.len() / 12).min(BASE.pow(3));
    let circuit = Circuit { names: Vec::with_capacity(lines), sources: Vec::with_capacity(lines) };
    let mut wires = Wires { input, indices: vec![0; BASE.pow(3)], circuit, is_set: Vec::new() };
    let mut text = Exact::new(input);
    while !text.is_done() {
        let a = wires.read(&mut text)?;
        let (wire, source) = if let [b':', b' ', bit @ (b'0' | b'1'), ref rest @ ..] = *text.rest {
            text.rest = rest;
            (a, Source::Value(bit == b'1'))
        } else {
            let operator;
            (operator, text.rest) = match text.rest {
                [b' ', b'A', b'N', b'D', b' ', rest @ ..] => (Operator::And, rest),
                [b' ', b'X', b'O', b'R', b' ', rest @ ..] => (Operator::Xor, rest),
                [b' ', b'O', b'R', b' ', rest @ ..] => (Operator::Or, rest),
                _ => return None,
            };
            let b = wires.read(&mut text)?;
            text.expect(b" -> ")?;
            (wires.read(&mut text)?, Source::Gate(operator, [a.min(b), a.max(b)]))
        };
        if std::mem::replace(&mut wires.is_set[wire], true) {
            return None;
        }
        wires.circuit.sources[wire] = source;
        text.expect(b"\n")?;
        text.eat(b"\n");
    }
    (!wires.is_set.contains(&false)).then_some(wires.circuit)
}

impl Wires<'_> {
    /// The wire whose name is next. Wires are numbered as they appear.
    #[inline]
    fn read(&mut self, text: &mut Exact) -> Option<usize> {
        let (start, mut number) = (self.input.len() - text.rest.len(), 0);
        for &byte in text.take::<3>()? {
            let digit = match byte {
                b'a'..=b'z' => byte - b'a',
                b'0'..=b'9' => byte - b'0' + 26,
                _ => return None,
            };
            number = number * BASE + usize::from(digit);
        }
        if self.indices[number] == 0 {
            self.circuit.names.push(&self.input[start..start + 3]);
            self.circuit.sources.push(Source::Value(false));
            self.is_set.push(false);
            self.indices[number] = self.is_set.len() as u16;
        }
        Some(usize::from(self.indices[number]) - 1)
    }
}
