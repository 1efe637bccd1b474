//! `advent new`.

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::Puzzles;
use crate::cli::page;
use crate::cli::project::Project;
use crate::display::console;
use crate::os::hint::command;
use crate::site::Site;
use crate::solver::id::PuzzleId;
use crate::store::files;

#[derive(Args)]
#[command(after_help = "Examples:\n  advent new 2025/day01\n  advent new 1-5")]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Write the file of this program of advent.toml [default: the crate's, or the first program's]
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let (days, inputs) = (arguments.puzzles.select(project, site)?.days()?, project.inputs(site));
    for day in days {
        project.add_day(day, arguments.variant.as_deref())?;
        let puzzle = PuzzleId::Day(day);
        files::make_folder(&project.root.inputs_folder(puzzle))?;
        let fetched = page::fetch_input(&inputs, day)
            .and_then(|()| page::take(&inputs, day, &site.page(day, None)?, None));
        if let Err(error) = fetched {
            console::note(format!("not everything was fetched: {error}"));
            let (later, path) = (
                command(format!("read {day} --examples")),
                project.root.input_path(puzzle, &site.account),
            );
            console::note(format!(
                "later, {later} gets the input and the examples; or save the input as {}",
                path.display()
            ));
        }
    }
    Ok(Exit::Success)
}
