//! Reading text from left to right, with errors that point at the spot.

use std::fmt::Display;

use super::integer::Integer;
use crate::solver::error::{Error, Result};

/// A cursor over puzzle text. Each read first passes spaces and tabs, but never a line end.
///
/// ```
/// use advent_runner::toolkit::Scanner;
///
/// let mut scanner = Scanner::new("move 3 from -12\n");
/// scanner.expect("move")?;
/// let count: u8 = scanner.integer()?;
/// let from: i32 = scanner.integer_after("from")?;
/// scanner.end_line()?;
/// assert_eq!((count, from, scanner.is_done()), (3, -12, true));
/// # Ok::<(), advent_runner::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    /// Always on a character boundary.
    position: usize,
}

#[inline]
fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

impl<'a> Scanner<'a> {
    /// A cursor at the start of `text`: the input or any slice of it.
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    /// The unread text, as [`Error::at`] wants it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rest(&mut self) -> &'a str {
        self.peek();
        // Without a panic, a caller that keeps this only for an error pays nothing otherwise.
        self.text.get(self.position..).unwrap_or_default()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn current(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position).copied()
    }

    /// The next byte, unread.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.current() {
                Some(byte) if is_space(byte) => self.position += 1,
                next => return next,
            }
        }
    }

    /// Reads `literal` if it is next. A space in it stands for any run of spaces and tabs.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn eat(&mut self, literal: &str) -> bool {
        if !literal.is_empty() && self.eat_exactly(literal) {
            return true;
        }
        self.peek();
        if self.eat_exactly(literal) {
            return true;
        }
        if !literal.as_bytes().contains(&b' ') {
            return false;
        }
        let end = end_of_words(self.text, self.position, literal);
        self.position = end.unwrap_or(self.position);
        end.is_some()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn eat_exactly(&mut self, literal: &str) -> bool {
        let end = self.position + literal.len();
        let is_next = self.text.as_bytes().get(self.position..end) == Some(literal.as_bytes());
        if is_next {
            self.position = end;
        }
        is_next
    }

    /// Reads `literal`, or fails.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect(&mut self, literal: &str) -> Result<()> {
        if self.eat(literal) { Ok(()) } else { Err(missing(self.text, self.position, literal)) }
    }

    /// Reads one ASCII character through `read`, or fails with "expected `what`".
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn symbol<T>(&mut self, what: &str, read: impl FnOnce(u8) -> Option<T>) -> Result<T> {
        let value = self.peek().filter(u8::is_ascii).and_then(read);
        let value = value.ok_or_else(|| self.expected(what))?;
        self.position += 1;
        Ok(value)
    }

    /// Reads one or more ASCII characters that `accept` allows, or fails with "expected `what`".
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn run(&mut self, what: &str, accept: impl Fn(u8) -> bool) -> Result<&'a str> {
        let rest = self.rest();
        let length = length_of_run(rest.as_bytes(), |byte| byte.is_ascii() && accept(byte));
        if length == 0 {
            return Err(self.expected(what));
        }
        self.position += length;
        Ok(&rest[..length])
    }

    /// Reads a run of letters, digits and underscores.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn word(&mut self) -> Result<&'a str> {
        self.run("a name", |byte| byte.is_ascii_alphanumeric() || byte == b'_')
    }

    /// Reads what is left of the line, without the spaces around it and without its end.
    #[inline]
    pub fn rest_of_line(&mut self) -> &'a str {
        let rest = self.rest();
        let length = length_of_run(rest.as_bytes(), |byte| byte != b'\n');
        self.position += length;
        rest[..length].trim_ascii_end()
    }

    /// Reads a decimal integer that fits `T`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn integer<T: Integer>(&mut self) -> Result<T> {
        /// This many digits cannot overflow an `i64`.
        const SAFE_DIGITS: usize = 18;

        let bytes = self.text.as_bytes();
        let digit = |at: usize| match bytes.get(at) {
            Some(&byte) => u64::from(byte).wrapping_sub(b'0'.into()),
            None => u64::MAX,
        };
        let (mut first, mut negative) = (self.position, false);
        if digit(first) > 9 {
            negative = self.peek() == Some(b'-');
            first = self.position + usize::from(negative);
        }
        let (mut end, mut value) = (first + 1, digit(first));
        if value <= 9 {
            while let next @ 0..=9 = digit(end) {
                value = value.wrapping_mul(10).wrapping_add(next);
                end += 1;
            }
            if end - first <= SAFE_DIGITS
                && let Ok(value) =
                    T::try_from(if negative { -(value as i64) } else { value as i64 })
            {
                self.position = end;
                return Ok(value);
            }
        }
        let value = long_integer(self.text, self.position, first)?;
        self.position = end;
        Ok(value)
    }

    /// Reads `literal` and then an integer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn integer_after<T: Integer>(&mut self, literal: &str) -> Result<T> {
        self.expect(literal)?;
        self.integer()
    }

    /// Whether the line has nothing more to read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at_line_end(&mut self) -> bool {
        matches!(self.peek(), None | Some(b'\n'))
    }

    /// Moves to the next line, or fails if this one has more to read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end_line(&mut self) -> Result<()> {
        if self.eat_exactly("\n") {
            return Ok(());
        }
        match self.peek() {
            None => {}
            Some(b'\n') => self.position += 1,
            Some(_) => return Err(self.expected("the end of the line")),
        }
        Ok(())
    }

    /// Passes blank lines, and tells whether the text has ended.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_done(&mut self) -> bool {
        if matches!(self.current(), Some(b'!'..)) {
            return false;
        }
        while self.peek() == Some(b'\n') {
            self.position += 1;
        }
        self.current().is_none()
    }

    /// The error "expected `what`, found ...", pointing at the cursor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expected(&self, what: impl Display) -> Error {
        unexpected(self.text, self.position, &what)
    }
}

