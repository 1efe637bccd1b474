//! Part two with a fifth of the memory, and seldom waiting for it.
//!
//! Most high numbers are said only once. A bit for each tells whether it is new, and then the game goes
//! on from 0 without reading when it was said. The highest are so sparse that they share rows: a
//! number's low bits choose the row, and its high bits are kept beside its turn.

use std::mem::replace;

use advent_runner::{Fast, Params};
use rustc_hash::FxHashMap;

use super::{TURNS2, after_start};
use crate::puzzles::common::pages::{Table, prefetch};
use crate::puzzles::common::vector::vectorised;

const TURN_BITS: u32 = 25;
const MAX_TURNS: usize = 1 << TURN_BITS;
/// The turns of numbers under this stay in the cache, so these need no bit.
const LOW: usize = 1 << 16;
/// Numbers from this up share rows.
const HIGH: usize = 1 << 20;
const ROWS: usize = 1 << 18;
/// A cache line. After thirty million turns a row has ten entries on average.
const WIDTH: usize = 16;
const WORDS: usize = MAX_TURNS / 32;

pub fn solver() -> Fast<Vec<usize>> {
    Fast::parsed().part2(|start: &[usize], params: &Params| term(start, params.get(&TURNS2)))
}

fn term(start: &[usize], turns: usize) -> Option<usize> {
    if turns <= start.len() || turns > MAX_TURNS {
        return None;
    }
    let mut table = Table::zeroed(HIGH + WORDS + ROWS * WIDTH);
    let (mut lengths, mut overflow) = (vec![0; ROWS], FxHashMap::default());
    let (own, rest) = table.split_first_chunk_mut()?;
    let (said, rest) = rest.split_first_chunk_mut()?;
    let rows = rest.as_chunks_mut().0.first_chunk_mut()?;
    let (lengths, overflow) = (lengths.first_chunk_mut()?, &mut overflow);
    let mut memory = Memory { own, said, rows, lengths, overflow };
    for (turn, &number) in (1..).zip(start).filter(|&(_, &number)| number < turns) {
        memory.say(number, turn);
    }
    let (number, turn) = (after_start(start), start.len() as u32 + 1);
    Some(vectorised!(_ => memory.play(number, turn, turns as u32)))
}

struct Memory<'a> {
    /// The last turn of each number under `HIGH`, or 0.
    own: &'a mut [u32; HIGH],
    said: &'a mut [u32; WORDS],
    rows: &'a mut [[u32; WIDTH]; ROWS],
    lengths: &'a mut [u8; ROWS],
    /// The numbers whose row was full.
    overflow: &'a mut FxHashMap<usize, u32>,
}

impl Memory<'_> {
    /// What is said at turn `last`, if `number` is at `turn`.
    #[inline(always)]
    fn play(mut self, mut number: usize, mut turn: u32, last: u32) -> usize {
        while turn < last {
            let before = self.say(number, turn);
            turn += 1;
            number = match before {
                Some(before) => (turn - 1 - before) as usize,
                // As its own case, the 0 that follows does not wait for the load that led to it.
                None if turn < last && self.own[0] != 0 => {
                    turn += 1;
                    (turn - 1 - replace(&mut self.own[0], turn - 1)) as usize
                }
                None => 0,
            };
        }
        number
    }

    /// Notes the turn, and returns the one before at which `number` was said.
    #[inline(always)]
    fn say(&mut self, number: usize, turn: u32) -> Option<u32> {
        if number < LOW {
            let before = replace(&mut self.own[number], turn);
            return if before == 0 { None } else { Some(before) };
        }
        if number < HIGH {
            if self.is_new(number) {
                self.own[number] = turn;
                return None;
            }
            return Some(replace(&mut self.own[number], turn));
        }
        let (index, tag) = (number % ROWS, ((number / ROWS) as u32) << TURN_BITS);
        prefetch(&self.rows[index]);
        if self.is_new(number) {
            match self.rows[index].get_mut(self.lengths[index] as usize) {
                Some(entry) => *entry = tag | turn,
                None => _ = self.overflow.insert(number, turn),
            }
            self.lengths[index] += 1;
            return None;
        }
        // Only the number's own entry loses its tag, which leaves it the least.
        let row = &mut self.rows[index];
        let before = row.iter().fold(u32::MAX, |least, entry| least.min(entry ^ tag));
        if before >= 1 << TURN_BITS {
            return self.overflow.insert(number, turn);
        }
        for entry in row {
            *entry = entry.wrapping_add(u32::from(*entry == tag | before) * (turn - before));
        }
        Some(before)
    }

    /// Whether the number's bit was clear. It is set afterwards.
    #[inline(always)]
    fn is_new(&mut self, number: usize) -> bool {
        let (word, bit) = (&mut self.said[number / 32 % WORDS], 1 << (number % 32));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_games_end_as_in_the_plain_form() {
        for start in [&[0][..], &[7], &[2, 2], &[1, 0, 1], &[3, 50, usize::MAX]] {
            for turns in start.len() + 1..20 {
                assert_eq!(term(start, turns), super::super::term(start, turns).ok());
            }
        }
    }

    #[test]
    fn each_kind_of_number_keeps_its_last_turn() {
        let (mut own, mut said, mut lengths) = (vec![0; HIGH], vec![0; WORDS], vec![0; ROWS]);
        let mut rows = vec![[0; WIDTH]; ROWS];
        let mut memory = Memory {
            own: own.first_chunk_mut().unwrap(),
            said: said.first_chunk_mut().unwrap(),
            rows: rows.first_chunk_mut().unwrap(),
            lengths: lengths.first_chunk_mut().unwrap(),
            overflow: &mut FxHashMap::default(),
        };
        // These fill one row and overflow it.
        let one_row = (ROWS - 1..MAX_TURNS).step_by(ROWS);
        let numbers = Vec::from_iter(one_row.chain([0, LOW - 1, LOW, HIGH]));
        let count = numbers.len() as u32;
        for (turn, &number) in (MAX_TURNS as u32 - 3 * count..).zip(&numbers.repeat(3)) {
            let is_again = turn >= MAX_TURNS as u32 - 2 * count;
            assert_eq!(memory.say(number, turn), is_again.then_some(turn - count), "{number}");
        }
    }
}
