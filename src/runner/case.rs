//! One input with what to run on it.

use std::rc::Rc;
use std::sync::Arc;

use super::background::known;
use super::expectation::Expectation;
use super::inputs::Input;
use crate::backend::{Background, Job, Limits, Step};
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::Variant;
use crate::store::guesses::Guess;
use crate::store::name::Name;

#[derive(Clone, Debug)]
pub struct Case {
    pub puzzle: PuzzleId,
    pub input: Input,
    /// Whether the input is that of the account.
    pub is_own: bool,
    pub expectation: Expectation,
    /// What the site has said of answers for this input.
    pub guesses: Vec<Guess>,
    pub variants: Vec<Variant>,
    pub limits: Limits,
    pub background: Arc<Background>,
}

impl Case {
    pub fn job(&self, steps: Vec<Step>) -> Job {
        let (input, params) = (Rc::clone(&self.input.text), self.expectation.params.clone());
        let is_own =
            self.is_own || self.background.own.as_ref().is_some_and(|own| own.text == *input);
        let (known, background) = (known(&self.expectation, is_own), Arc::clone(&self.background));
        Job { puzzle: self.puzzle, input, params, steps, limits: self.limits, known, background }
    }

    pub fn solving_job(&self) -> Job {
        self.job(self.variants.iter().map(|&variant| Step::Solve(variant.into())).collect())
    }

    /// Whether the input was picked from the puzzle's page, and nobody has confirmed it for `part`.
    /// It may then be no input at all, so what a solver makes of it proves nothing.
    pub fn is_guess(&self, part: Part) -> bool {
        self.input.name().is_some_and(Name::is_from_page) && self.expectation.answer(part).is_none()
    }

    /// Whether it is a guess for any part that runs. One run of a program may do both.
    pub fn has_guess(&self) -> bool {
        self.variants.iter().any(|variant| self.is_guess(variant.part))
    }

    /// An example or a case with an answer for one part only is no input for the other. Nor is any other input
    /// but the user's own whose table was written by hand, which its lack of a digest shows.
    pub fn is_meant_for(&self, part: Part) -> bool {
        let has_answer =
            |part| self.expectation.answer(part).or(self.expectation.guess(part)).is_some();
        let is_test_case = self.input.name().is_some_and(Name::is_test_case)
            || (!self.is_own
                && self.expectation.tables().iter().all(|table| table.sha256.is_none()));
        !is_test_case || has_answer(part) || !Part::BOTH.into_iter().any(has_answer)
    }
}
