//! The wires and gates, and how they are read.

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operator {
    And,
    Or,
    Xor,
}

impl Operator {
    pub fn apply(self, a: u64, b: u64) -> u64 {
        match self {
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }
}

/// What sets a wire. A gate's inputs are indices of wires, the lesser first.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Value(bool),
    Gate(Operator, [usize; 2]),
}

impl Source {
    /// The wire's value, given `values` for its inputs.
    pub fn value(self, values: &[u64]) -> u64 {
        match self {
            Self::Value(value) => value.into(),
            Self::Gate(operator, [a, b]) => operator.apply(values[a], values[b]),
        }
    }

    pub fn inputs(&self) -> &[usize] {
        match self {
            Self::Gate(_, inputs) => inputs,
            Self::Value(_) => &[],
        }
    }
}

pub struct Circuit<'a> {
    pub names: Vec<&'a str>,
    pub sources: Vec<Source>,
}

pub fn parse(input: &str) -> Result<Circuit<'_>> {
    let (mut names, mut indices, mut set) = (Vec::new(), FxHashMap::default(), Vec::new());
    let mut wire = |name| {
        *indices.entry(name).or_insert_with(|| {
            names.push(name);
            names.len() - 1
        })
    };
    let mut text = Scanner::new(input);
    while !text.is_done() {
        let first = text.word()?;
        if text.eat(":") {
            let bit = |byte| matches!(byte, b'0' | b'1').then_some(byte == b'1');
            set.push((first, wire(first), Source::Value(text.symbol("`0` or `1`", bit)?)));
        } else {
            let operator = match text.run("`:` or a gate", |byte| byte.is_ascii_alphanumeric())? {
                "AND" => Operator::And,
                "OR" => Operator::Or,
                "XOR" => Operator::Xor,
                other => return Err(Error::at(other, "expected `AND`, `OR` or `XOR`")),
            };
            let (a, b) = (wire(first), wire(text.word()?));
            text.expect("->")?;
            let output = text.word()?;
            set.push((output, wire(output), Source::Gate(operator, [a.min(b), a.max(b)])));
        }
        text.end_line()?;
    }
    let mut sources = vec![None; names.len()];
    for (name, wire, source) in set {
        if sources[wire].replace(source).is_some() {
            return Err(Error::at(name, format!("the wire `{name}` is set twice")));
        }
    }
    let require = |(source, name): (Option<Source>, &&str)| {
        source.ok_or_else(|| Error::at(name, format!("nothing sets the wire `{name}`")))
    };
    let sources = sources.into_iter().zip(&names).map(require).collect::<Result<_>>()?;
    Ok(Circuit { names, sources })
}

impl Circuit<'_> {
    /// The bits and wires of the number whose names are `letter` and digits, lowest first.
    pub fn number(&self, letter: char) -> Result<Vec<(u16, usize)>> {
        let mut bits = Vec::new();
        for (wire, name) in self.names.iter().enumerate() {
            if let Some(digits) = name.strip_prefix(letter)
                && !digits.is_empty()
                && digits.bytes().all(|byte| byte.is_ascii_digit())
            {
                let bit =
                    digits.parse().map_err(|_| Error::at(name, "expected a bit up to 65535"))?;
                bits.push((bit, wire));
            }
        }
        bits.sort_unstable();
        match bits.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(Error::at(self.names[pair[1].1], "a second name for one bit")),
            None => Ok(bits),
        }
    }
}
