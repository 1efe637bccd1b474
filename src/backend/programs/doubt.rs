//! Why a program's answer is not to be sent, stored or called wrong.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::decide::{Lesson, MemoryFile};
use crate::backend::failure::SolverError;
use crate::solver::id::Part;

#[derive(Clone, Debug)]
pub enum Doubt {
    /// The part prints the same whatever its input.
    IgnoresInput {
        advice: &'static str,
        /// Whether it is at least sure which value is its answer.
        is_sure: bool,
    },
    Unsure(Box<Unsure>),
}

/// Values of which any may be the answer.
#[derive(Clone, Debug)]
pub struct Unsure {
    pub part: Part,
    /// The likeliest first.
    pub choices: Vec<Choice>,
    /// What ended the run, if it did not end well.
    pub failure: Option<SolverError>,
    pub(super) memory: MemoryFile,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub answer: String,
    /// The line that it was printed on.
    pub line: String,
    pub(super) lesson: Option<Lesson>,
}

impl Doubt {
    /// `--force` vouches for the input, and cannot say which value is meant.
    pub fn can_be_forced(&self) -> bool {
        matches!(self, Self::IgnoresInput { is_sure: true, .. })
    }
}

impl Unsure {
    /// The choices that are worth showing: as many as there are keys from 1 to 9.
    pub fn shortlist(&self) -> &[Choice] {
        &self.choices[..self.choices.len().min(9)]
    }

    pub fn offers(&self, answer: &str) -> bool {
        self.choices.iter().any(|choice| choice.answer == answer)
    }

    /// Notes that `choice` stands where the answer does.
    pub fn remember(&self, choice: &Choice) {
        choice.lesson.iter().for_each(|lesson| self.memory.correct(self.part, lesson.clone()));
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::IgnoresInput { advice, .. } => write!(
                f,
                "the program does not read its input: it gives the same answer whatever it is given; {advice}"
            ),
            Self::Unsure(unsure) => {
                let values = unsure.shortlist().iter().map(|choice| &choice.answer);
                let values =
                    values.map(|value| if value.contains('\n') { "a picture" } else { value });
                let label = u8::from(unsure.part);
                write!(
                    f,
                    "it is not sure which value is the answer (candidates: {}); a line `Part {label}: VALUE` or an example with its answer settles that",
                    values.format(", ")
                )?;
                unsure.failure.iter().try_for_each(|error| write!(f, "\nThen {}", error.message))
            }
        }
    }
}
