//! Reading a riddle that is a tree of monkeys with names of four small letters.
//!
//! Such a name is a 32-bit key, and the rest of its line is at fixed offsets. So the table of monkeys
//! holds only where each line starts, and a descent from `root` reads the jobs in a working order.

use advent_runner::Fast;

use super::{Job, Operator, Riddle};
use crate::puzzles::common::exact::Exact;

const MAX_DEPTH: usize = 2000;
/// Names that crowd the table more than this are left to the plain form.
const MAX_PROBES: usize = 256;
/// Marks a slot whose monkey the descent has met.
const MET: u32 = 1 << 31;

type Name = [u8; 4];

pub fn shortcut() -> Fast<Riddle<'static>> {
    Fast::reading(read)
}

struct Reader<'a> {
    input: &'a str,
    /// An open-addressed table of where each name ends, with zero for a free slot.
    slots: Vec<u32>,
    riddle: Riddle<'a>,
}

fn read(input: &str) -> Option<Riddle<'_>> {
    if input.len() >= MET as usize {
        return None;
    }
    // A line has at least eight bytes, so some slots stay free.
    let slots = vec![0; (input.len() / 6).next_power_of_two()];
    let riddle = Riddle { jobs: Vec::new(), names: Vec::new(), human: None };
    let (mut reader, mut text, mut count) = (Reader { input, slots, riddle }, Exact::new(input), 0);
    while !text.is_done() {
        let slot = reader.slot(name(&mut text)?)?;
        if std::mem::replace(slot, (input.len() - text.rest.len()) as u32) != 0 {
            return None;
        }
        text.expect(b": ")?;
        if text.rest.first()?.is_ascii_digit() {
            text.number::<i64>()?;
        } else {
            operation(&mut text)?;
        }
        text.expect(b"\n")?;
        count += 1;
    }
    reader.riddle.jobs.reserve(count);
    reader.riddle.names.reserve(count);
    reader.descend(*b"root", 0)?;
    Some(reader.riddle)
}

#[inline]
fn name(text: &mut Exact) -> Option<Name> {
    let name = *text.take()?;
    // A byte's top bit is set by the first sum from `a` on, and by the second after `z`.
    let word = u32::from_le_bytes(name);
    let is_small = word.wrapping_add(0x1F1F_1F1F) & !word.wrapping_add(0x0505_0505) & !word;
    (is_small & 0x8080_8080 == 0x8080_8080).then_some(name)
}

#[inline]
fn operation(text: &mut Exact) -> Option<(Name, Operator, Name)> {
    let (left, &[b' ', sign, b' ']) = (name(text)?, text.take()?) else { return None };
    Some((left, Operator::from_sign(sign)?, name(text)?))
}

impl Reader<'_> {
    /// The slot that has this name, or the free one where it belongs.
    #[inline]
    fn slot(&mut self, name: Name) -> Option<&mut u32> {
        let hash = (u64::from(u32::from_le_bytes(name)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32)
            as usize;
        for probe in hash..hash + MAX_PROBES {
            let index = probe & (self.slots.len() - 1);
            let end = (self.slots[index] & !MET) as usize;
            if end == 0 || self.input.as_bytes()[end - 4..end] == name {
                return Some(&mut self.slots[index]);
            }
        }
        None
    }

    /// Adds a monkey after those he waits for, and returns his position.
    fn descend(&mut self, name: Name, depth: usize) -> Option<u32> {
        let slot = self.slot(name).filter(|slot| (1..MET).contains(slot) && depth < MAX_DEPTH)?;
        let end = *slot as usize;
        *slot |= MET;
        let mut text = Exact { rest: &self.input.as_bytes()[end + 2..] };
        let job = match text.number() {
            Some(number) => Job::Number(number),
            None => {
                let (left, operator, right) = operation(&mut text)?;
                Job::Operation(
                    self.descend(left, depth + 1)?,
                    operator,
                    self.descend(right, depth + 1)?,
                )
            }
        };
        let Riddle { jobs, names, human } = &mut self.riddle;
        if name == *b"humn" {
            *human = Some(jobs.len());
        }
        jobs.push(job);
        names.push(&self.input[end - 4..end]);
        Some(jobs.len() as u32 - 1)
    }
}