/// How many of the first bytes `accept` allows.
#[cfg_attr(not(debug_assertions), inline(always))]
fn length_of_run(bytes: &[u8], accept: impl Fn(u8) -> bool) -> usize {
    const BLOCK: usize = 16;

    let mut length = 0;
    while length < bytes.len() && accept(bytes[length]) {
        length += 1;
        // A run this long may go on. With no early exit, a block is checked by a few vector steps.
        if length == BLOCK {
            while let Some(block) = bytes[length..].first_chunk::<BLOCK>()
                && block.iter().fold(true, |all, &byte| all & accept(byte))
            {
                length += BLOCK;
            }
        }
    }
    length
}

// The rare paths take the text and not the scanner, which can then live in registers.

#[cold]
fn end_of_words(text: &str, position: usize, literal: &str) -> Option<usize> {
    let mut ahead = Scanner { text, position };
    literal.split(' ').all(|word| ahead.eat(word)).then_some(ahead.position)
}

#[cold]
fn long_integer<T: Integer>(text: &str, position: usize, first_digit: usize) -> Result<T> {
    let digits = text[first_digit..].bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return Err(unexpected(text, position, &"a number"));
    }
    text[position..first_digit + digits].parse().map_err(|_| {
        Error::at(&text[position..], format!("expected a number from {} to {}", T::MIN, T::MAX))
    })
}

#[cold]
fn missing(text: &str, position: usize, literal: &str) -> Error {
    unexpected(text, position, &format_args!("`{literal}`"))
}

#[cold]
pub(super) fn unexpected(text: &str, position: usize, what: &dyn Display) -> Error {
    let rest = &text[position..];
    let found = match rest.chars().next() {
        None => "nothing more".to_owned(),
        Some('\n') => "the end of the line".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some(plain) if plain.is_ascii_graphic() => format!("`{plain}`"),
        Some(other) => format!("`{}` (U+{:04X})", other.escape_debug(), u32::from(other)),
    };
    Error::at(rest, format!("expected {what}, found {found}"))
}

