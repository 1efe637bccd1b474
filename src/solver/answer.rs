//! What a part may return.

use std::fmt::Display;

use super::error::{Error, Result};
use crate::toolkit::{Grid, letters};

/// A part's answer. Parts rarely name it: see [`IntoAnswer`].
///
/// ```
/// use advent_runner::Answer;
///
/// fn part1(_: &str) -> Answer {
///     Answer::new(std::net::Ipv4Addr::LOCALHOST) // anything that implements `Display`
/// }
/// assert_eq!(part1("").text(), Some("127.0.0.1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) text: Option<String>,
    /// The letter art that `text` was read from.
    pub(crate) art: Option<String>,
}

impl Answer {
    /// The answer that `value` displays as. Letter art in `#` and `.` is read into its letters.
    pub fn new(value: impl Display) -> Self {
        let text = tidy(&value.to_string());
        match letters::read_text(&text) {
            Some(letters) => Self { text: Some(letters), art: Some(text) },
            None => Self { text: Some(text), art: None },
        }
    }

    /// The text that is checked and submitted; `None` for [`Unsolved`].
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

/// The form in which answers are compared: no blank lines around, no spaces after a line, and none
/// before an only line.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.trim_end();
    if !text.trim_start().contains('\n') {
        return text.trim_start().to_owned();
    }
    let lines = text.lines().map(str::trim_end).skip_while(|line| line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

/// What a part returns until it is written. Its row says `unsolved`, which fails nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolved;

/// A part's return type: an integer, text, a `Grid<bool>` of letter art, an [`Answer`],
/// [`Unsolved`], or an `Option` or `Result` of one of those. `None` is reported as an error.
#[diagnostic::on_unimplemented(note = "wrap any `Display` value in `Answer::new`")]
pub trait IntoAnswer {
    /// The answer, or why there is none.
    fn into_answer(self) -> Result<Answer>;
}

macro_rules! displayed_answers {
    ($($type:ty),*) => {$(
        impl IntoAnswer for $type {
            fn into_answer(self) -> Result<Answer> {
                Ok(Answer::new(self))
            }
        }
    )*};
}

displayed_answers!(char, String, &str);

/// A number needs no tidying and is no letter art, and on the quickest days looking would show.
macro_rules! integer_answers {
    ($($type:ty),*) => {$(
        impl IntoAnswer for $type {
            fn into_answer(self) -> Result<Answer> {
                Ok(Answer { text: Some(self.to_string()), art: None })
            }
        }
    )*};
}

integer_answers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl IntoAnswer for Answer {
    fn into_answer(self) -> Result<Answer> {
        Ok(self)
    }
}

impl IntoAnswer for Unsolved {
    fn into_answer(self) -> Result<Answer> {
        Ok(Answer { text: None, art: None })
    }
}

impl IntoAnswer for Grid<bool> {
    fn into_answer(self) -> Result<Answer> {
        let mut art = Vec::with_capacity((self.width() + 1) * self.height());
        for row in self.rows() {
            art.extend(row.iter().map(|&is_lit| if is_lit { b'#' } else { b'.' }));
            art.push(b'\n');
        }
        art.pop();
        let art = String::from_utf8(art)?;
        Ok(match letters::read(&self) {
            Some(letters) => Answer { text: Some(letters), art: Some(art) },
            None => Answer { text: Some(art), art: None },
        })
    }
}

impl<T: IntoAnswer> IntoAnswer for Option<T> {
    fn into_answer(self) -> Result<Answer> {
        self.ok_or_else(|| Error::new("the solver found no answer"))?.into_answer()
    }
}

impl<T: IntoAnswer, E: Display + 'static> IntoAnswer for Result<T, E> {
    fn into_answer(self) -> Result<Answer> {
        self.map_err(Error::adopt)?.into_answer()
    }
}
