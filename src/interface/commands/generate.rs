//! `advent generate`.

use clap::Args;

use super::options::Puzzles;
use crate::engine::workspace::Workspace;
use crate::interface::console;
use crate::outside::failure::{Failure, Outcome};
use crate::vocabulary::toolkit::Rng;

/// Print a valid input. A seed gives the same bytes on every platform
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
    /// About how many times the size of a real input
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    scale: u16,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome<()> {
    let selection = arguments.puzzle.select(workspace)?;
    let id = selection.one_puzzle()?;
    let generate = selection.registered(workspace.registry)?[0].generator;
    let generate = generate.ok_or_else(|| {
        Failure::usage(format!("{id} has no generator; `Solver::generator` adds one"))
    })?;
    console::write(generate(&mut Rng::new(arguments.seed), arguments.scale.into()))
}
