//! Several backends as one: each step goes to the backend that has its variant.

use std::collections::BTreeMap;

use super::error::{Error, Result};
use super::job::{Backend, Event, Job, Limits, Listener, Step, StepResult, Tick, Value};
use crate::solver::id::PuzzleId;
use crate::solver::outline::{Outline, Variant};
use crate::toolkit::Scale;

#[derive(Default)]
pub struct Solvers {
    backends: Vec<(Box<dyn Backend>, Vec<Outline>)>,
}

/// The outlines of several backends as one for each puzzle, in order. The first to have a part is
/// its default.
pub fn merge<'a>(outlines: impl IntoIterator<Item = &'a Outline>) -> Vec<Outline> {
    let mut merged = BTreeMap::new();
    for outline in outlines {
        let Some(whole) = merged.get_mut(&outline.id) else {
            merged.insert(outline.id, outline.clone());
            continue;
        };
        whole.takes_any_param |= outline.takes_any_param;
        for &variant in &outline.variants {
            let rivals = || whole.variants.iter().filter(|other| other.part == variant.part);
            if rivals().all(|other| other.name != variant.name) {
                let is_default = rivals().all(|other| !other.is_default);
                whole.variants.push(Variant { is_default, ..variant });
            }
        }
    }
    merged.into_values().collect()
}

impl Solvers {
    pub(super) fn add(&mut self, backend: impl Backend + 'static, outlines: Vec<Outline>) {
        self.backends.push((Box::new(backend), outlines));
    }

    pub fn outlines(&self) -> Vec<Outline> {
        merge(self.backends.iter().flat_map(|(_, outlines)| outlines))
    }

    pub fn outline(&self, puzzle: PuzzleId) -> Option<Outline> {
        let all = self.backends.iter().flat_map(|(_, outlines)| outlines);
        merge(all.filter(|outline| outline.id == puzzle)).pop()
    }

    /// See [`Backend::twin`].
    pub fn twin(&self, is_portable: bool) -> Self {
        let backends = self.backends.iter();
        let twins =
            backends.map(|(backend, outlines)| (backend.twin(is_portable), outlines.clone()));
        Self { backends: twins.collect() }
    }

    /// The backend with the step's variant, or else the first with the puzzle.
    fn route(&self, puzzle: PuzzleId, step: &Step) -> usize {
        let position = |has: &dyn Fn(&Outline) -> bool| {
            let is_it = |outline: &Outline| outline.id == puzzle && has(outline);
            self.backends.iter().position(|(_, outlines)| outlines.iter().any(is_it))
        };
        let is_wanted = |variant: &Variant| {
            step.variant().is_some_and(|name| (name.0, &*name.1) == (variant.part, variant.name))
        };
        let with_variant = position(&|outline| outline.variants.iter().any(is_wanted));
        with_variant.or_else(|| position(&|_| true)).unwrap_or(0)
    }

    fn share_of(&self, backend: usize, job: &Job) -> Option<Job> {
        let mut share = job.clone();
        share.steps.retain(|step| self.route(job.puzzle, step) == backend);
        (!share.steps.is_empty()).then_some(share)
    }

    /// Runs the job's steps, a backend at a time.
    pub fn run(&mut self, job: &Job, listen: &mut Listener) -> Result<()> {
        (0..self.backends.len()).try_for_each(|index| match self.share_of(index, job) {
            Some(share) => self.backends[index].0.run(&share, listen),
            None => Ok(()),
        })
    }

    /// Runs the job for its results alone. `tick` is called now and then, and may break that off.
    pub fn results(&mut self, job: &Job, tick: &mut Tick) -> Result<Vec<StepResult>> {
        let mut results = Vec::new();
        self.run(job, &mut |event| {
            if let Event::Finished(_, result) = event {
                results.push(result);
            }
            tick()
        })?;
        Ok(results)
    }

    /// [`Self::results`], for a job of one step.
    pub fn result(&mut self, job: &Job, tick: &mut Tick) -> Result<StepResult> {
        let unsupported = StepResult { parse: None, result: Ok(Value::Unsupported), doubt: None };
        Ok(self.results(job, tick)?.pop().unwrap_or(unsupported))
    }

    /// Lets the backends of these puzzles get ready while their inputs are read.
    pub fn start(&mut self, puzzles: &[PuzzleId], limits: Limits) {
        for (backend, outlines) in &mut self.backends {
            if outlines.iter().any(|outline| puzzles.contains(&outline.id)) {
                backend.start(puzzles, limits);
            }
        }
    }

    /// Gives notice of the jobs that will be run next, in order.
    pub fn expect(&mut self, upcoming: &[Job]) {
        if let [(only, _)] = &mut self.backends[..] {
            return only.expect(upcoming);
        }
        for index in 0..self.backends.len() {
            let shares: Vec<Job> =
                upcoming.iter().filter_map(|job| self.share_of(index, job)).collect();
            self.backends[index].0.expect(&shares);
        }
    }

    pub fn generate(&self, puzzle: PuzzleId, seed: u64, scale: Scale) -> Result<String> {
        let generates = |outline: &Outline| outline.id == puzzle && outline.generates;
        let able = self.backends.iter().find(|(_, outlines)| outlines.iter().any(generates));
        let input = able.map(|(backend, _)| backend.generate(puzzle, seed, scale)).transpose()?;
        input.flatten().ok_or(Error::NoGenerator(puzzle))
    }

    pub fn is_debug_build(&self) -> bool {
        self.backends.iter().any(|(backend, _)| backend.is_debug_build())
    }
}
