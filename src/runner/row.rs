//! One result: what a variant made of a part of an input, compared with what is stored.

use std::rc::Rc;

use serde::Serialize;

use super::case::Case;
use super::error::Error;
use super::expectation::Mismatch;
use crate::backend::{Choice, Cost, Doubt, ErrorKind, SolverError, Step, StepResult, Value};
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::{DEFAULT_VARIANT, Variant};

/// From harmless to grave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Missing,
    Unsolved,
    Correct,
    Unchecked,
    Wrong,
    Error,
    Panic,
    Timeout,
}

impl From<ErrorKind> for Status {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Error | ErrorKind::Program | ErrorKind::IgnoresInput => Self::Error,
            ErrorKind::Crash => Self::Panic,
            ErrorKind::Timeout => Self::Timeout,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub puzzle: PuzzleId,
    pub part: Part,
    pub input: String,
    pub variant: Variant,
    pub status: Status,
    pub answer: Option<String>,
    /// The letter art that the answer was read from.
    pub art: Option<String>,
    pub expected: Option<String>,
    pub parse: Option<Cost>,
    pub solve: Option<Cost>,
    pub error: Option<RowError>,
    pub remark: Option<Remark>,
    /// Why the answer is not to be sent or stored as it is.
    pub doubt: Option<Doubt>,
    /// What was run, if anything was.
    pub case: Option<Rc<Case>>,
}

#[derive(Clone, Debug)]
pub enum RowError {
    Solver(SolverError),
    /// The input could not be had.
    NotRun(Rc<Error>),
}

/// Why the status is what it is.
#[derive(Clone, Debug)]
pub enum Remark {
    /// The table of this name is for other parameters.
    OtherParams(String),
    /// The table of this name is for other text.
    OtherText(String),
    /// What the site said that rules the answer out.
    RuledOut(String),
    /// Nothing is stored, and another variant gives another answer.
    Disagrees {
        variant: &'static str,
        answer: String,
    },
    /// The solver disagrees with, or fails on, an example that was only guessed.
    Guess {
        answer: Option<String>,
    },
    ConfirmsGuess,
    /// What `record` did with the answer.
    Recorded(String),
}

impl Row {
    pub fn not_run(puzzle: PuzzleId, part: Part, input: String, error: Option<Rc<Error>>) -> Self {
        Self {
            puzzle,
            part,
            input,
            variant: Variant::new(part, DEFAULT_VARIANT),
            status: if error.is_some() { Status::Error } else { Status::Missing },
            answer: None,
            art: None,
            expected: None,
            parse: None,
            solve: None,
            error: error.map(RowError::NotRun),
            remark: None,
            doubt: None,
            case: None,
        }
    }

    /// `earlier` are the rows of the same case so far.
    pub fn judge(
        case: &Rc<Case>,
        step: &Step,
        StepResult { parse, result, doubt }: StepResult,
        earlier: &[Self],
    ) -> Self {
        let variant =
            case.variants.iter().find(|&&variant| step.variant() == Some(&variant.into()));
        let variant = *variant.unwrap_or(&case.variants[0]);
        let mut row = Self {
            variant,
            parse,
            doubt,
            status: Status::Unsolved,
            expected: case.expectation.answer(variant.part).map(String::from),
            case: Some(Rc::clone(case)),
            ..Self::not_run(case.puzzle, variant.part, case.input.label(), None)
        };
        match result {
            Ok(Value::Answer { text: Some(text), art, cost }) => {
                (row.art, row.solve) = (art, Some(cost));
                (row.status, row.remark) = row.compare(&text, case, earlier);
                row.expected = row.expected.or(row
                    .remark
                    .as_ref()
                    .filter(|remark| matches!(remark, Remark::ConfirmsGuess))
                    .map(|_| text.clone()));
                row.answer = Some(text);
            }
            Ok(_) => {}
            Err(error) => row.fail(error),
        }
        row
    }

    fn compare(&self, answer: &str, case: &Case, earlier: &[Self]) -> (Status, Option<Remark>) {
        let is_answer = |stored: &str| stored == answer || Some(stored) == self.art.as_deref();
        if let Some(expected) = &self.expected {
            let status = match &self.doubt {
                Some(Doubt::Unsure(unsure)) if unsure.offers(expected) => Status::Unchecked,
                _ if is_answer(expected) => Status::Correct,
                Some(Doubt::IgnoresInput { .. }) => Status::Unchecked,
                _ => Status::Wrong,
            };
            return (status, None);
        } else if let Some(guess) = case.expectation.guess(self.part) {
            return match is_answer(guess) {
                true => (Status::Correct, Some(Remark::ConfirmsGuess)),
                false => {
                    (Status::Unchecked, Some(Remark::Guess { answer: Some(guess.to_owned()) }))
                }
            };
        } else if self.doubt.is_some() {
            return (Status::Unchecked, None);
        }
        let guesses = case.guesses.iter().rev().filter(|guess| guess.part == self.part);
        if let Some(reason) = guesses.filter_map(|guess| guess.rules_out(answer)).next() {
            return (Status::Wrong, Some(Remark::RuledOut(reason)));
        }
        let rival = earlier.iter().filter(|row| row.part == self.part).find_map(|row| {
            let other =
                row.answer.clone().filter(|other| other != answer && row.doubt.is_none())?;
            Some(Remark::Disagrees { variant: row.variant.name, answer: other })
        });
        let mismatch = case.expectation.mismatch.clone().map(|mismatch| match mismatch {
            Mismatch::Params(table) => Remark::OtherParams(table),
            Mismatch::Text(table) => Remark::OtherText(table),
        });
        (Status::Unchecked, rival.or(mismatch))
    }

    /// Takes the user's word for which value is the answer, for later runs too.
    pub fn choose(&mut self, choice: &Choice) {
        if let (Some(Doubt::Unsure(unsure)), Some(case)) = (self.doubt.take(), self.case.clone()) {
            unsure.remember(choice);
            (self.answer, self.art) = (Some(choice.answer.clone()), None);
            (self.status, self.remark) = self.compare(&choice.answer, &case, &[]);
        }
    }

    pub fn fail(&mut self, error: SolverError) {
        self.status = error.kind.into();
        let is_guess = self.case.as_ref().is_some_and(|case| {
            case.is_guess(self.part) || (error.kind == ErrorKind::Timeout && case.has_guess())
        });
        let is_excused = is_guess && error.kind != ErrorKind::IgnoresInput;
        (self.remark, self.doubt) = (is_excused.then_some(Remark::Guess { answer: None }), None);
        (self.answer, self.solve, self.error) = (None, None, Some(RowError::Solver(error)));
    }

    /// Whether the answer that is shown may not be the program's answer to this input.
    pub fn is_in_doubt(&self) -> bool {
        self.doubt.is_some() && self.status == Status::Unchecked
    }

    /// Whether the program was not run on this input at all, since it does not read what it is given.
    pub fn ignores_input(&self) -> bool {
        matches!(&self.error, Some(RowError::Solver(error)) if error.kind == ErrorKind::IgnoresInput)
    }

    pub fn confirms_guess(&self) -> bool {
        matches!(self.remark, Some(Remark::ConfirmsGuess))
    }

    /// Whether a guessed example and the solver are at odds. Either may be the one that is wrong.
    pub fn doubts_guess(&self) -> bool {
        matches!(self.remark, Some(Remark::Guess { .. }))
    }

    /// Whether this row fails the run.
    pub fn is_failure(&self) -> bool {
        (self.status >= Status::Wrong && !self.doubts_guess())
            || matches!(self.remark, Some(Remark::Disagrees { .. }))
    }
}
