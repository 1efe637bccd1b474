//! `advent PUZZLES`.

use clap::Args;

use crate::cli::by_hand::{self, Way};
use crate::cli::exit::{Exit, Result};
use crate::cli::options::{self, Output, Puzzles, Solving};
use crate::cli::project::Project;
use crate::runner::InputChoice;
use crate::site::Site;

/// The options of a run that the runner watches over.
const BY_THE_RUNNER: [&str; 6] =
    ["with_examples", "json", "quiet", "timeout", "memory_limit", "in_process"];

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    solving: Solving,
    /// Run the examples first, and then your input
    #[arg(long, conflicts_with = "input")]
    with_examples: bool,
    /// Run the program once on this terminal with no limits, for breakpoint(), a debugger or curses
    #[arg(long, conflicts_with_all = BY_THE_RUNNER)]
    attach: bool,
    /// Print the folder, variables and command of that run, to paste into a shell
    #[arg(long, conflicts_with_all = BY_THE_RUNNER, conflicts_with = "attach")]
    print_command: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let inputs = project.inputs(site);
    let (mut solvers, mut request) =
        arguments.solving.prepare(&arguments.puzzles, project, &inputs)?;
    if arguments.attach || arguments.print_command {
        let way = if arguments.attach { Way::Attach } else { Way::Print };
        return by_hand::run(way, project, (&request, &inputs), arguments.solving.running.release);
    } else if arguments.with_examples {
        request.inputs = InputChoice::ExamplesFirst;
    }
    Ok(Exit::of_rows(&options::run(&request, &inputs, &mut solvers, arguments.output.format())?))
}
