//! The bundled solvers, as those who know what a right answer is.

use std::ops::ControlFlow::Continue;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::error::{Error, Result};
use super::job::{Job, Limits, Step, StepResult, VariantName};
use super::known::{Known, Sample};
use super::solvers::Solvers;
use super::worker::{InProcess, Worker, outlines_of};
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::{Outline, REFERENCE_VARIANT};
use crate::solver::params::Params;
use crate::solver::registry::Registry;
use crate::store::text::Text;
use crate::toolkit::Scale;

/// The bundled solvers, each as the variant `reference`.
pub fn open(registry: &'static Registry, in_process: bool) -> Result<Solvers> {
    let rename = |mut outline: Outline| {
        outline.variants.retain(|variant| variant.is_default);
        outline.variants.iter_mut().for_each(|variant| variant.name = REFERENCE_VARIANT);
        outline
    };
    let mut solvers = Solvers::default();
    let inside = || registry.outlines().cloned().map(rename).collect();
    if !registry.is_bundled {
        let program = installed_advent().ok_or(Error::NoReference)?;
        let outlines = outlines_of(&program)?.into_iter().map(rename).collect();
        solvers.add(Worker::of(program, false), outlines);
    } else if in_process {
        solvers.add(InProcess(registry), inside());
    } else {
        solvers.add(Worker::of_this_program(registry)?, inside());
    }
    Ok(solvers)
}

/// A user's crate leaves the bundled solvers out, to build quickly, and borrows them from here.
fn installed_advent() -> Option<PathBuf> {
    let this = std::env::current_exe().and_then(std::fs::canonicalize).ok();
    which::which_all_global("advent").ok()?.find(|program| program.canonicalize().ok() != this)
}

/// The reference for callers that can do without it. It is opened at the first question.
pub struct Reference {
    registry: &'static Registry,
    solvers: Option<Solvers>,
}

impl Clone for Reference {
    fn clone(&self) -> Self {
        Self::new(self.registry)
    }
}

impl Reference {
    pub fn new(registry: &'static Registry) -> Self {
        Self { registry, solvers: None }
    }

    fn solvers(&mut self) -> &mut Solvers {
        self.solvers.get_or_insert_with(|| open(self.registry, false).unwrap_or_default())
    }

    pub fn outline(&mut self, puzzle: PuzzleId) -> Option<Outline> {
        self.solvers().outline(puzzle)
    }

    pub fn has(&mut self, puzzle: PuzzleId) -> bool {
        self.outline(puzzle).is_some()
    }

    /// The answer to each part, where it has one for this text.
    pub fn answers(
        &mut self,
        puzzle: PuzzleId,
        text: &Text,
        params: &Params,
    ) -> [Option<String>; 2] {
        let steps = Part::BOTH.map(|part| Step::Solve(VariantName(part, REFERENCE_VARIANT.into())));
        let results = self.ask(puzzle, &steps, text, params);
        [0, 1].map(|part| Some(results.get(part)?.timed_answer()?.0.to_owned()))
    }

    pub fn answer(
        &mut self,
        puzzle: PuzzleId,
        part: Part,
        text: &Text,
        params: &Params,
    ) -> Option<String> {
        self.timed(puzzle, part, text, params).map(|(answer, _)| answer)
    }

    /// The answer, and the nanoseconds for parsing and solving.
    pub fn timed(
        &mut self,
        puzzle: PuzzleId,
        part: Part,
        text: &Text,
        params: &Params,
    ) -> Option<(String, u64)> {
        let variant = self.outline(puzzle)?.variant(part, REFERENCE_VARIANT)?;
        let finished = self.ask(puzzle, &[Step::Solve(variant.into())], text, params).pop()?;
        finished.timed_answer().map(|(answer, ns)| (answer.to_owned(), ns))
    }

    /// Whether its parser takes the text.
    pub fn reads(&mut self, puzzle: PuzzleId, text: &Text) -> bool {
        let step = Step::Time { variant: None, budget: Duration::ZERO };
        self.ask(puzzle, &[step], text, &Params::default()).iter().any(|it| it.result.is_ok())
    }

    /// Whether the text keeps the promises, and has what real inputs have.
    pub fn is_usual(&mut self, puzzle: PuzzleId, part: Part, text: &Text, params: &Params) -> bool {
        let step = Step::CheckPromises { part, is_strict: false };
        self.ask(puzzle, &[step], text, params).iter().any(|it| it.result.is_ok())
    }

    fn ask(
        &mut self,
        puzzle: PuzzleId,
        steps: &[Step],
        text: &Text,
        params: &Params,
    ) -> Vec<StepResult> {
        if !self.has(puzzle) {
            return Vec::new();
        }
        let job = Job {
            puzzle,
            input: Rc::new(text.clone()),
            params: params.clone(),
            steps: steps.to_vec(),
            limits: Limits::with_time(Some(Duration::from_secs(10))),
            known: Known::default(),
            background: Default::default(),
        };
        self.solvers().results(&job, &mut || Continue(())).unwrap_or_default()
    }

    /// A valid input of this size.
    pub fn generate(&mut self, puzzle: PuzzleId, seed: u64, scale: Scale) -> Option<Text> {
        Text::new(self.solvers().generate(puzzle, seed, scale).ok()?)
    }

    /// A generated input with its answers. Of a few, it is the first whose answers are long and
    /// unlike each other, so that no other number is taken for one.
    pub fn sample(&mut self, puzzle: PuzzleId, scale: Scale) -> Option<Sample> {
        let mut sample = None;
        for seed in 2..6 {
            let (text, params) = (self.generate(puzzle, seed, scale)?, Params::default());
            let answers = self.answers(puzzle, &text, &params);
            let is_telling =
                answers[0] != answers[1] && answers.iter().flatten().all(|it| it.len() > 2);
            sample = Some(Sample { text, params, known: Known { answers, is_own: false } });
            if is_telling || scale == Scale::REAL {
                break;
            }
        }
        sample
    }
}
