//! A file of another tool, and what it holds.

use std::path::PathBuf;

use crate::solver::id::Part;
use crate::store::guesses::{Judgement, Timestamp};
use crate::store::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Input,
    Example,
    Answer(Part),
    Guesses,
}

/// How much a file's name says of whether it holds the real input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    Clear,
    /// As `data.txt`, which as often holds the example.
    Vague,
    /// A name of the user's own, so that only its text can tell.
    Unusual,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub path: PathBuf,
    pub kind: Kind,
    pub naming: Naming,
    pub year: Option<u16>,
    pub day: u8,
    /// Whose it is, if not the user's own.
    pub account: Option<Name>,
    /// The input that an answer or a guess was for.
    pub input: Option<PathBuf>,
}

/// An answer that the site rejected.
pub struct Rejected {
    pub part: Part,
    pub answer: String,
    pub judgement: Judgement,
    /// Not every tool keeps it.
    pub sent_at: Option<Timestamp>,
}
