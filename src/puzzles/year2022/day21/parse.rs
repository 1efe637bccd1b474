//! The monkeys' jobs, put in an order in which they can be done.

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result};
use rustc_hash::FxHashMap;

use super::{Job, Operator, Riddle};

enum Written<'a> {
    Number(i64),
    Operation(&'a str, Operator, &'a str),
}

/// A name to look up. A short one is quicker to hash and compare as a number.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Short(u32),
    Other(&'a str),
}

impl<'a> Key<'a> {
    fn new(name: &'a str) -> Self {
        name.as_bytes()
            .try_into()
            .map_or(Self::Other(name), |four| Self::Short(u32::from_le_bytes(four)))
    }
}

#[derive(Clone, Copy)]
enum Progress {
    Unseen,
    /// Its operands, by line, are being placed.
    Waiting(u32, Operator, u32),
    Placed(u32),
}

pub fn parse(input: &str) -> Result<Riddle<'_>> {
    let lines = parse_lines(input, |line| {
        let name = line.word()?;
        line.expect(":")?;
        if line.peek().is_some_and(|next| next.is_ascii_digit() || next == b'-') {
            return Ok((name, Written::Number(line.integer()?)));
        }
        let left = line.word()?;
        let operator = line.symbol("`+`, `-`, `*` or `/`", |sign| match sign {
            b'+' => Some(Operator::Add),
            b'-' => Some(Operator::Subtract),
            b'*' => Some(Operator::Multiply),
            b'/' => Some(Operator::Divide),
            _ => None,
        })?;
        Ok((name, Written::Operation(left, operator, line.word()?)))
    })?;
    let mut line_of = FxHashMap::with_capacity_and_hasher(lines.len(), Default::default());
    if let Some(((name, _), _)) = lines
        .iter()
        .zip(0_u32..)
        .find(|&(&(name, _), line)| line_of.insert(Key::new(name), line).is_some())
    {
        return Err(Error::at(name, format!("a second monkey called {name}")));
    }
    let find = |name: &str| {
        line_of
            .get(&Key::new(name))
            .copied()
            .ok_or_else(|| Error::at(name, format!("there is no monkey called {name}")))
    };

    let mut riddle = Riddle {
        jobs: Vec::with_capacity(lines.len()),
        names: Vec::with_capacity(lines.len()),
        human: None,
    };
    let (mut progress, mut stack) = (vec![Progress::Unseen; lines.len()], vec![find("root")?]);
    while let Some(&line) = stack.last() {
        let (name, written) = &lines[line as usize];
        let job = match (progress[line as usize], written) {
            (Progress::Placed(_), _) => None,
            (Progress::Unseen, &Written::Number(number)) => Some(Job::Number(number)),
            (Progress::Unseen, &Written::Operation(left, operator, right)) => {
                let (left, right) = (find(left)?, find(right)?);
                progress[line as usize] = Progress::Waiting(left, operator, right);
                stack.extend([right, left]);
                continue;
            }
            (Progress::Waiting(left, operator, right), _) => {
                match (progress[left as usize], progress[right as usize]) {
                    (Progress::Placed(left), Progress::Placed(right)) => {
                        Some(Job::Operation(left, operator, right))
                    }
                    _ => {
                        return Err(Error::at(
                            name,
                            format!("{name} waits, in the end, for itself"),
                        ));
                    }
                }
            }
        };
        stack.pop();
        if let Some(job) = job {
            progress[line as usize] = Progress::Placed(riddle.jobs.len() as u32);
            riddle.human = riddle.human.or((*name == "humn").then_some(riddle.jobs.len()));
            riddle.jobs.push(job);
            riddle.names.push(name);
        }
    }
    Ok(riddle)
}
