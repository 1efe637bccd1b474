//! The one interface behind which every kind of solver runs.
//!
//! The types that derive `Serialize` go over the pipe to a user's crate, which may be built with
//! another release of this library. `worker/listing.rs` turns away one that is too old for them.

use std::fmt::{self, Display, Formatter};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::failure::SolverError;
use super::known::{Background, Known};
use super::programs::doubt::Doubt;
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::Variant;
use crate::solver::params::Params;
use crate::solver::picture::Drawing;
use crate::store::baselines::Timing;
use crate::store::text::Text;
use crate::toolkit::Scale;

/// How often a backend that is waiting lets its listener look up.
pub const TICK: Duration = Duration::from_millis(20);

pub trait Backend: Send {
    /// The same solvers in processes of their own, to run beside these. If `is_portable`, they keep to
    /// the instructions that every processor has.
    fn twin(&self, is_portable: bool) -> Box<dyn Backend>;

    /// Runs the job, and reports each of its steps as `Finished`, in order.
    fn run(&mut self, job: &Job, listen: &mut Listener) -> Result<()>;

    /// Begins to get ready for jobs of these puzzles under these limits, and returns at once.
    fn start(&mut self, _puzzles: &[PuzzleId], _limits: Limits) {}

    /// Gives notice of the jobs that will be run next, in order, so that it need not wait for them.
    fn expect(&mut self, _upcoming: &[Job]) {}

    fn generate(&self, _puzzle: PuzzleId, _seed: u64, _scale: Scale) -> Result<Option<String>> {
        Ok(None)
    }

    /// Whether its times are those of an unoptimised build.
    fn is_debug_build(&self) -> bool;
}

/// What to do with one input.
#[derive(Clone, Debug)]
pub struct Job {
    pub puzzle: PuzzleId,
    pub input: Rc<Text>,
    pub params: Params,
    /// They share one parse.
    pub steps: Vec<Step>,
    pub limits: Limits,
    pub known: Known,
    pub background: Arc<Background>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For parsing, and again for each part.
    pub time: Option<Duration>,
    /// Zero is no limit.
    pub memory_mib: u64,
}

impl Limits {
    pub const USUAL_MIB: u64 = 4096;

    pub fn with_time(time: Option<Duration>) -> Self {
        Self { time, memory_mib: Self::USUAL_MIB }
    }
}

pub enum Event<'a> {
    /// Nothing has happened for a `TICK`.
    Waiting,
    /// What a solver printed during the step that will finish next.
    Prints(&'a [u8]),
    Finished(&'a Step, StepResult),
}

/// Hears what happens, and may break off the run.
pub type Listener<'a> = dyn FnMut(Event) -> ControlFlow<()> + 'a;

/// Is called now and then while a solver runs, and may break off the run.
pub type Tick<'a> = dyn FnMut() -> ControlFlow<()> + 'a;

pub fn tell(listen: &mut Listener, event: Event) -> Result<()> {
    listen(event).continue_value().ok_or(Error::Cancelled)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantName(pub Part, pub String);

impl From<Variant> for VariantName {
    fn from(variant: Variant) -> Self {
        Self(variant.part, variant.name.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Solve(VariantName),
    /// Times a variant again and again, or with `None` the parser.
    Time {
        variant: Option<VariantName>,
        budget: Duration,
    },
    /// Times a program's language with nothing to do.
    TimeStartUp {
        variant: VariantName,
        budget: Duration,
    },
    /// Finds the peak heap of a variant, or with `None` of the parser.
    Weigh(Option<VariantName>),
    Draw {
        part: Part,
        animated: bool,
    },
    /// Fails if the input breaks a promise of the puzzle.
    CheckPromises {
        part: Part,
        is_strict: bool,
    },
    /// Calls the day's own shrinking step this many times.
    Shrink {
        count: usize,
    },
}

impl Step {
    pub fn variant(&self) -> Option<&VariantName> {
        match self {
            Self::Solve(variant) | Self::TimeStartUp { variant, .. } => Some(variant),
            Self::Time { variant, .. } | Self::Weigh(variant) => variant.as_ref(),
            Self::Draw { .. } | Self::CheckPromises { .. } | Self::Shrink { .. } => None,
        }
    }

    /// Whether it repeats a run whose prints were shown once already.
    pub fn is_repeat(&self) -> bool {
        !matches!(self, Self::Solve(_) | Self::Draw { .. })
    }
}

/// Where a solver is, for messages: at a step, or else still parsing.
pub struct Place<'a>(pub Option<&'a Step>);

impl Display for Place<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.0, self.0.and_then(Step::variant)) {
            (_, Some(VariantName(part, _))) => part.fmt(f),
            (Some(Step::Draw { .. }), _) => f.write_str("the picture"),
            (Some(Step::CheckPromises { .. }), _) => f.write_str("the check of the promises"),
            (Some(Step::Shrink { .. }), _) => f.write_str("the shrinker"),
            _ => f.write_str("parse"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct StepResult {
    /// A program has no parse of its own.
    pub parse: Option<Cost>,
    pub result: Result<Value, SolverError>,
    /// Only a program's answer can be in doubt.
    pub doubt: Option<Doubt>,
}

impl StepResult {
    /// The answer, and the nanoseconds for parsing and solving.
    pub fn timed_answer(&self) -> Option<(&str, u64)> {
        let Ok(Value::Answer { text, cost, .. }) = &self.result else { return None };
        Some((text.as_ref()?, cost.ns + self.parse.map_or(0, |parse| parse.ns)))
    }

    /// Where no value is sure, any of the output's values counts.
    pub fn gives(&self, expected: &str) -> bool {
        let is_it = |answer: &Option<String>| answer.as_deref() == Some(expected);
        matches!(&self.result, Ok(Value::Answer { text, art, .. }) if is_it(text) || is_it(art))
            || matches!(&self.doubt, Some(Doubt::Unsure(unsure)) if unsure.offers(expected))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub ns: u64,
    /// Whether the same run also did the step before, as a program that prints both answers does.
    pub is_shared: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// Without text, the part is unsolved.
    Answer {
        text: Option<String>,
        art: Option<String>,
        cost: Cost,
    },
    Timing(Timing),
    PeakBytes(u64),
    Drawing(Box<Drawing>),
    PromisesKept,
    Inputs(Vec<String>),
    /// This kind of solver cannot do the step.
    Unsupported,
}
