//! A program behind the interface that every solver has.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::prepare::{Launch, Workshop};
use super::program::{Entry, Program};
use super::results;
use super::run::{Mode, Run};
use super::solve::{Solving, execute};
use crate::backend::error::Result;
use crate::backend::failure::SolverError;
use crate::backend::job::{Backend, Event, Job, Limits, Listener, Step, StepResult, Value, tell};
use crate::backend::known::Sample;
use crate::backend::reference::Reference;
use crate::backend::sampling::sample_runs;
use crate::solver::id::{Part, PuzzleId};

pub struct ProgramBackend {
    workshop: Workshop,
    reference: Reference,
    /// The input of the job after the next, if that is of the same puzzle.
    upcoming: Option<Sample>,
    /// A run that served as a probe, and whose own job is still to come.
    ahead: Option<(Sample, Part, Run)>,
}

impl ProgramBackend {
    pub fn new(program: Program, reference: Reference) -> Self {
        Self { workshop: Workshop::new(Arc::new(program)), reference, upcoming: None, ahead: None }
    }

    fn solve(
        &mut self,
        job: &Job,
        entry: &Entry,
        wanted: &[Part],
        listen: &mut Listener,
    ) -> Result<Vec<StepResult>> {
        let Self { workshop, reference, upcoming, ahead } = self;
        let solving =
            Solving { workshop, reference, upcoming: upcoming.take(), ahead, job, entry, wanted };
        match solving.solve(listen)? {
            Ok(solved) => solved.results((job, entry), wanted, listen),
            Err(error) => Ok(vec![results::of(Err(error)); wanted.len()]),
        }
    }

    fn time(
        &mut self,
        job: &Job,
        entry: &Entry,
        step: &Step,
        listen: &mut Listener,
    ) -> Result<Result<Value, SolverError>> {
        let recipe = &entry.recipe;
        let is_script =
            recipe.build.is_empty() && recipe.run[1..].iter().any(|word| word.has("{source}"));
        let (budget, is_start_up) = match *step {
            Step::Time { variant: Some(_), budget } => (budget, false),
            Step::TimeStartUp { budget, .. } if is_script => (budget, true),
            _ => return Ok(Ok(Value::Unsupported)),
        };
        match self.workshop.launch(entry, (&job.input, &job.params), &job.background, listen)? {
            Err(error) => Ok(Err(error)),
            // The same command on an empty source file. That works for most interpreters.
            Ok(launch) if is_start_up => {
                launch.empty_source()?;
                Ok(time(&launch, job.limits, budget, listen)?.or(Ok(Value::Unsupported)))
            }
            Ok(launch) => time(&launch, job.limits, budget, listen),
        }
    }
}

fn time(
    launch: &Launch,
    limits: Limits,
    budget: Duration,
    listen: &mut Listener,
) -> Result<Result<Value, SolverError>> {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.is_empty() || start.elapsed() < budget {
        let run = execute(launch, limits, Mode::Solve, &mut |_| listen(Event::Waiting))?;
        match run.result {
            Ok(()) => times.push(run.time),
            Err(error) => return Ok(Err(error)),
        }
    }
    Ok(Ok(Value::Timing(sample_runs(&times))))
}

impl Backend for ProgramBackend {
    fn twin(&self, _: bool) -> Box<dyn Backend> {
        let (workshop, reference) = (self.workshop.twin(), self.reference.clone());
        Box::new(Self { workshop, reference, upcoming: None, ahead: None })
    }

    fn start(&mut self, puzzles: &[PuzzleId], _: Limits) {
        self.workshop.may_skip_builds = puzzles.len() > 1;
    }

    fn expect(&mut self, upcoming: &[Job]) {
        self.upcoming = match upcoming {
            [next, after, ..] if next.puzzle == after.puzzle => Some(Sample {
                text: (*after.input).clone(),
                params: after.params.clone(),
                known: after.known.clone(),
            }),
            _ => None,
        };
    }

    fn run(&mut self, job: &Job, listen: &mut Listener) -> Result<()> {
        let program = Arc::clone(&self.workshop.program);
        let part_of = |step: &Step| step.variant().map_or(Part::One, |variant| variant.0);
        let entry_of = |step: &Step| program.entry(job.puzzle.day()?, part_of(step));
        let is_one_run = |a: &Step, b: &Step| {
            matches!((a, b), (Step::Solve(_), Step::Solve(_)))
                && entry_of(a).zip(entry_of(b)).is_some_and(|(a, b)| a.parts() == b.parts())
        };
        for steps in job.steps.chunk_by(is_one_run) {
            let wanted: Vec<Part> = steps.iter().map(part_of).collect();
            let results = match (entry_of(&steps[0]), &steps[0]) {
                (None, _) => vec![results::unsolved()],
                (Some(entry), Step::Solve(_)) => self.solve(job, entry, &wanted, listen)?,
                (Some(entry), step) => vec![results::of(self.time(job, entry, step, listen)?)],
            };
            for (step, result) in steps.iter().zip(results) {
                tell(listen, Event::Finished(step, result))?;
            }
        }
        Ok(())
    }

    fn is_debug_build(&self) -> bool {
        false
    }
}
