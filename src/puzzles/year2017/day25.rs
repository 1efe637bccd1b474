//! The halting problem: the ones on a Turing machine's tape after a number of steps.
//!
//! The tape is an array that doubles toward whichever end the head leaves.

mod cases;
mod fast;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

const MAX_STEPS: usize = 1_000_000_000;
const MAX_CELLS: usize = 1 << 28;

pub fn solution() -> impl Solution {
    Solver::new(2017, 25, parse).part1(part1).fast(fast::solver()).cases(cases::ALL)
}

#[derive(Clone, Copy, Default)]
struct Action {
    write: u8,
    shift: isize,
    next: usize,
}

struct Blueprint {
    start: usize,
    steps: usize,
    /// For each state, what it does on a 0 and on a 1.
    states: Vec<[Action; 2]>,
}

fn parse(input: &str) -> Result<Blueprint> {
    let text = &mut Scanner::new(input);
    let start = sentence(text, "Begin in state", ".")?;
    let count = sentence(text, "Perform a diagnostic checksum after", "steps.")?;
    let steps = count.parse().ok().filter(|&steps| steps <= MAX_STEPS);
    let steps =
        steps.ok_or_else(|| Error::at(count, format!("expected at most {MAX_STEPS} steps")))?;
    let (mut numbers, mut states, mut nexts) = (FxHashMap::default(), Vec::new(), Vec::new());
    while !text.is_done() {
        let (name, mut actions) = (sentence(text, "In state", ":")?, [Action::default(); 2]);
        if numbers.insert(name, states.len()).is_some() {
            return Err(Error::at(name, format!("a second state `{name}`")));
        }
        let mut values = ["0", "1"].as_slice();
        for _ in 0..2 {
            let value = sentence(text, "If the current value is", ":")?;
            choice(value, values)?;
            let value = usize::from(value == "1");
            values = if value == 0 { &["1"] } else { &["0"] };
            let write = choice(sentence(text, "- Write the value", ".")?, &["0", "1"])?;
            let side = choice(sentence(text, "- Move one slot to the", ".")?, &["left", "right"])?;
            nexts.push((states.len(), value, sentence(text, "- Continue with state", ".")?));
            actions[value] = Action { write: write as u8, shift: 2 * side as isize - 1, next: 0 };
        }
        states.push(actions);
    }
    let number = |name| {
        numbers
            .get(name)
            .copied()
            .ok_or_else(|| Error::at(name, format!("there is no state `{name}`")))
    };
    for (state, value, name) in nexts {
        states[state][value].next = number(name)?;
    }
    Ok(Blueprint { start: number(start)?, steps, states })
}

/// Reads a line of one word between two fixed texts.
fn sentence<'a>(text: &mut Scanner<'a>, before: &str, after: &str) -> Result<&'a str> {
    text.is_done();
    text.expect(before)?;
    let word = text.word()?;
    text.expect(after)?;
    text.end_line()?;
    Ok(word)
}

fn choice(word: &str, choices: &[&str]) -> Result<usize> {
    let other = || Error::at(word, format!("expected `{}`", choices.join("` or `")));
    choices.iter().position(|&it| it == word).ok_or_else(other)
}

fn part1(blueprint: &Blueprint) -> Result<usize> {
    Ok(run(blueprint, MAX_CELLS)?.into_iter().map(usize::from).sum())
}

/// The tape at the end, if it takes at most `room` cells.
fn run(blueprint: &Blueprint, room: usize) -> Result<Vec<u8>> {
    let (mut tape, mut head, states) = (vec![0_u8; 2], 1, &blueprint.states[..]);
    let (mut state, mut steps) = (blueprint.start, blueprint.steps);
    loop {
        let (length, cells) = (tape.len(), &mut tape[..]);
        while steps > 0 && (head as usize) < length {
            let Action { write, shift, next } = states[state][cells[head as usize] as usize];
            cells[head as usize] = write;
            (head, state, steps) = (head + shift, next, steps - 1);
        }
        if steps == 0 {
            return Ok(tape);
        }
        if 2 * length > room {
            return Err(Error::new(format!("the tape passes the limit of {room} cells")));
        }
        tape.resize(2 * length, 0);
        if head < 0 {
            tape.rotate_left(length);
            head += length as isize;
        }
    }
}