/// Reads every line that is not blank with `read`, which must use up its line.
///
/// ```
/// use advent_runner::toolkit::parse_lines;
///
/// let pairs = parse_lines("1-2\n30-4\n", |line| Ok((line.integer()?, line.integer_after("-")?)))?;
/// assert_eq!(pairs, [(1_u8, 2_u8), (30, 4)]);
/// # Ok::<(), advent_runner::Error>(())
/// ```
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn parse_lines<'a, T>(
    text: &'a str,
    mut read: impl FnMut(&mut Scanner<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let mut scanner = Scanner::new(text);
    let mut items = Vec::new();
    while !scanner.is_done() {
        if items.len() == items.capacity() {
            items.reserve_exact(lines_to_come(items.len(), scanner.position, text.len()));
        }
        items.push(read(&mut scanner)?);
        scanner.end_line()?;
    }
    Ok(items)
}

/// A generous guess from the `lines` that took the first `read` bytes, so that the list seldom moves
/// and ends about as long as it must be.
#[cold]
fn lines_to_come(lines: usize, read: usize, length: usize) -> usize {
    const SAMPLE: usize = 16;

    let alike = ((length - read) as f64 / read.max(1) as f64 * lines as f64) as usize;
    // Short first lines must not claim much memory before the rest has been seen.
    SAMPLE + (alike + (alike + lines) / 8).min(256 * lines)
}

/// Every integer in `text`, whatever stands between them. A `-` is a sign unless it follows a digit.
///
/// ```
/// let numbers: Vec<i32> = advent_runner::toolkit::integers("x=-3, y=4-7")?;
/// assert_eq!(numbers, [-3, 4, 7]);
/// # Ok::<(), advent_runner::Error>(())
/// ```
pub fn integers<T: Integer>(text: &str) -> Result<Vec<T>> {
    let (mut rest, mut numbers) = (text, Vec::new());
    while let Some(digit) = rest.find(|next: char| next.is_ascii_digit()) {
        let signed = rest[..digit].ends_with('-') && (digit > 1 || numbers.is_empty());
        let mut scanner = Scanner::new(&rest[digit - usize::from(signed)..]);
        numbers.push(scanner.integer()?);
        rest = &scanner.text[scanner.position..];
    }
    Ok(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_reach_the_ends_of_their_type_and_no_further() {
        assert_eq!(Scanner::new("18446744073709551615").integer::<u64>().unwrap(), u64::MAX);
        assert_eq!(Scanner::new("-9223372036854775808").integer::<i64>().unwrap(), i64::MIN);
        for text in ["18446744073709551616", "-1", "-", "", "x"] {
            assert!(Scanner::new(text).integer::<u64>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_run_of_any_length_ends_at_its_first_stranger() {
        for length in 1..70 {
            for after in ["", "é", "1aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"] {
                let text = "a".repeat(length) + after;
                let run = Scanner::new(&text).run("letters", |byte| !byte.is_ascii_digit());
                assert_eq!(run.unwrap().len(), length);
            }
        }
    }

    #[test]
    fn a_list_of_like_lines_has_little_spare_room() {
        for lines in [100, 1025, 70_000] {
            let list = parse_lines(&"12\n".repeat(lines), |line| line.integer::<u8>()).unwrap();
            assert!(list.len() == lines && list.capacity() < lines * 4 / 3, "{}", list.capacity());
        }
    }

    #[test]
    fn a_space_in_a_literal_matches_tabs() {
        assert!(Scanner::new("\tflow \t rate").eat("flow rate"));
        assert!(!Scanner::new("flow\nrate").eat("flow rate"));
    }

    #[test]
    fn errors_point_at_the_offending_byte() {
        let text = "12\n3é\n";
        let error = parse_lines(text, |line| line.integer::<u8>()).unwrap_err();
        assert_eq!(error.offset_in(text), Some(4));
        assert_eq!(error.to_string(), "expected the end of the line, found `é` (U+00E9)");
    }
}
