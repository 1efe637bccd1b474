//! One look-up a stripe and no branch, for towels of up to 8 stripes and designs of up to 64.
//!
//! An automaton (Aho and Corasick's) tells which lengths of towel end at each stripe, as the bits
//! of a byte. A design of 64 stripes can be cut in at most 2^63 ways.

use std::collections::VecDeque;

use advent_runner::Fast;

use super::{COLOURS, Onsen, colour, trie};

/// The next state for each colour, and the lengths of the towels that end here.
type State = ([u32; COLOURS], u8);

pub fn solver() -> Fast<Onsen<'static>> {
    Fast::parsed().part1(part1).part2(part2)
}

fn part1(onsen: &Onsen) -> Option<usize> {
    let states = automaton(onsen)?;
    // A bit for each of the last eight prefixes, set if it can be made.
    let extend = |made: u8, lengths: u8| made << 1 | u8::from(made & lengths != 0);
    Some(onsen.designs.iter().filter(|it| endings(&states, it).fold(1, extend) & 1 == 1).count())
}

fn part2(onsen: &Onsen) -> Option<u128> {
    let states = automaton(onsen)?;
    // The ways to make each of the last eight prefixes, the longest first.
    let extend = |ways @ [a, b, c, d, e, f, g, _]: [u64; 8], lengths: u8| {
        let sum = (0..8).map(|bit| ways[bit] * u64::from(lengths >> bit & 1)).sum();
        [sum, a, b, c, d, e, f, g]
    };
    let ways = |design| endings(&states, design).fold([1, 0, 0, 0, 0, 0, 0, 0], extend)[0];
    Some(onsen.designs.iter().map(|design| u128::from(ways(design))).sum())
}

fn endings(states: &[State], design: &str) -> impl Iterator<Item = u8> {
    design.bytes().scan(&states[0], |state, stripe| {
        *state = &states[state.0[colour(stripe)] as usize];
        Some(state.1)
    })
}

fn automaton(Onsen { towels, designs }: &Onsen) -> Option<Vec<State>> {
    let is_short = towels.iter().all(|it| it.len() <= 8) && designs.iter().all(|it| it.len() <= 64);
    let nodes = is_short.then(|| trie(towels))?;
    let mut states = vec![State::default(); nodes.len()];
    // Each node is queued with its longest proper ending, which is complete by then, and its depth.
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((at, ending, depth)) = queue.pop_front() {
        let (mut next, lengths) = states[ending as usize];
        let node = &nodes[at as usize];
        for (next, child) in next.iter_mut().zip(node.children).filter(|&(_, child)| child != 0) {
            queue.push_back((child, std::mem::replace(next, child), depth + 1));
        }
        states[at as usize] = (next, lengths | if node.is_towel { 1 << (depth - 1) } else { 0 });
    }
    Some(states)
}
