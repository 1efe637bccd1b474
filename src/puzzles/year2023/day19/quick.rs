//! Reads names of up to three small letters through a table, not a hash map.

use advent_runner::Fast;

use super::{Rule, System, Target};
use crate::puzzles::common::exact::Exact;

/// A name is a number in base 27, with no zero among its digits.
const NAMES: usize = 27 * 27 * 27;

pub fn shortcut() -> Fast<System> {
    Fast::reading(read)
}

#[inline]
fn name(text: &mut Exact) -> Option<usize> {
    let mut name = 0;
    while let [letter @ b'a'..=b'z', rest @ ..] = text.rest
        && name < NAMES
    {
        (name, text.rest) = (27 * name + usize::from(letter - b'a') + 1, rest);
    }
    (1..NAMES).contains(&name).then_some(name)
}

/// Until all workflows are known, a target that is a name stands as a rule with that number.
#[inline]
fn target(text: &mut Exact) -> Option<Target> {
    if text.eat(b"A") {
        Some(Target::Accept)
    } else if text.eat(b"R") {
        Some(Target::Reject)
    } else {
        name(text).map(Target::Rule)
    }
}

fn read(input: &'static str) -> Option<System> {
    // For each name, one more than its first rule, or 0. For each rule, the side that has a name.
    let (mut firsts, mut sides) = (vec![0_u16; NAMES], Vec::with_capacity(input.len() / 10));
    let (mut text, mut rules) = (Exact::new(input), Vec::with_capacity(input.len() / 10));
    while !text.eat(b"\n") {
        let first = u16::try_from(rules.len() + 1).ok()?;
        if std::mem::replace(&mut firsts[name(&mut text)?], first) != 0 {
            return None;
        }
        text.expect(b"{")?;
        while let [letter, sign @ (b'<' | b'>'), rest @ ..] = text.rest {
            let (rating, side) =
                (RATINGS[usize::from(*letter)]?.into(), usize::from(*sign == b'>'));
            text.rest = rest;
            let bound = i128::from(text.number::<u64>()?) + side as i128;
            text.expect(b":")?;
            let mut targets = [Target::Rule(rules.len() + 1); 2];
            targets[side] = target(&mut text)?;
            text.expect(b",")?;
            rules.push(Rule { rating, bound, targets });
            sides.push(side);
        }
        let targets = [target(&mut text)?, Target::Rule(rules.len() + 1)];
        text.expect(b"}\n")?;
        rules.push(Rule { rating: 0, bound: i128::MAX, targets });
        sides.push(0);
    }
    let first_rule = |name: usize| Some(Target::Rule(firsts[name].checked_sub(1)?.into()));
    for (rule, &side) in rules.iter_mut().zip(&sides) {
        if let Target::Rule(name) = rule.targets[side] {
            rule.targets[side] = first_rule(name)?;
        }
    }
    let mut parts = Vec::with_capacity(text.rest.len() / 24);
    while !text.is_done() {
        let mut part = [0; 4];
        for (rating, lead) in part.iter_mut().zip([b"{x=", b",m=", b",a=", b",s="]) {
            text.expect(lead)?;
            *rating = text.number::<u64>()?.into();
        }
        text.expect(b"}\n")?;
        parts.push(part);
    }
    Some(System { rules, start: first_rule(name(&mut Exact::new("in"))?)?, parts })
}

static RATINGS: [Option<u8>; 256] = {
    let (mut ratings, mut rating) = ([None; 256], 0);
    while rating < 4 {
        ratings[b"xmas"[rating] as usize] = Some(rating as u8);
        rating += 1;
    }
    ratings
};
