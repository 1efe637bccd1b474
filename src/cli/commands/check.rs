//! `advent check`.

use clap::Args;

use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{self, Output, Puzzles, Solving};
use crate::cli::project::Project;
use crate::runner::{InputChoice, Row, Status, Variants};
use crate::site::Site;

#[derive(Args)]
#[command(after_help = "Example:\n  advent check 2022 --strict")]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    solving: Solving,
    /// Also fail on an answer with nothing stored to compare with, and on a stored one without its input
    #[arg(long)]
    strict: bool,
    /// Pass even if nothing was compared
    #[arg(long)]
    allow_empty: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let inputs = project.inputs(site);
    let (mut solvers, mut request) =
        arguments.solving.prepare(&arguments.puzzles, project, &inputs)?;
    request.may_download = false;
    if arguments.solving.input.is_none() {
        request.inputs = InputChoice::Stored;
    }
    if arguments.solving.running.variant.is_none() {
        request.variants = Variants::Every;
    }
    let rows = options::run(&request, &inputs, &mut solvers, arguments.output.format())?;
    let is_guess = |row: &Row| row.case.as_ref().is_some_and(|case| case.is_guess(row.part));
    let is_unproven = |row: &Row| {
        (row.status == Status::Unchecked && !is_guess(row))
            || (row.status == Status::Missing && row.expected.is_some())
    };
    match Exit::of_rows(&rows) {
        Exit::Success if arguments.strict && rows.iter().any(is_unproven) => {
            Err(Error::NotStrictlyChecked)
        }
        Exit::Success
            if !arguments.allow_empty && rows.iter().all(|row| row.status != Status::Correct) =>
        {
            Err(Error::NothingCompared(project.root.folder().to_owned()))
        }
        exit => Ok(exit),
    }
}
