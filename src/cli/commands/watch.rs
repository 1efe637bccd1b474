//! `advent watch`.

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::{Puzzles, Solving};
use crate::cli::project::Project;
use crate::cli::session::Session;
use crate::site::Site;

#[derive(Args)]
#[command(after_help = "Examples:\n  advent watch day12\n  advent watch day12 --input page1")]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    #[command(flatten)]
    solving: Solving,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    Session::run(project, site, &arguments.puzzle.select(project, site)?, &arguments.solving)
}
