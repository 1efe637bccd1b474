//! `advent stress`.

use std::ops::ControlFlow;

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::{Puzzles, Solving};
use crate::cli::project::Project;
use crate::cli::stressing::Stressing;
use crate::os::interrupts::Interrupts;
use crate::runner;
use crate::site::Site;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent stress day7 part1\n  advent stress day7 --variant fast --against slow"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    stressing: Stressing,
    #[command(flatten)]
    solving: Solving,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let Arguments { puzzles, stressing, solving } = arguments;
    if puzzles.words.is_empty() {
        return Err(runner::Error::NotOnePuzzle.into());
    }
    let inputs = &project.inputs(site);
    let (solvers, request) = &solving.prepare(puzzles, project, inputs)?;
    let job = (solvers, request, solving.running.timeout);
    let interrupts = Interrupts::defer();
    let exit =
        stressing.run((project, inputs), job, &interrupts, &mut || ControlFlow::Continue(()));
    interrupts.dismiss();
    exit
}
