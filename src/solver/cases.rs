//! What a bundled day knows of its inputs, as one value that its own file need not spell out.

use super::error::Result;
use super::promises::Promises;
use crate::toolkit::{Rng, Scale};

/// The functions of [`Solver`](crate::Solver)'s steps of the same names.
#[derive(Clone, Copy)]
pub struct Cases {
    pub(super) generate: fn(&mut Rng, Scale) -> String,
    pub(super) check: fn(&str, &Promises) -> Result<()>,
    pub(super) shrink: Option<fn(&str, &mut Rng) -> Option<String>>,
    pub(super) notes: Option<fn() -> String>,
}

impl Cases {
    /// A generator, and the check of the promises.
    pub const fn new(
        generate: fn(&mut Rng, Scale) -> String,
        check: fn(&str, &Promises) -> Result<()>,
    ) -> Self {
        Self { generate, check, shrink: None, notes: None }
    }

    /// Adds a step of shrinking.
    pub const fn shrinker(self, shrink: fn(&str, &mut Rng) -> Option<String>) -> Self {
        Self { shrink: Some(shrink), ..self }
    }

    /// Adds what `list` says of this day alone: how its rules are read, and its limits.
    pub const fn notes(self, write: fn() -> String) -> Self {
        Self { notes: Some(write), ..self }
    }
}
