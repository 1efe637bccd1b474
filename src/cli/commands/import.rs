//! `advent import`.

use std::path::PathBuf;

use clap::Args;

use crate::backend::Reference;
use crate::cli::exit::{Exit, Result};
use crate::cli::importing::{Import, Tally};
use crate::cli::project::Project;
use crate::display::console;
use crate::site::Site;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent import ~/.config/aocd\n  advent import ../old-solutions --year 2022 --dry-run"
)]
pub struct Arguments {
    /// The folder, in which nothing is changed
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Only say what would be taken
    #[arg(long)]
    dry_run: bool,
}

pub fn run(
    project: &Project,
    site: &Site,
    year: Option<u16>,
    arguments: &Arguments,
) -> Result<Exit> {
    let import =
        Import { folder: &arguments.folder, year, is_dry_run: arguments.dry_run, is_listed: true };
    let Tally { taken, here, left } =
        import.run(&project.inputs(site), &mut Reference::new(project.sources.registry))?;
    let verb = import.verb();
    let files = if taken == 1 { "file" } else { "files" };
    console::say(format!("{verb} {taken} {files} and left {left}; {here} held nothing new."));
    if taken + here + left == 0 {
        console::note("no path there names a day's input, as 2022/07/input.txt or day7.in would");
    }
    Ok(Exit::Success)
}
