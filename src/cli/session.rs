//! The loop of `watch` and `race`: build, run, show, and act on keys.

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;
use std::time::Duration;

use super::asking;
use super::exit::{Error, Exit, Result};
use super::options::Solving;
use super::page;
use super::project::Project;
use super::stressing::{self, Stressing};
use crate::backend::{self, Options, Sources};
use crate::display::console::{self, DIM, paint};
use crate::display::keys::{Key, Keys};
use crate::display::rows::{Format, Printer};
use crate::display::{self, statement};
use crate::examples;
use crate::os::interrupts::Interrupts;
use crate::runner::{self, Event, Input, InputChoice, Selection, Term};
use crate::site::Site;
use crate::site::calendar::spell_wait;
use crate::solver::id::{Day, Part, PuzzleId};
use crate::submit::{self, Candidate, Submission, Verdict};
use crate::watch::{Changes, Queued, State, Task, Warnings};

const TICK: Duration = Duration::from_millis(10);

pub struct Session<'a> {
    project: &'a Project,
    /// Made anew at a key press, which then sees a new token and forgets an outage.
    site: Rc<Site>,
    options: &'a Solving,
    /// `--input -`, which can be read only once.
    piped: Option<Input>,
    puzzle: PuzzleId,
    keys: Option<Keys>,
    changes: Changes,
    warnings: Warnings,
    state: State,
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
            keys: Keys::open(),
            changes: Changes::new(
                &project.root,
                &project.sources,
                puzzle,
                options.input.as_deref(),
            ),
            warnings: Warnings::default(),
            state: State::new(site.account.as_str(), selection.part),
        };
        while let Some(task) = session.state.begin() {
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
    fn build_and_run(&mut self, task: Task) -> Result<bool> {
        // A save may have changed advent.toml, or added the day's file.
        let sources = Sources::find(self.project.sources.registry, &self.project.root)?;
        say(format!(
            "\n{} {} ...",
            if sources.rust.is_some() { "Building" } else { "Running" },
            self.puzzle
        ));
        let options =
            Options { release: self.options.running.release, rebuild: true, ..Options::default() };
        let mut solvers =
            sources.open(self.options.running.variant.as_deref(), options, &mut |diagnostic| {
                let news = diagnostic.filter(|it| self.warnings.is_worth_showing(it, self.puzzle));
                news.iter().for_each(|diagnostic| console::relay(&diagnostic.text));
                // A save leaves the build to finish, which keeps its work for the next one.
                if self.look_up().is_break() && self.state.is_quitting() {
                    Break(())
                } else {
                    Continue(())
                }
            })?;
        let (project, site, mut options) =
            (self.project, Rc::clone(&self.site), self.options.clone());
        let inputs = &project.inputs(&site);
        options.input.take_if(|_| self.piped.is_some());
        let selection = Selection::of(self.puzzle, self.state.part);
        let mut request = options.request(&selection, solvers.outlines(), inputs)?;
        if let Some(input) = &self.piped {
            request.inputs = InputChoice::Given(input.clone());
        }
        if task == Task::Stress {
            request.part = self.state.part_to_stress();
            let (job, interrupts) =
                ((&solvers, &request, options.running.timeout), Interrupts::defer());
            Stressing::default()
                .run((project, inputs), job, &interrupts, &mut || self.look_up())?;
            return Ok(solvers.is_debug_build());
        } else if let Some(choice) = self.state.inputs(self.options.input.is_some()) {
            request.inputs = choice;
        }
        let mut printer = Printer::new(Format::Watch);
        let rows = runner::run(&request, inputs, &mut solvers, &mut |event| {
            if let Event::Row(row) = event {
                if row.confirms_guess() {
                    self.changes.accept(&project.root.answers_path(self.puzzle));
                }
                tell(self.state.note_row(row));
            }
            printer.show(event);
            self.look_up()
        })?;
        // A guess that moves is a changed file, and so starts the next run.
        let moved = examples::follow(&rows, inputs, &mut solvers, &mut || self.look_up());
        moved.iter().for_each(display::examples::moved);
        Ok(solvers.is_debug_build())
    }

    fn prompt(&self, is_debug_build: bool) {
        let examples =
            if self.state.is_examples_only { "e every input" } else { "e examples only" };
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
            self.state.ask_for(Task::Quit);
        } else if self.changes.any() {
            tell(self.state.note_save());
        }
        let key = if let Some(Key::Char(key)) = self.key() { key } else { ' ' };
        self.state.is_examples_only ^= key == 'e';
        if "rsFp".contains(key) {
            self.site = Rc::new(self.site.anew());
        }
        match key {
            'r' | 'e' => self.state.ask_for(Task::Rerun),
            't' => self.state.ask_for(Task::Stress),
            'c' => tell(self.state.cancel()),
            _ => {}
        }
        let acted = match key {
            's' | 'F' => Some(self.submit_from_screen(key == 'F')),
            'p' => Some(self.show_page()),
            _ => {
                let due = self.state.due(|| self.site.cooldown().is_ok_and(|left| left.is_none()));
                due.map(|candidate| self.submit(candidate))
            }
        };
        if let Some(result) = acted {
            result.unwrap_or_else(|error| {
                _ = error.report_with("F sends it anyway", "s sends it then")
            });
            // An impatient second press must not act on what the first one brought up.
            while self.key().is_some() {}
        }
        self.state.flow()
    }

    /// The next key, unless it is one that quits.
    fn key(&mut self) -> Option<Key> {
        let key = self.keys.as_ref()?.poll(Duration::ZERO)?;
        if matches!(key, Key::Interrupt | Key::Char('q')) {
            self.state.ask_for(Task::Quit);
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
        let part = self.state.part.map_or_else(|| submission.open_part(), Ok)?;
        let own = site.account.as_str();
        asking::before_sending(&mut self.state.rows, (own, part), is_forced, self.keys.as_ref());
        self.submit(match submission.is_final_star(part) {
            true => Candidate::final_star(),
            false => Candidate::computed(part, &self.state.rows, own, is_forced)
                .map_err(submit::Error::from)?,
        })
    }

    /// Sends the answer, or queues it during a cooldown, and after a first star shows part two.
    fn submit(&mut self, candidate: Candidate) -> Result<()> {
        let (inputs, day, part) = (&self.project.inputs(&self.site), self.day()?, candidate.part);
        let mut submission = Submission::open(inputs, day)?;
        say(format!("Submitting {part} ..."));
        let delivered = submit::deliver(&mut submission, &candidate, &mut display::site::event);
        delivered.iter().for_each(|verdict| display::site::verdict(day, &candidate, verdict));
        if let Ok(Verdict::Wrong { .. }) = delivered {
            stressing::suggest(self.project, self.puzzle, || "the key t".to_owned());
        }
        if part == Part::One && submission.accepted(part)?.is_some() {
            self.state.part = None;
            page::go_on_to_part_two(inputs, day)?;
            // Part two's text has pushed the verdict off the screen.
            if let Ok(Verdict::Right(_)) = delivered {
                display::site::star(day, &candidate);
            }
        }
        match delivered {
            Err(error) if error.is_cooldown() => {
                let (answer, wait) =
                    (&candidate.answer, spell_wait(self.site.cooldown()?.unwrap_or_default()));
                console::note(format!(
                    "{answer} goes out when the cooldown ends, in {wait}; c cancels that"
                ));
                self.state.queue(candidate);
                Ok(())
            }
            Err(error) | Ok(Verdict::Right(Err(error))) => Err(error.into()),
            Ok(_) => Ok(()),
        }
    }

    /// Asks for the page again, which picks up a star from the browser.
    fn show_page(&self) -> Result<()> {
        let day = self.day()?;
        let page = self.site.fresh_page(day)?;
        statement::print(&page, Some(page.newest_part()));
        page::take(&self.project.inputs(&self.site), day, &page, None)
    }
}

fn tell(queued: Option<Queued>) {
    console::note(match queued {
        Some(Queued::Waits(answer)) => {
            format!("{answer} goes out only if your input gives it again")
        }
        Some(Queued::Cancelled(answer)) => format!("{answer} will not be sent"),
        Some(Queued::Outdated(answer)) => {
            format!("{answer} will not be sent, as the answer has changed")
        }
        None => return,
    });
}

fn say(text: impl std::fmt::Display) {
    console::line(paint(DIM, text));
}
