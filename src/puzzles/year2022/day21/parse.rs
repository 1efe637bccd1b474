//! The monkeys' jobs, put in an order in which they can be done.

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result};
use itertools::Either;
use pathfinding::prelude::topological_sort;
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

pub fn parse(input: &str) -> Result<Riddle<'_>> {
    let lines = parse_lines(input, |line| {
        let name = line.word()?;
        line.expect(":")?;
        if line.peek().is_some_and(|next| next.is_ascii_digit() || next == b'-') {
            return Ok((name, Written::Number(line.integer()?)));
        }
        let left = line.word()?;
        let operator = line.symbol("`+`, `-`, `*` or `/`", Operator::from_sign)?;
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

    // Until the monkeys are sorted, a job's operands are line numbers.
    let (mut jobs, mut unknown_name) = (vec![Job::Number(0); lines.len()], None);
    let operands = |&line: &u32| {
        let job = match lines[line as usize].1 {
            Written::Number(number) => Ok(Job::Number(number)),
            Written::Operation(left, operator, right) => {
                find(left).and_then(|left| Ok(Job::Operation(left, operator, find(right)?)))
            }
        };
        match job {
            Ok(job) => jobs[line as usize] = job,
            Err(error) => _ = unknown_name.get_or_insert(error),
        }
        match jobs[line as usize] {
            Job::Number(_) => Either::Left(std::iter::empty()),
            Job::Operation(left, _, right) => Either::Right([left, right].into_iter()),
        }
    };
    let order = topological_sort(&[find("root")?], operands).map_err(|line| {
        let name = lines[line as usize].0;
        Error::at(name, format!("{name} waits, in the end, for itself"))
    })?;
    if let Some(error) = unknown_name {
        return Err(error);
    }

    let mut positions = vec![0; lines.len()];
    let place = |(&line, position): (&u32, u32)| {
        positions[line as usize] = position;
        let job = match jobs[line as usize] {
            Job::Operation(left, operator, right) => {
                Job::Operation(positions[left as usize], operator, positions[right as usize])
            }
            number => number,
        };
        (job, lines[line as usize].0)
    };
    let (jobs, names): (Vec<Job>, Vec<&str>) = order.iter().rev().zip(0..).map(place).unzip();
    Ok(Riddle { jobs, human: names.iter().position(|&name| name == "humn"), names })
}
