//! `advent watch`.

mod session;
mod tasks;

use std::time::Duration;

use clap::Args;

pub use self::session::Session;
pub use self::tasks::build_ahead;
use super::options::Puzzles;
use crate::engine::workspace::Workspace;
use crate::outside::failure::Outcome;
use crate::outside::parse_seconds;
use crate::outside::project::Project;

/// Rebuild and rerun on every save, examples first. `s` submits
#[derive(Args)]
#[command(after_help = "Example:\n  advent watch day12")]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    #[command(flatten)]
    options: Options,
}

#[derive(Args, Clone)]
pub struct Options {
    /// Build with the release profile
    #[arg(long)]
    release: bool,
    /// Stop a part after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome<()> {
    let selection = arguments.puzzle.select(workspace)?;
    let target = (selection.one_puzzle()?, selection.part);
    Session::new(workspace, Project::find(&workspace.root)?, target, &arguments.options).run()
}
