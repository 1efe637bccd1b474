//! A circuit without cycles, and for part two an adder whose exchanges each stay within a bit.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{Adder, buses, parse, places, ripple};
use crate::puzzles::common::promises::{each_line, has_form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (values, gates) = input.split_once("\n\n").unwrap_or((input, ""));
    each_line(promises, values, "[a-z0-9]{3}: [01]")?;
    each_line(promises, gates, "[a-z0-9]{3} (?:AND|OR|XOR) [a-z0-9]{3} -> [a-z0-9]{3}")?;
    let circuit = parse(input)?;
    let (places, outputs) = (places(&circuit)?, circuit.number('z')?);
    let counts_up = outputs.iter().map(|&(bit, _)| usize::from(bit)).eq(0..outputs.len());
    promises.always(counts_up, "the wires of z count up from z00")?;
    promises.usually(outputs.len() <= 53, "z fits 53 bits")?;

    let bits = values.lines().count() / 2;
    let names = ['x', 'y'].into_iter().cartesian_product(0..bits);
    let names = names.map(|(letter, bit)| format!("{letter}{bit:02}"));
    let is_listed = names.eq(values.lines().map(|line| &line[..3]));
    promises.usually(is_listed, "the given wires are the bits of x in order, then as many of y")?;
    let is_usual = |gate: &str| {
        has_form(gate, "(?:(?:[a-w][a-z]{2}|[xy][0-9]{2}) [A-Z>-]+ ){2}(?:[a-w][a-z]{2}|z[0-9]{2})")
            && gate.split(' ').all_unique()
    };
    promises.usually(
        gates.lines().all(is_usual),
        "a gate reads two different wires that are not of z, and inner wires start with a to w",
    )?;
    if promises.part() == Part::One {
        return Ok(());
    }

    let Some(adder) = Adder::recognise(&circuit, &buses(&circuit)?) else {
        return promises.usually(false, "the gates are those of a ripple-carry adder");
    };
    let exchanged = ripple::repair(&circuit, &adder)?.into_iter().counts_by(|wire| places[wire]);
    promises.usually(
        exchanged.iter().all(|(&place, &wires)| wires == 2 && place > 0 && place + 1 < bits),
        "each exchange stays within a bit of its own, which is not the first or the last",
    )
}
