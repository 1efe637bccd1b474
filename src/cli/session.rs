//! The loop of `watch` and `race`: build, run, show, and act on keys.

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;
use std::time::Duration;

use super::asking;
use super::exit::{Error, Exit, Result};
use super::options::Solving;
use super::outbox::Outbox;
use super::page;
use super::project::Project;
use super::stressing::{Job, Stressing};
use crate::backend::{self, Options, Sources};
use crate::display::console::{self, DIM, paint};
use crate::display::keys::{Key, Keys};
use crate::display::rows::{Format, Printer};
use crate::display::statement;
use crate::os::interrupts::Interrupts;
use crate::runner::{self, Event, Input, InputChoice, Row, Selection, Status, Term};
use crate::site::Site;
use crate::solver::id::{Day, Part, PuzzleId};
use crate::solver::outline::REFERENCE_VARIANT;
use crate::submit::{self, Candidate, Submission};
use crate::watch::{Changes, Warnings};

const TICK: Duration = Duration::from_millis(10);

/// Why a run was broken off, or the wait after one has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Rerun,
    Stress,
    Quit,
}

pub struct Session<'a> {
    project: &'a Project,
    /// Made anew at a key press, which then sees a new token and forgets an outage.
    site: Rc<Site>,
    options: &'a Solving,
    /// `--input -`, which can be read only once.
    piped: Option<Input>,
    puzzle: PuzzleId,
    part: Option<Part>,
    is_examples_only: bool,
    keys: Option<Keys>,
    changes: Changes,
    warnings: Warnings,
    /// The rows on the screen, which are all that a key may submit.
    rows: Vec<Row>,
    outbox: Outbox,
    next: Option<Next>,
}

impl<'a> Session<'a> {
    pub fn run(
        project: &'a Project,
        site: &Site,
        selection: &Selection,
        options: &'a Solving,
    ) -> Result<Exit> {
        let puzzle = selection.one_puzzle()?;
        if project.sources.rust.is_none() && project.sources.programs().is_empty() {
            return Err(backend::Error::NoProject.into());
        }
        let mut session = Self {
            project,
            site: Rc::new(site.anew()),
            options,
            piped: options.is_piped().then(Input::from_stdin).transpose()?,
            puzzle,
            part: selection.part,
            is_examples_only: false,
            keys: Keys::open(),
            changes: Changes::new(
                &project.root,
                &project.sources,
                puzzle,
                options.input.as_deref(),
            ),
            warnings: Warnings::default(),
            rows: Vec::new(),
            outbox: Outbox::default(),
            next: Some(Next::Rerun),
        };
        while let Some(task @ (Next::Rerun | Next::Stress)) = session.next.take() {
            match session.build_and_run(task) {
                Err(Error::Runner(runner::Error::Backend(backend::Error::Cancelled))) => {
                    say("Cancelled.")
                }
                Err(Error::Runner(runner::Error::Backend(backend::Error::Build(_)))) => {
                    say("The build failed. Watching for the next save.")
                }
                Err(error) => {
                    error.report();
                    session.prompt(false);
                }
                Ok(is_debug_build) => session.prompt(is_debug_build),
            }
            while session.look_up().is_continue() {
                session.site.clock.sleep(TICK);
            }
        }
        Ok(Exit::Success)
    }

    /// Returns whether the solver is a debug build.
    fn build_and_run(&mut self, task: Next) -> Result<bool> {
        if task == Next::Rerun {
            self.rows.clear();
        }
        // A save may have changed advent.toml, or added the day's file.
        let sources = Sources::find(self.project.sources.registry, &self.project.root)?;
        say(format!(
            "\n{} {} ...",
            if sources.rust.is_some() { "Building" } else { "Running" },
            self.puzzle
        ));
        let options =
            Options { release: self.options.running.release, in_process: false, rebuild: true };
        let mut solvers = match self.options.running.variant.as_deref() {
            Some(REFERENCE_VARIANT) => sources.reference(options)?,
            _ => sources.open(options, &mut |diagnostic| {
                let news = diagnostic
                    .filter(|diagnostic| self.warnings.is_worth_showing(diagnostic, self.puzzle));
                news.iter().for_each(|diagnostic| console::relay(&diagnostic.text));
                // A save leaves the build to finish, which keeps its work for the next one.
                if self.look_up().is_break() && self.next == Some(Next::Quit) {
                    Break(())
                } else {
                    Continue(())
                }
            })?,
        };
        let (project, site, mut options) =
            (self.project, Rc::clone(&self.site), self.options.clone());
        let inputs = &project.inputs(&site);
        options.input.take_if(|_| self.piped.is_some());
        let selection = Selection::of(self.puzzle, self.part);
        let mut request = options.request(&selection, solvers.outlines(), inputs)?;
        if let Some(input) = &self.piped {
            request.inputs = InputChoice::Given(input.clone());
        }
        if task == Next::Stress {
            request.part = self.part.or_else(|| self.unsolved_part());
            let (solvers, timeout) = (&solvers, options.running.timeout);
            let job = Job { project, inputs, solvers, request: &request, timeout };
            Stressing::default().run(&job, &Interrupts::defer(), &mut || self.look_up())?;
            return Ok(solvers.is_debug_build());
        } else if self.is_examples_only {
            request.inputs = InputChoice::Examples;
        } else if self.options.input.is_none() {
            request.inputs = InputChoice::Everything;
        }
        let mut printer = Printer::new(Format::Watch);
        runner::run(&request, inputs, &mut solvers, &mut |event| {
            if let Event::Row(row) = event {
                self.take(row);
            }
            printer.show(event);
            self.look_up()
        })?;
        Ok(solvers.is_debug_build())
    }

