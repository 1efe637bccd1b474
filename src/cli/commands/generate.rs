//! `advent generate`.

use clap::Args;

use crate::backend::{self, Options};
use crate::cli::exit::{Exit, Result};
use crate::cli::options::{Puzzles, Running};
use crate::cli::project::Project;
use crate::display::console;
use crate::site::Site;
use crate::toolkit::Scale;

#[derive(Args)]
#[command(
    after_help = "Example:\n  advent generate day12 --seed 7 --scale 10 | advent day12 --input -"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    /// Which input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// About how many times the size of a real input, from 0.001 to 1000
    #[arg(long, value_name = "K", default_value_t = Scale::REAL)]
    scale: Scale,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let sources = &project.sources;
    let known = [sources.outlines(), sources.registry.outlines().cloned().collect()].concat();
    let puzzle = arguments.puzzle.select_among(&known, project, site)?.one_puzzle()?;
    // The user's own generator comes first, and where there is none the reference's.
    let may_have_own = sources.outlines().iter().any(|outline| outline.id == puzzle);
    let own =
        may_have_own.then(|| Running::default().solvers(project)).transpose()?.unwrap_or_default();
    let input = match own.generate(puzzle, arguments.seed, arguments.scale) {
        Err(backend::Error::NoGenerator(_))
            if let Ok(reference) = sources.reference(Options::default()) =>
        {
            reference.generate(puzzle, arguments.seed, arguments.scale)
        }
        other => other,
    };
    console::write(input?);
    Ok(Exit::Success)
}
