//! Many designs side by side, for towels of up to 8 stripes and designs of up to 64.
//!
//! An automaton (Aho and Corasick's) tells with one look-up a stripe which lengths of towel end
//! there, as the bits of a byte. The rest is the same arithmetic for every design, and it
//! vectorises. A design of 64 stripes can be cut in at most 2^63 ways.

use advent_runner::Fast;

use super::{MAX_STEPS, colour};
use crate::puzzles::common::vector::vectorised;

const LONGEST_TOWEL: usize = 8;
const LONGEST_DESIGN: usize = 64;
const LANES: usize = 32;
/// The place in a state for any byte that is no colour.
const OTHER: usize = 5;
/// The place in a state for the lengths of the towels that end there.
const LENGTHS: usize = 7;

/// The next state for each colour, then `OTHER` and `LENGTHS`.
type State = [u16; 8];
/// For each stripe of each of some designs, the lengths of the towels that end there. Past the end
/// of a design a towel of one stripe always fits, which leaves its count as it is.
type Group = [[u8; LANES]; LONGEST_DESIGN];

static COLOURS: [u8; 256] = {
    let (mut colours, mut byte) = ([OTHER as u8; 256], 0);
    while byte < colours.len() {
        if let Some(colour) = colour(byte as u8) {
            colours[byte] = colour as u8;
        }
        byte += 1;
    }
    colours
};

pub fn shortcut() -> Fast<Vec<Group>> {
    Fast::reading(read)
        .part1(|groups: &Vec<Group>| Some(part1(groups)))
        .part2(|groups: &Vec<Group>| Some(part2(groups)))
}

fn read(input: &str) -> Option<Vec<Group>> {
    let (towels, mut designs) = input.split_at(input.find('\n')? + 1);
    designs = designs.strip_prefix('\n')?;
    if designs.is_empty() || input.len() > MAX_STEPS / LONGEST_TOWEL {
        return None;
    }
    let (states, mut groups, mut lane) = (&automaton(towels.as_bytes())?[..], Vec::new(), 0);
    while !designs.is_empty() {
        let length = designs.find('\n').filter(|length| (1..=LONGEST_DESIGN).contains(length))?;
        if lane == 0 {
            let mut group = [[1; LANES]; LONGEST_DESIGN];
            // Nothing fits in a lane that has no design.
            group[0] = [0; LANES];
            groups.push(group);
        }
        let (group, mut state, mut at) = (groups.last_mut()?, &states[0], 0);
        let stripes = &designs.as_bytes()[..length];
        while at < length {
            let next = state[COLOURS[stripes[at] as usize] as usize % 8] as usize;
            if next >= states.len() {
                return None;
            }
            state = &states[next];
            group[at][lane % LANES] = state[LENGTHS] as u8;
            at += 1;
        }
        (designs, lane) = (&designs[length + 1..], (lane + 1) % LANES);
    }
    Some(groups)
}

fn automaton(mut line: &[u8]) -> Option<Vec<State>> {
    const LEAF: State = [0, 0, 0, 0, 0, u16::MAX, 0, 0];
    let mut states = vec![LEAF; line.len().min(u16::MAX.into())];
    let (mut count, mut at, mut length) = (1, 0, 0);
    while let [byte, ref rest @ ..] = *line {
        line = rest;
        if let colour @ 0..OTHER = COLOURS[byte as usize] as usize {
            let child = &mut states.get_mut(at)?[colour];
            let is_new = *child == 0;
            *child |= count * u16::from(is_new);
            (at, length, count) = (*child as usize, length + 1, count.checked_add(is_new.into())?);
            continue;
        }
        match (byte, rest) {
            _ if !(1..=LONGEST_TOWEL).contains(&length) => return None,
            (b',', [b' ', next @ ..]) => line = next,
            (b'\n', _) => {}
            _ => return None,
        }
        states[at][LENGTHS] = 1 << (length - 1);
        (at, length) = (0, 0);
    }
    // Each state is queued with that of its longest proper ending, which is complete by then.
    let (queue, mut queued) = (&mut vec![(0, 0); usize::from(count) + 1][..], 1);
    for next in 0..usize::from(count) {
        let (at, ending) = queue[next];
        let ending = if at == 0 { LEAF } else { states[usize::from(ending)] };
        let state = &mut states[usize::from(at)];
        state[LENGTHS] |= ending[LENGTHS];
        for colour in 0..OTHER {
            let child = state[colour];
            queue[queued] = (child, ending[colour]);
            queued += usize::from(child != 0);
            state[colour] = if child == 0 { ending[colour] } else { child };
        }
    }
    Some(states)
}

fn part1(groups: &[Group]) -> usize {
    let mut count = 0;
    for group in groups {
        // A bit for each of the last eight prefixes, set if it can be made.
        let mut made = [1_u8; LANES];
        for lengths in group {
            for lane in 0..LANES {
                made[lane] = made[lane] << 1 | (made[lane] & lengths[lane] != 0) as u8;
            }
        }
        made.iter().for_each(|&made| count += usize::from(made & 1));
    }
    count
}

fn part2(groups: &[Group]) -> u128 {
    let (mut ways, mut total) = ([[0; LANES]; LONGEST_TOWEL + LONGEST_DESIGN], 0);
    ways[LONGEST_TOWEL - 1] = [1; LANES];
    for group in groups {
        vectorised!(_ => count_ways(group, &mut ways));
        ways[ways.len() - 1].iter().for_each(|&ways| total += u128::from(ways));
    }
    total
}

/// Fills in the ways to make each prefix. The rows before the empty one's are zero.
#[inline(always)]
fn count_ways(group: &Group, ways: &mut [[u64; LANES]; LONGEST_TOWEL + LONGEST_DESIGN]) {
    let mut at = 0;
    while at < LONGEST_DESIGN {
        let (mut sums, mut lane) = ([0; LANES], 0);
        while lane < LANES {
            let (lengths, mut bit) = (group[at][lane] as u64, 0);
            while bit < LONGEST_TOWEL {
                let before = ways[at + LONGEST_TOWEL - 1 - bit][lane];
                sums[lane] += if lengths & 1 << bit != 0 { before } else { 0 };
                bit += 1;
            }
            lane += 1;
        }
        ways[at + LONGEST_TOWEL] = sums;
        at += 1;
    }
}
