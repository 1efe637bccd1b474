//! Whose solver runs.
//!
//! A crate that depends on this library, or a folder with programs in its `advent.toml`, has solvers
//! of its own. There every `advent` runs those, and the bundled solver is only the reference.

use super::cargo::{BuildListener, Crate};
use super::error::Result;
use super::job::{Backend, Limits};
use super::programs::{Config, Program, ProgramBackend};
use super::reference::{self, Reference};
use super::solvers::{Solvers, merge};
use super::worker::{InProcess, Worker, outlines_of};
use crate::solver::outline::{Outline, REFERENCE_VARIANT};
use crate::solver::registry::Registry;
use crate::store::root::Root;

/// Where solvers come from. Finding that out builds nothing.
pub struct Sources {
    pub registry: &'static Registry,
    /// The user's crate, or this library's own source.
    pub rust: Option<Crate>,
    pub config: Option<Config>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub release: bool,
    pub in_process: bool,
    /// Whether the crate may have changed since this program was built from it.
    pub rebuild: bool,
    /// The memory limit of a run that is about to follow, so that its worker can start at once.
    pub coming_run_mib: Option<u64>,
}

impl Sources {
    /// Looks in the root, and then around the current folder.
    pub fn find(registry: &'static Registry, root: &Root) -> Result<Self> {
        let here = std::env::current_dir().unwrap_or_default();
        for folder in [root.folder()].into_iter().chain(here.ancestors()) {
            let (rust, config) = (Crate::at(folder), Config::read(folder)?);
            if rust.is_some() || config.is_some() {
                return Ok(Self { registry, rust, config });
            }
        }
        Ok(Self { registry, rust: None, config: None })
    }

    pub fn programs(&self) -> &[Program] {
        self.config.as_ref().map_or(&[], |config| &config.programs)
    }

    /// The user's crate, unless this program is built from it.
    pub fn other_crate(&self) -> Option<&Crate> {
        self.rust.as_ref().filter(|rust| !rust.is_library && self.registry.is_bundled)
    }

    /// Whether the solvers inside this program are the ones to run.
    pub fn uses_registry(&self) -> bool {
        !self.registry.is_bundled || (self.other_crate().is_none() && self.programs().is_empty())
    }

    pub fn has_own_solvers(&self) -> bool {
        !self.registry.is_bundled || !self.uses_registry()
    }

    /// Whether the root or the current folder is in this library's own source, where the bundled
    /// solvers are the user's code.
    pub fn is_in_checkout(root: &Root) -> bool {
        let starts = [root.folder().canonicalize(), std::env::current_dir()];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        folders
            .any(|folder| Crate::at(folder).is_some_and(|rust| rust.is_library && !rust.is_copy()))
    }

    /// The year of a bare day.
    pub fn year(&self) -> u16 {
        let configured = self.config.as_ref().and_then(|config| config.year);
        let newest = || self.outlines().iter().filter_map(|outline| outline.id.day()).max();
        match configured.or_else(|| self.other_crate()?.year()) {
            Some(year) => year,
            None if self.uses_registry() => self.registry.default_year,
            None => newest().map_or(self.registry.default_year, |day| day.year),
        }
    }

    /// The puzzles that have a solver, as far as that is known without a build.
    pub fn outlines(&self) -> Vec<Outline> {
        let inside = self.registry.outlines().filter(|_| self.uses_registry());
        let files = self.other_crate().map(Crate::puzzles).unwrap_or_default();
        let unbuilt: Vec<Outline> = files.into_iter().map(Outline::unknown).collect();
        let programs: Vec<Outline> = self.programs().iter().flat_map(Program::outlines).collect();
        merge(inside.chain(&unbuilt).chain(&programs))
    }

    /// The solvers that have this `variant`, ready to run. The user's crate is built if need be.
    pub fn open(
        &self,
        variant: Option<&str>,
        options: Options,
        listen: &mut BuildListener,
    ) -> Result<Solvers> {
        // A user may have a variant of that name, which then comes first.
        let own = || self.registry.outlines().flat_map(|outline| &outline.variants);
        if variant == Some(REFERENCE_VARIANT) && own().all(|it| it.name != REFERENCE_VARIANT) {
            return self.reference(options);
        }
        let mut solvers = Solvers::default();
        match self.other_crate().or(self.rust.as_ref().filter(|_| options.rebuild)) {
            Some(rust) => {
                let program = rust.build(options.release, listen)?;
                let outlines = outlines_of(&program)?;
                solvers.add(Worker::of(program, !options.release), outlines);
            }
            None if self.uses_registry() => {
                let outlines = || self.registry.outlines().cloned().collect();
                if options.in_process {
                    solvers.add(InProcess(self.registry), outlines());
                } else {
                    let mut worker = Worker::of_this_program(self.registry)?;
                    // A program of the user's may do all the work.
                    if let (Some(memory_mib), []) = (options.coming_run_mib, self.programs()) {
                        worker.start(&[], Limits { time: None, memory_mib });
                    }
                    solvers.add(worker, outlines());
                }
            }
            None => {}
        }
        for program in self.programs() {
            let backend = ProgramBackend::new(program.clone(), Reference::new(self.registry));
            solvers.add(backend, program.outlines());
        }
        Ok(solvers)
    }

    /// The bundled solvers, each as the variant `reference`.
    pub fn reference(&self, options: Options) -> Result<Solvers> {
        reference::open(self.registry, options.in_process)
    }
}
