//! `advent bench`.

mod readme;
mod table;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use self::table::Line;
use super::options::{Puzzles, Solving};
use super::solve::{Work, walk};
use crate::engine::bench::change::{Change, Trend};
use crate::engine::bench::{Heap, Measured, Method, measure};
use crate::engine::request::{Request, Variants};
use crate::engine::verdict::Row;
use crate::engine::worker::IS_METERED;
use crate::engine::workspace::Workspace;
use crate::interface::{console, progress, report};
use crate::outside::failure::{Failure, Fault, Outcome};
use crate::outside::parse_seconds;
use crate::outside::store::baselines::{Baseline, Saved};
use crate::outside::store::name::Name;

/// Time parsing and each part repeatedly, after checking the answer
#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent bench 2022 --save before\n  advent bench day12 --baseline before --fail-on-regression"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    solving: Solving,
    /// How long to time each part; a slower one runs once
    #[arg(long, value_name = "SECONDS", default_value = "0.2", value_parser = parse_seconds)]
    budget: Duration,
    /// Also report each part's peak heap, from a separate run
    #[arg(long)]
    memory: bool,
    /// Keep these timings under a name, beside any that it has for other puzzles
    #[arg(long, value_name = "NAME")]
    save: Option<Name>,
    /// Compare with the timings kept under a name
    #[arg(long, value_name = "NAME")]
    baseline: Option<Name>,
    /// Exit with 1 if anything is slower than the baseline by more than noise
    #[arg(long, requires = "baseline")]
    fail_on_regression: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print the bare answers
    #[arg(long, short, conflicts_with_all = ["json", "markdown"])]
    quiet: bool,
    /// Print a Markdown table
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Rewrite the table between <!-- advent bench --> and <!-- /advent bench --> [default: the root's README.md]
    #[arg(long, value_name = "FILE", require_equals = true)]
    readme: Option<Option<PathBuf>>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome<()> {
    if arguments.memory && !IS_METERED {
        return Err(Failure::usage("--memory needs the `heap-meter` feature of advent-runner"));
    }
    let request = Request {
        variants: Variants::Every,
        ..Request::new(workspace, &arguments.puzzles.select(workspace)?)?
    };
    let request = arguments.solving.apply(workspace, request)?;
    // Whatever can be wrong with the files is found before the long part.
    let baseline =
        arguments.baseline.as_ref().map(|name| read_baseline(workspace, name)).transpose()?;
    let save = arguments.save.as_ref().map(|name| workspace.root.baseline_path(name));
    save.as_deref().map(Baseline::read).transpose()?;
    let readme = arguments
        .readme
        .clone()
        .map(|path| path.unwrap_or_else(|| workspace.root.folder().join("README.md")));
    readme.as_deref().map(readme::require_markers).transpose()?;
    if cfg!(debug_assertions) {
        console::warning(
            "this is a debug build, so its timings mislead and nothing is saved; build with --release",
        );
    }

    let lines = time_all(workspace, &request, arguments, baseline.as_ref())?;
    if !cfg!(debug_assertions) {
        let rows: Vec<Saved> =
            lines.iter().filter_map(|line| line.measured.timings.clone()).collect();
        save.map(|path| Baseline::save(&path, &rows)).transpose()?;
        let is_sound = lines.iter().all(|line| line.measured.row.fault.is_none());
        readme
            .filter(|_| is_sound)
            .map(|path| readme::rewrite(&path, |old| table::markdown(&lines, old)))
            .transpose()?;
    }
    if arguments.markdown {
        console::write(table::markdown(&lines, ""))?;
    } else if arguments.quiet {
        lines.iter().try_for_each(|line| report::bare_answer(&line.measured.row))?;
    } else if !arguments.json {
        console::write(table::text(&lines))?;
    }
    Failure::reported(lines.iter().filter_map(|line| line.measured.row.fault).max())?;
    let mut changes = lines.iter().filter_map(|line| line.changes).flatten().peekable();
    if baseline.is_some() && changes.peek().is_none() {
        let nothing =
            Failure::new(Fault::Solver, "the baseline has no timings for these puzzles and inputs");
        return if arguments.fail_on_regression {
            Err(nothing)
        } else {
            Ok(()).inspect(|()| console::warning(nothing.message))
        };
    }
    if arguments.fail_on_regression && changes.any(|change| change.trend == Trend::Slower) {
        return Err(Failure::new(Fault::Solver, "slower than the baseline"));
    }
    Ok(())
}

fn read_baseline(workspace: &Workspace, name: &Name) -> Outcome<Baseline> {
    let baseline = Baseline::read(&workspace.root.baseline_path(name))?;
    baseline.ok_or_else(|| {
        Failure::usage(format!(
            "there is no baseline `{name}`; `advent bench --save {name}` makes it"
        ))
    })
}

fn time_all(
    workspace: &Workspace,
    request: &Request,
    arguments: &Arguments,
    baseline: Option<&Baseline>,
) -> Outcome<Vec<Line>> {
    let mut executor = arguments.solving.running.executor(workspace, request)?;
    let method = Method { budget: arguments.budget, weighs_heap: arguments.memory };
    let (bar, mut lines) = (progress::bar(request.puzzles.len() + 1), Vec::new());
    walk(workspace, request, |work| {
        let results = match work {
            Work::Coming(_) => return Ok(()),
            Work::Case(case) => {
                bar.set_length(request.puzzles.len() as u64);
                bar.set_position(
                    request
                        .puzzles
                        .iter()
                        .take_while(|outline| outline.id != case.outline.id)
                        .count() as u64,
                );
                bar.set_message(format!("timing {}", case.outline.id));
                measure(case, &mut executor, method)?
            }
            Work::Settled(row) => vec![Measured { row: row.clone(), timings: None, heap: None }],
        };
        bar.suspend(|| {
            results.into_iter().try_for_each(|measured| {
                let compare = |new: &Saved| {
                    baseline?.find(&new.subject).map(|old| {
                        [
                            Change::between(old.parse, new.parse),
                            Change::between(old.solve, new.solve),
                        ]
                    })
                };
                let line = Line { changes: measured.timings.as_ref().and_then(compare), measured };
                let printed =
                    if arguments.json { console::json(&Json::from(&line)) } else { Ok(()) };
                lines.push(line);
                printed
            })
        })?;
        if request.puzzles.last().map(|outline| outline.id)
            == lines.last().map(|line| line.measured.row.puzzle)
        {
            bar.finish_and_clear();
        }
        Ok(())
    })?;
    Ok(lines)
}

/// A line of `bench --json`.
#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    row: &'a Row,
    parse_spread_ns: Option<u64>,
    parse_runs: Option<u64>,
    solve_spread_ns: Option<u64>,
    solve_runs: Option<u64>,
    #[serde(flatten)]
    heap: Option<Heap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parse_change: Option<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solve_change: Option<Change>,
}

impl<'a> From<&'a Line> for Json<'a> {
    fn from(Line { measured: Measured { row, timings, heap }, changes }: &'a Line) -> Self {
        let (parse_spread_ns, parse_runs) =
            timings.as_ref().map(|saved| (saved.parse.spread_ns, saved.parse.runs)).unzip();
        let (solve_spread_ns, solve_runs) =
            timings.as_ref().map(|saved| (saved.solve.spread_ns, saved.solve.runs)).unzip();
        let (parse_change, solve_change) = changes.map(|[parse, solve]| (parse, solve)).unzip();
        Self {
            row,
            parse_spread_ns,
            parse_runs,
            solve_spread_ns,
            solve_runs,
            heap: *heap,
            parse_change,
            solve_change,
        }
    }
}
