//! What the runner knows of a day's inputs and answers, by which a program's output is understood.

use crate::solver::id::Part;
use crate::solver::params::Params;
use crate::store::text::Text;

/// What is known of one input.
#[derive(Clone, Debug, Default)]
pub struct Known {
    /// Stored, guessed from the page, or the reference's for a generated input.
    pub answers: [Option<String>; 2],
    /// Whether it is the user's own.
    pub is_own: bool,
}

impl Known {
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers[part.index()].as_deref()
    }
}

/// An input that a program can be tried on.
#[derive(Clone, Debug)]
pub struct Sample {
    pub text: Text,
    pub params: Params,
    pub known: Known,
}

/// How far the user has come with their own input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PartOne {
    #[default]
    Open,
    /// An answer is stored.
    Recorded,
    /// The site has accepted an answer.
    Starred,
}

/// What is known of one day, whichever input runs.
#[derive(Debug, Default)]
pub struct Background {
    pub own: Option<Sample>,
    pub examples: Vec<Sample>,
    pub part_one: PartOne,
}
