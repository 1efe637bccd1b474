//! Grove positioning system: moving each number round a ring by its own value.
//!
//! In a round each number moves once, so nothing has to be shifted. Those that have yet to move keep
//! their slots, and those that have moved are only counted, in the slot that they landed behind.
//! Prefix sums then give each number's position, and its rank among those that moved before it.
//! Going through the ranks backward gives the new order.

mod cases;
mod fast;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 20, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

const MAX_LENGTH: usize = 1 << 25;
const KEY: i64 = 811_589_153;

struct File {
    numbers: Vec<i64>,
    zero: usize,
}

fn parse(input: &str) -> Result<File> {
    let mut zeros = 0;
    let numbers = parse_lines(input, |line| {
        let (source, number) = (line.rest(), line.integer()?);
        zeros += u8::from(number == 0);
        if zeros > 1 { Err(Error::at(source, "a second 0")) } else { Ok(number) }
    })?;
    let (length, zero) = (numbers.len(), numbers.iter().position(|&number| number == 0));
    if length > MAX_LENGTH {
        return Err(Error::new(format!("{length} numbers are over the limit of {MAX_LENGTH}")));
    }
    Ok(File { numbers, zero: zero.ok_or_else(|| Error::new("there is no 0"))? })
}

/// A count for each slot, as a Fenwick tree: entry `n` sums as many slots before slot `n` as the
/// lowest bit of `n` is worth.
struct Counts(Vec<u32>);

impl Counts {
    fn ones(slots: usize) -> Self {
        Self((0..=slots as u32).map(|entry| entry & entry.wrapping_neg()).collect())
    }

    fn add(&mut self, slot: usize, amount: i32) {
        let mut entry = slot + 1;
        while let Some(sum) = self.0.get_mut(entry) {
            *sum = sum.wrapping_add_signed(amount);
            entry += 1 << entry.trailing_zeros();
        }
    }

    fn before(&self, mut slot: usize) -> u32 {
        let mut sum = 0;
        while slot > 0 {
            (sum, slot) = (sum + self.0[slot], slot & (slot - 1));
        }
        sum
    }

    /// The slot that holds what has `rank` others before it.
    fn find(&self, mut rank: u32) -> usize {
        let mut slot = 0;
        for step in (0..=self.0.len().ilog2()).rev().map(|bit| 1 << bit) {
            if let Some(&sum) = self.0.get(slot + step).filter(|&&sum| sum <= rank) {
                (slot, rank) = (slot + step, rank - sum);
            }
        }
        slot
    }
}

/// Where each number ends up, after each in turn has moved forward by its shift, `rounds` times.
fn mix(shifts: &[u32], lap: u32, rounds: usize) -> Vec<u32> {
    let mut slots = Vec::from_iter(0..shifts.len() as u32);
    for _ in 0..rounds {
        let [mut all, mut waiting, mut free] = [shifts.len(); 3].map(Counts::ones);
        let mut ranks = Vec::with_capacity(shifts.len());
        for (slot, shift) in slots.iter().map(|&slot| slot as usize).zip(shifts) {
            // The position, among the others, of the one that it lands behind.
            let behind = (all.before(slot) + shift + lap - 1) % lap;
            all.add(slot, -1);
            waiting.add(slot, -1);
            let landing = all.find(behind);
            all.add(landing, 1);
            ranks.push(behind + 1 - waiting.before(landing + 1));
        }
        for (slot, &rank) in slots.iter_mut().zip(&ranks).rev() {
            *slot = free.find(rank) as u32;
            free.add(*slot as usize, -1);
        }
    }
    slots
}

type Mix = fn(&[u32], u32, usize) -> Vec<u32>;

fn grove_sum(File { numbers, zero }: &File, key: i64, rounds: usize, mix: Mix) -> i128 {
    // A number moves among the others, so one fewer step than there are numbers is a full lap.
    let lap @ 1.. = numbers.len() as i64 - 1 else { return 0 };
    let steps = |number: &i64| number.checked_mul(key).unwrap_or_else(|| number % lap * key);
    let shift = |number: &i64| steps(number).rem_euclid(lap) as u32;
    let positions = mix(&Vec::from_iter(numbers.iter().map(shift)), lap as u32, rounds);
    let number_at = |offset: u32| {
        let wanted = (positions[*zero] + offset) % numbers.len() as u32;
        positions.iter().position(|&position| position == wanted).map_or(0, |index| numbers[index])
    };
    [1000, 2000, 3000].map(number_at).into_iter().map(i128::from).sum::<i128>() * i128::from(key)
}

fn part1(file: &File) -> i128 {
    grove_sum(file, 1, 1, mix)
}

fn part2(file: &File) -> i128 {
    grove_sum(file, KEY, 10, mix)
}