    /// The first part whose answer for the user's own input is not known to be right.
    fn unsolved_part(&self) -> Option<Part> {
        let is_own = |row: &&Row| row.input == self.site.account.as_str();
        self.rows
            .iter()
            .filter(is_own)
            .find(|row| row.status != Status::Correct)
            .map(|row| row.part)
    }

    fn take(&mut self, row: &Row) {
        if row.confirms_guess() {
            self.changes.accept(&self.project.root.answers_path(self.puzzle));
        }
        self.outbox.note_row(row, self.site.account.as_str());
        self.rows.push(row.clone());
    }

    fn prompt(&self, is_debug_build: bool) {
        let examples = if self.is_examples_only { "e every input" } else { "e examples only" };
        let keys = match self.puzzle {
            _ if self.keys.is_none() => String::new(),
            PuzzleId::Day(_) => {
                format!(" s submit, F force it, p page, t stress, {examples}, r rerun, q quit")
            }
            PuzzleId::Named { .. } => format!(" t stress, {examples}, r rerun, q quit"),
        };
        say(format!("Watching{}.{keys}", if is_debug_build { " (debug build)" } else { "" }));
    }

    /// Attends to saves, keys and the end of a cooldown, and tells whether to go on.
    fn look_up(&mut self) -> ControlFlow<()> {
        if console::is_closed() {
            self.next = Some(Next::Quit);
        } else if self.changes.any() {
            self.rows.clear();
            self.outbox.note_save();
            self.next.get_or_insert(Next::Rerun);
        }
        let key = self.key();
        if let Some(Key::Char('r' | 's' | 'F' | 'p')) = key {
            self.site = Rc::new(self.site.anew());
        }
        let acted = match key {
            Some(Key::Char(key @ ('r' | 'e'))) => {
                self.is_examples_only ^= key == 'e';
                self.next.get_or_insert(Next::Rerun);
                None
            }
            Some(Key::Char('t')) => {
                self.next.get_or_insert(Next::Stress);
                None
            }
            Some(Key::Char('c')) => {
                self.outbox.cancel();
                None
            }
            Some(Key::Char(key @ ('s' | 'F'))) => Some(self.submit_from_screen(key == 'F')),
            Some(Key::Char('p')) => Some(self.show_page()),
            _ if self.next.is_some() => None,
            _ => self.outbox.due(&self.site).map(|candidate| self.submit(candidate)),
        };
        if let Some(result) = acted {
            result.unwrap_or_else(|error| {
                _ = error.report_with("F sends it anyway", "s sends it then")
            });
            // An impatient second press must not act on what the first one brought up.
            while self.key().is_some() {}
        }
        if self.next.is_some() { Break(()) } else { Continue(()) }
    }

    /// The next key, unless it is one that quits.
    fn key(&mut self) -> Option<Key> {
        let key = self.keys.as_ref()?.poll(Duration::ZERO)?;
        if matches!(key, Key::Interrupt | Key::Char('q')) {
            self.next = Some(Next::Quit);
            return None;
        }
        Some(key)
    }

    fn day(&self) -> Result<Day> {
        Ok(Term::Puzzle(self.puzzle).days()?[0])
    }

    fn submit_from_screen(&mut self, is_forced: bool) -> Result<()> {
        let site = Rc::clone(&self.site);
        let inputs = self.project.inputs(&site);
        let submission = Submission::open(&inputs, self.day()?)?;
        let part = self.part.map_or_else(|| submission.open_part(), Ok)?;
        let own = site.account.as_str();
        asking::before_sending(&mut self.rows, (own, part), is_forced, self.keys.as_ref());
        self.submit(match submission.is_final_star(part) {
            true => Candidate::final_star(),
            false => Candidate::computed(part, &self.rows, own, is_forced)
                .map_err(submit::Error::from)?,
        })
    }

    fn submit(&mut self, candidate: Candidate) -> Result<()> {
        let (inputs, day) = (self.project.inputs(&self.site), self.day()?);
        let sent = self.outbox.send(self.project, &inputs, day, candidate);
        if std::mem::take(&mut self.outbox.has_first_star) {
            self.part = None;
        }
        sent
    }

    /// Asks for the page again, which picks up a star from the browser.
    fn show_page(&self) -> Result<()> {
        let day = self.day()?;
        let page = self.site.fresh_page(day)?;
        statement::print(&page, Some(page.newest_part()));
        page::take(&self.project.inputs(&self.site), day, &page, None)
    }
}

fn say(text: impl std::fmt::Display) {
    console::line(paint(DIM, text));
}
