//! Instructions among junk and near misses, on several lines so that a switch must outlast one.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{parse, part1, part2};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::has_form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);
const JUNK: [&str; 14] = [
    "what()", "who()", "select()", "from(", "mul", "mul(", "don't", "do", "%&", " ", "]<", ")",
    "+,", "'@",
];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let pieces = scale.of(3000).max(16);
    let count = (pieces / 500).max(2);
    let switches = if pieces < 200 { 9 } else { 1 };
    let make = || lines(count, |_| (0..pieces / count).map(|_| piece(rng, switches)).collect());
    first_solvable(make, |memory| parse(memory).is_ok_and(|muls| part1(&muls) > 0))
}

fn piece(rng: &mut Rng, switches: u32) -> String {
    let [a, b] = [(); 2].map(|()| {
        let most = rng.pick(&[9, 99, 999, 999, 999, 999]);
        rng.range(1..=most)
    });
    match rng.range(0..=99) {
        roll if roll < 2 * switches => rng.pick(&["do()", "don't()"]).to_owned(),
        73.. => format!("mul({a},{b})"),
        71.. => format!("mul({a},{b}{}", rng.pick(&["]", " )", "!", ",1)"])),
        69.. => format!("{}{a},{b})", rng.pick(&["mul[", "mul (", "mul( ", "mul(-", "how("])),
        _ => rng.pick(&JUNK).to_owned(),
    }
}

/// Junk that reads the same with any number of digits allowed, and with its lines joined.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let is_text =
        |line: &str| !line.is_empty() && line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    promises.always(input.lines().all(is_text), "each line is printable text")?;
    let joined = input.replace('\n', "");
    let is_plain = |rest: &str| {
        let operands = rest.split_once(')').map_or("", |(operands, _)| operands);
        !has_form(operands, "[0-9]*,[0-9]*")
            || has_form(operands, "[1-9][0-9]{0,2},[1-9][0-9]{0,2}")
    };
    promises.usually(joined.split("mul(").skip(1).all(is_plain), "operands are from 1 to 999")?;
    let totals = |memory| parse(memory).map(|muls| (part1(&muls), part2(&muls)));
    promises.usually(totals(&joined)? == totals(input)?, "no instruction spans two lines")?;
    promises.usually(totals(input)?.0 > 0, "there is at least one product")
}

fn notes() -> String {
    let notes = "A `mul` with an operand of four digits does not count, nor does an instruction \
        that a line break splits.";
    notes.into()
}
