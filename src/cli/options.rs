//! The options that several commands share, and the run that they describe.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use itertools::Itertools;

use super::exit::Result;
use super::project::Project;
use crate::backend::{self, Limits, Solvers};
use crate::display::json::JsonRow;
use crate::display::rows::{self, Format, Printer};
use crate::display::{self, console};
use crate::examples;
use crate::os::env::parse_seconds;
use crate::os::hint::command;
use crate::runner::{
    self, InputChoice, Inputs, Names, Request, Row, Selection, Status, parse_part,
};
use crate::site::Site;
use crate::solver::id::Part;
use crate::solver::outline::Outline;

#[derive(Args, Clone, Default)]
pub struct Puzzles {
    /// Puzzles (day12, 1-5, 2022/12, lullaby, today, 2022, golf, all) and perhaps a part (part1, p2)
    #[arg(value_name = "PUZZLE")]
    pub words: Vec<String>,
    /// Only this part
    #[arg(long, value_name = "1|2", value_parser = part_option)]
    pub part: Option<Part>,
}

fn part_option(text: &str) -> Result<Part, &'static str> {
    parse_part(text).or_else(|| parse_part(&format!("part{text}"))).ok_or("a part is 1 or 2")
}

impl Puzzles {
    /// Reads the words without building anything.
    pub fn select(&self, project: &Project, site: &Site) -> Result<Selection> {
        self.select_among(&project.sources.outlines(), project, site)
    }

    pub fn select_among(
        &self,
        known: &[Outline],
        project: &Project,
        site: &Site,
    ) -> Result<Selection> {
        Ok(names(known, project, site).select(&self.words, self.part)?)
    }

    /// Reads `PUZZLE [PART] [ANSWER]`, where the answer `-` is that on standard input.
    pub fn select_with_answer(
        &self,
        project: &Project,
        site: &Site,
    ) -> Result<(Selection, Option<String>)> {
        let (selection, answer) = names(&project.sources.outlines(), project, site)
            .select_with_answer(&self.words, self.part)?;
        if answer.as_deref() != Some("-") {
            return Ok((selection, answer));
        }
        Ok((selection, Some(runner::Input::from_stdin()?.text.as_str().to_owned())))
    }
}

fn names<'a>(known: &[Outline], project: &Project, site: &'a Site) -> Names<'a> {
    Names {
        known: known.iter().map(|outline| outline.id).collect(),
        year: project.year,
        clock: &site.clock,
    }
}

#[derive(Args, Clone, Default)]
pub struct Solving {
    /// A named input, a file, or - for standard input
    #[arg(long, value_name = "NAME|PATH|-")]
    pub input: Option<PathBuf>,
    /// Set a parameter that the solver declares
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub param: Vec<(String, String)>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args, Clone, Default)]
pub struct Running {
    /// Run this variant or program; `reference` is the bundled solver
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// Stop a part after this long; 0 is no limit [default: 60 for several puzzles, none for one]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// Stop a part that uses this much memory; 0 is no limit [default: 4096]
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<u64>,
    /// Run solvers in this process, without limits, for a debugger or a profiler
    #[arg(long, conflicts_with_all = ["timeout", "memory_limit"])]
    in_process: bool,
    /// Build your crate with the release profile
    #[arg(long)]
    pub release: bool,
}

pub fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl Running {
    /// The solvers that these options ask for. Your crate is built first, if this program is not it.
    pub fn solvers(&self, project: &Project) -> Result<Solvers, backend::Error> {
        self.open(project, None)
    }

    fn memory_mib(&self) -> u64 {
        self.memory_limit.unwrap_or(Limits::USUAL_MIB)
    }

    fn open(
        &self,
        project: &Project,
        coming_run_mib: Option<u64>,
    ) -> Result<Solvers, backend::Error> {
        let &Self { release, in_process, .. } = self;
        let options = backend::Options { release, in_process, rebuild: false, coming_run_mib };
        if in_process {
            console::reserve_stdout();
        }
        let mut started = Some(Instant::now());
        project.sources.open(self.variant.as_deref(), options, &mut |diagnostic| {
            if started.take_if(|started| started.elapsed() > Duration::from_secs(3)).is_some() {
                console::note("building your crate; the first build takes a minute or two");
            }
            diagnostic
                .iter()
                .filter(|diagnostic| diagnostic.is_error)
                .for_each(|error| console::relay(&error.text));
            ControlFlow::Continue(())
        })
    }

    pub fn request(
        &self,
        selection: &Selection,
        known: Vec<Outline>,
    ) -> Result<Request, runner::Error> {
        let mut request = Request::new(selection, known, self.timeout, self.memory_mib())?;
        if let Some(name) = &self.variant
            && let lacking @ [_, ..] = &request.choose_variant(name)?[..]
        {
            let more = if lacking.len() > 5 {
                format!(" and {} more", lacking.len() - 5)
            } else {
                String::new()
            };
            console::note(format!(
                "left out, as they have no variant `{name}`: {}{more}",
                lacking.iter().take(5).join(", ")
            ));
        }
        Ok(request)
    }
}

impl Solving {
    pub fn is_piped(&self) -> bool {
        self.input.as_ref().is_some_and(|input| input.as_os_str() == "-")
    }

    /// The solvers, and the request for the named puzzles as these options narrow it.
    pub fn prepare(
        &self,
        puzzles: &Puzzles,
        project: &Project,
        inputs: &Inputs,
    ) -> Result<(Solvers, Request)> {
        let solvers = self.running.open(project, Some(self.running.memory_mib()))?;
        let known = solvers.outlines();
        if known.is_empty() {
            console::note(format!(
                "no puzzle is registered yet; {} starts one",
                command("new day1")
            ));
        }
        let request =
            self.request(&puzzles.select_among(&known, project, inputs.site)?, known, inputs)?;
        Ok((solvers, request))
    }

    pub fn request(
        &self,
        selection: &Selection,
        known: Vec<Outline>,
        inputs: &Inputs,
    ) -> Result<Request> {
        let mut request = self.running.request(selection, known)?;
        for (name, value) in &self.param {
            request.set_param(name, value)?;
        }
        if let Some(input) = &self.input {
            request.choose_input(inputs, input)?;
        }
        Ok(request)
    }
}

#[derive(Args, Clone, Copy)]
pub struct Output {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print the bare answers
    #[arg(long, short, conflicts_with = "json")]
    pub quiet: bool,
}

impl Output {
    pub fn format(self) -> Format {
        match self {
            Self { json: true, .. } => Format::Each(|row| console::json(&JsonRow::from(row))),
            Self { quiet: true, .. } => Format::Each(rows::bare_answer),
            _ => Format::Table,
        }
    }
}

/// Runs the request, and prints its rows as they come.
pub fn run(
    request: &Request,
    inputs: &Inputs,
    solvers: &mut Solvers,
    format: Format,
) -> Result<Vec<Row>, runner::Error> {
    let mut printer = Printer::new(format);
    let rows = runner::run(request, inputs, solvers, &mut |event| {
        printer.show(event);
        ControlFlow::Continue(())
    })?;
    let has_nothing = rows.iter().all(|row| row.status == Status::Missing)
        && !matches!(request.inputs, InputChoice::Stored);
    if request.is_single && has_nothing {
        return Err(inputs.lack_of(request.puzzles[0].id, request.wanted_name(inputs)));
    }
    printer.finish(&rows, solvers.is_debug_build());
    let moved = examples::follow(&rows, inputs, solvers, &mut || ControlFlow::Continue(()));
    moved.iter().for_each(display::examples::moved);
    Ok(rows)
}
