//! The walks of a network that is made of rings, without taking most of their steps.
//!
//! The nodes on which a walker can be after each number of steps form a layer. In real inputs a
//! layer has one or two nodes, only the last has a goal, and it leads back to the first. So a goal
//! can only be met at the end of a lap. In a layer whose nodes have the same exits it does not matter
//! where the walker is, so the end of each lap follows from the few turns after the last such layer.
//! If the only lap to end on a goal is the one with which the turns end too, the walker is on a goal
//! at just the multiples of that time. All of this is checked.

use advent_runner::Fast;
use num_integer::Integer;

use crate::puzzles::common::exact::Exact;

/// The walkers' periods may add up to this, which keeps well within the plain form's limit.
const MAX_STEPS: usize = super::MAX_STEPS / 4;
const NAMES: usize = 26 * 26 * 26;
const AAA: u16 = 0;
const ZZZ: u16 = NAMES as u16 - 1;
const NO_LINE: u16 = u16::MAX;

/// A node is its name as a number in base 26.
pub struct Network {
    turns: &'static [u8],
    exits: Vec<[u16; 2]>,
    starts: Vec<u16>,
}

pub fn shortcut() -> Fast<Network> {
    Fast::reading(read).part1(part1).part2(part2)
}

#[inline]
fn node(text: &mut Exact) -> Option<u16> {
    let &[a @ b'A'..=b'Z', b @ b'A'..=b'Z', c @ b'A'..=b'Z'] = text.take()? else { return None };
    Some(((a - b'A') as u16 * 26 + (b - b'A') as u16) * 26 + (c - b'A') as u16)
}

fn read(input: &'static str) -> Option<Network> {
    let length = input.bytes().position(|turn| (turn != b'L') & (turn != b'R'))?;
    let (turns, rest) = input.as_bytes().split_at(length);
    let (mut text, mut exits) = (Exact { rest }, vec![[NO_LINE; 2]; NAMES]);
    let (mut starts, mut named) = (Vec::new(), Vec::with_capacity(rest.len() / 17));
    text.expect(b"\n\n")?;
    while !text.is_done() {
        let from = node(&mut text)?;
        text.expect(b" = (")?;
        let left = node(&mut text)?;
        text.expect(b", ")?;
        let right = node(&mut text)?;
        text.expect(b")\n")?;
        if std::mem::replace(&mut exits[usize::from(from)], [left, right])[0] != NO_LINE {
            return None;
        }
        named.push([left, right]);
        if from % 26 == 0 {
            starts.push(from);
        }
    }
    let has_line = |&node: &u16| exits[usize::from(node)][0] != NO_LINE;
    (length > 0 && named.as_flattened().iter().all(has_line)).then_some(Network {
        turns,
        exits,
        starts,
    })
}

/// The time at whose multiples alone the walker from `start` is on a goal.
fn period(
    network: &Network,
    start: u16,
    is_goal: fn(u16) -> bool,
    spent: &mut usize,
) -> Option<u64> {
    let (turns, exits) = (network.turns, |node: u16| network.exits[usize::from(node)]);
    let is_within = |[left, right]: [u16; 2], [a, b]: [u16; 2]| {
        ((left == a) | (left == b)) & ((right == a) | (right == b))
    };
    // The steps to this layer, and to the last one whose nodes are alike, with one of those nodes.
    let (mut layer, mut lap, mut alike) = (exits(start), 1, None);
    while !is_goal(layer[0]) && !is_goal(layer[1]) {
        let (one, other) = (exits(layer[0]), exits(layer[1]));
        if one == other {
            alike = Some((lap, layer[0]));
        }
        layer =
            if one[0] == one[1] { [one[0], other[usize::from(other[0] == one[0])]] } else { one };
        lap += 1;
        if !is_within(other, layer) || lap > NAMES {
            return None;
        }
    }
    if !is_within(exits(layer[0]), exits(start)) || !is_within(exits(layer[1]), exits(start)) {
        return None;
    }
    let ((known, from), laps) = (alike?, turns.len() / turns.len().gcd(&lap));
    *spent += laps * lap;
    if *spent > MAX_STEPS {
        return None;
    }
    let (mut first_turn, advance) = (known % turns.len(), lap % turns.len());
    let wrapped = |turn: usize| if turn >= turns.len() { turn - turns.len() } else { turn };
    for count in 1..=laps {
        let (mut node, mut turn) = (from, first_turn);
        for _ in known..lap {
            node = exits(node)[usize::from(turns[turn] == b'R')];
            turn = wrapped(turn + 1);
        }
        if is_goal(node) != (count == laps) {
            return None;
        }
        first_turn = wrapped(first_turn + advance);
    }
    Some((laps * lap) as u64)
}

fn part1(network: &Network) -> Option<u64> {
    network.starts.contains(&AAA).then(|| period(network, AAA, |node| node == ZZZ, &mut 0))?
}

fn part2(network: &Network) -> Option<u64> {
    let (mut steps, mut spent) = (1_u64, 0);
    for &start in &network.starts {
        let period = period(network, start, |node| node % 26 == 25, &mut spent)?;
        steps = steps.checked_mul(period / period.gcd(&(steps % period)))?;
    }
    (spent > 0).then_some(steps)
}
