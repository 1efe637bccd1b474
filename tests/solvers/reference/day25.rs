//! Balanced base 5: convert to integers, add, and convert back.

use num_bigint::BigInt;

const DIGITS: &str = "=-012";

pub fn solve(part: u8, input: &str) -> Option<String> {
    (part == 1).then(|| encode(input.lines().map(decode).sum()))
}

fn decode(text: &str) -> BigInt {
    text.chars().fold(BigInt::ZERO, |total, digit| total * 5 + DIGITS.find(digit).unwrap() - 2)
}

fn encode(number: BigInt) -> String {
    let without = |digit: char| &number - decode(&digit.to_string());
    let last = DIGITS.chars().find(|&digit| without(digit) % 5 == BigInt::ZERO).unwrap();
    let rest = without(last) / 5;
    if rest == BigInt::ZERO { last.to_string() } else { format!("{}{last}", encode(rest)) }
}
