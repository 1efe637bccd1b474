//! The same values with no hashing: a wire waits on a stack until its inputs are known.

use advent_runner::{Answer, Result};

use super::{Circuit, Source, output};

const UNKNOWN: u64 = 2;

pub fn part1(circuit: &Circuit) -> Result<Answer> {
    let (mut values, mut stack) = (vec![UNKNOWN; circuit.sources.len()], Vec::new());
    for first in 0..values.len() {
        stack.push(first);
        while let Some(&wire) = stack.last() {
            match circuit.sources[wire] {
                // Some wire is there twice, and the default tells which depends on itself.
                _ if stack.len() > values.len() => return super::part1(circuit),
                Source::Gate(_, [a, _]) if values[a] == UNKNOWN => stack.push(a),
                Source::Gate(_, [_, b]) if values[b] == UNKNOWN => stack.push(b),
                source => {
                    values[wire] = source.value(&values);
                    stack.pop();
                }
            }
        }
    }
    output(circuit, &values)
}
