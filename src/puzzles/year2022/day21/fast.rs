//! A reader for the usual riddle: one tree of monkeys whose names have four letters.
//!
//! Such a name is a cheap key, and the parts of a job stand in fixed columns. A job leaves the map
//! when it is read, so a loop shows as a missing monkey, and an unread line as one left over.

use advent_runner::Fast;
use rustc_hash::FxHashMap;

use super::{Job, Riddle};

/// Keeps the recursion within the stack.
const MAX_DEPTH: usize = 500;

type Lines<'a> = FxHashMap<u32, &'a str>;

pub fn solver() -> Fast<Riddle<'static>> {
    Fast::reading(read)
}

fn key(text: &[u8]) -> Option<u32> {
    let name = text.first_chunk().filter(|name| name.iter().all(u8::is_ascii_lowercase))?;
    Some(u32::from_le_bytes(*name))
}

fn read(input: &str) -> Option<Riddle<'_>> {
    let mut lines = Lines::with_capacity_and_hasher(input.len() / 10, Default::default());
    let mut rest = input;
    while !rest.is_empty() {
        let end = rest.bytes().skip(7).position(|byte| byte == b'\n');
        let (line, after) = rest.split_at(end.map_or(rest.len(), |end| end + 7));
        if lines.insert(key(line.as_bytes())?, line).is_some() {
            return None;
        }
        rest = after.get(1..).unwrap_or("");
    }
    let (jobs, names) = (Vec::with_capacity(lines.len()), Vec::with_capacity(lines.len()));
    let mut riddle = Riddle { jobs, names, human: None };
    add(&mut riddle, &mut lines, b"root", 0)?;
    riddle.human = riddle.names.iter().position(|&name| name == "humn");
    lines.is_empty().then_some(riddle)
}

/// Adds a monkey after those that he waits for, and returns his position.
fn add<'a>(to: &mut Riddle<'a>, lines: &mut Lines<'a>, name: &[u8], depth: usize) -> Option<usize> {
    let line = lines.remove(&key(name)?).filter(|_| depth < MAX_DEPTH)?;
    let text = line[4..].strip_prefix(": ")?;
    let job = match text.as_bytes() {
        all @ [_, _, _, _, b' ', sign @ (b'+' | b'-' | b'*' | b'/'), b' ', _, _, _, _] => {
            let left = add(to, lines, all, depth + 1)?;
            Job::Operation(left, char::from(*sign), add(to, lines, &all[7..], depth + 1)?)
        }
        [b'0'..=b'9', ..] => Job::Number(text.parse().ok()?),
        _ => return None,
    };
    to.jobs.push(job);
    to.names.push(&line[..4]);
    Some(to.jobs.len() - 1)
}
