//! `advent check`.

use clap::Args;

use super::options::{Output, Puzzles, Solving};
use super::solve::solve;
use crate::engine::request::{Inputs, Request, Variants};
use crate::engine::verdict::Status;
use crate::engine::workspace::Workspace;
use crate::interface::report::Report;
use crate::outside::failure::{Failure, Fault, Outcome};

/// Run every variant on every input in the root. Never downloads
#[derive(Args)]
#[command(after_help = "Example:\n  advent check 2022 --strict")]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    solving: Solving,
    /// Also fail on an answer with nothing stored to compare with
    #[arg(long)]
    strict: bool,
    /// Pass even if nothing was compared
    #[arg(long)]
    allow_empty: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome<()> {
    let request = Request::new(workspace, &arguments.puzzles.select(workspace)?)?;
    let request = Request {
        inputs: Inputs::Every,
        variants: Variants::Every,
        may_download: false,
        ..request
    };
    let request = arguments.solving.apply(workspace, request)?;
    let mut report = Report::wide(arguments.output.format());
    solve(workspace, &request, &arguments.solving, &mut report)?;
    Failure::reported(report.fault())?;
    if arguments.strict && report.has(Status::Unchecked) {
        Err(Failure::new(Fault::Solver, "some answers are unchecked, and --strict was given"))
    } else if !report.has(Status::Correct) && !arguments.allow_empty {
        let root = workspace.root.folder().display();
        Err(Failure::new(
            Fault::Solver,
            format!("nothing was compared: no input with a solver has a stored answer in {root}"),
        ))
    } else {
        Ok(())
    }
}
