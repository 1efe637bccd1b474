//! The backend for Rust solvers: it keeps a worker process, and replaces one that is lost.

use std::path::PathBuf;

use super::listing;
use super::process::Process;
use super::protocol::Progress;
use crate::backend::error::{Error, Result};
use crate::backend::job::{Backend, Job, Limits, Listener};
use crate::backend::prints::Prints;
use crate::solver::id::PuzzleId;
use crate::solver::registry::Registry;
use crate::toolkit::Scale;

pub struct Worker {
    program: PathBuf,
    is_debug_build: bool,
    is_portable: bool,
    /// The solvers themselves, if the program is this one.
    registry: Option<&'static Registry>,
    process: Option<Process>,
}

impl Worker {
    pub fn of_this_program(registry: &'static Registry) -> Result<Self> {
        let program = std::env::current_exe().map_err(Error::Start)?;
        Ok(Self { registry: Some(registry), ..Self::of(program, cfg!(debug_assertions)) })
    }

    pub fn of(program: PathBuf, is_debug_build: bool) -> Self {
        Self { program, is_debug_build, is_portable: false, registry: None, process: None }
    }

    fn take_process(&mut self, limits: Limits) -> Result<Process> {
        match self.process.take().and_then(Process::if_fit) {
            Some(process) => Ok(process),
            None => Process::start(&self.program, limits.memory_mib, self.is_portable),
        }
    }
}

impl Backend for Worker {
    fn twin(&self, is_portable: bool) -> Box<dyn Backend> {
        Box::new(Self { program: self.program.clone(), is_portable, process: None, ..*self })
    }

    fn run(&mut self, job: &Job, listen: &mut Listener) -> Result<()> {
        let mut steps = &job.steps[..];
        while !steps.is_empty() {
            let (mut process, mut prints) = (self.take_process(job.limits)?, Prints::default());
            let mut progress = Progress::new(steps);
            process.begin(job, steps, listen)?;
            while !progress.steps_left.is_empty() && !process.is_lost {
                let message = process.receive(progress.step(), job.limits, &mut prints, listen)?;
                progress.take(message, listen)?;
            }
            steps = progress.steps_left;
            self.process = Some(process);
        }
        Ok(())
    }

    fn start(&mut self, _: &[PuzzleId], limits: Limits) {
        // A worker that cannot start is reported by the job that needs it.
        self.process = self.take_process(limits).ok();
    }

    fn expect(&mut self, upcoming: &[Job]) {
        if let Some(Ok(mut process)) = upcoming.first().map(|job| self.take_process(job.limits)) {
            process.send_ahead(upcoming);
            self.process = Some(process);
        }
    }

    fn generate(&self, puzzle: PuzzleId, seed: u64, scale: Scale) -> Result<Option<String>> {
        match self.registry {
            Some(registry) => {
                Ok(registry.find(puzzle).and_then(|entry| entry.generate(seed, scale)))
            }
            None => listing::generate(&self.program, puzzle, seed, scale).map(Some),
        }
    }

    fn is_debug_build(&self) -> bool {
        self.is_debug_build
    }
}
