//! Notations and checks that several parsers share.

use advent_runner::toolkit::{Integer, Scanner, parse_lines};
use advent_runner::{Error, Result};
use rustc_hash::FxHashMap;

/// Numbers names from 0, in the order in which they first come.
#[derive(Default)]
pub struct Names<'a> {
    pub list: Vec<&'a str>,
    /// A name of up to four bytes is one word, which is quicker to hash and to compare.
    short: FxHashMap<u32, u32>,
    long: FxHashMap<&'a str, u32>,
}

impl<'a> Names<'a> {
    pub fn with_capacity(count: usize) -> Self {
        let short = FxHashMap::with_capacity_and_hasher(count, Default::default());
        Self { list: Vec::with_capacity(count), short, ..Self::default() }
    }

    /// `name` must not start with a zero byte.
    #[inline(always)]
    pub fn number(&mut self, name: &'a str) -> usize {
        let new = self.list.len() as u32;
        let number = if name.len() <= 4 {
            let word = name.bytes().fold(0, |word, byte| word << 8 | u32::from(byte));
            *self.short.entry(word).or_insert(new)
        } else {
            self.long_number(name, new)
        };
        if number == new {
            self.list.push(name);
        }
        number as usize
    }

    #[inline(never)]
    fn long_number(&mut self, name: &'a str, new: u32) -> u32 {
        *self.long.entry(name).or_insert(new)
    }
}

/// Fails unless each of `marks`, such as a maze's start and end, is in `text` exactly once.
pub fn require_one_of_each(text: &str, marks: &str) -> Result<()> {
    for mark in marks.chars() {
        let mut found = text.match_indices(mark);
        found.next().ok_or_else(|| Error::new(format!("there is no `{mark}`")))?;
        if let Some((_, second)) = found.next() {
            return Err(Error::at(second, format!("a second `{mark}`")));
        }
    }
    Ok(())
}

/// Reads one or more numbers joined by commas.
pub fn list<T: Integer>(line: &mut Scanner) -> Result<Vec<T>> {
    let mut numbers = vec![line.integer()?];
    while line.eat(",") {
        numbers.push(line.integer()?);
    }
    Ok(numbers)
}

/// Reads an input that is one line, with `read`.
pub fn only_line<'a, T>(
    input: &'a str,
    read: impl FnOnce(&mut Scanner<'a>) -> Result<T>,
) -> Result<T> {
    let mut scanner = Scanner::new(input.trim_ascii_start());
    let value = read(&mut scanner)?;
    scanner.end_line()?;
    if scanner.is_done() { Ok(value) } else { Err(scanner.expected("only one line")) }
}

/// Reads every line that is not blank with `read`, and fails with "expected `what`" if there is none.
pub fn some_lines<'a, T>(
    text: &'a str,
    what: &str,
    read: impl FnMut(&mut Scanner<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let items = parse_lines(text, read)?;
    if items.is_empty() { Err(Error::at(text, format!("expected {what}"))) } else { Ok(items) }
}

/// Reads a range such as `x=-3..7` as its first and last value.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn range(line: &mut Scanner, axis: &str) -> Result<(i64, i64)> {
    line.expect(axis)?;
    line.expect("=")?;
    let source = line.rest();
    let (first, last): (i32, i32) = (line.integer()?, line.integer_after("..")?);
    if first <= last {
        Ok((first.into(), last.into()))
    } else {
        Err(Error::at(source, "this range ends before it starts"))
    }
}

/// Reads a coordinate. Sums of a few products of their differences fit in 128 bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn coordinate(line: &mut Scanner) -> Result<i64> {
    let source = line.rest();
    let value: i64 = line.integer()?;
    if value.unsigned_abs() > 10_u64.pow(18) {
        return Err(Error::at(source, "a coordinate may be at most 10^18 from zero"));
    }
    Ok(value)
}
