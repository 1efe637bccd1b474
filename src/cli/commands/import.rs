//! `advent import`.

use std::path::PathBuf;

use clap::Args;

use crate::backend::Reference;
use crate::cli::exit::{Exit, Result};
use crate::cli::project::Project;
use crate::display::console;
use crate::import::{Kind, Outcome, import};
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
    let (verb, mut taken, mut here, mut left) =
        (if arguments.dry_run { "Would take" } else { "Took" }, 0, 0, 0);
    import(
        &arguments.folder,
        year,
        (&project.inputs(site), &mut Reference::new(project.sources.registry)),
        arguments.dry_run,
        &mut |from, outcome| match outcome {
            Outcome::Taken(kind, to) => {
                let what = match kind {
                    Kind::Input => "the input".to_owned(),
                    Kind::Example => "the example".to_owned(),
                    Kind::Answer(part) => format!("the answer of {part}"),
                    Kind::Guesses => "the wrong guesses".to_owned(),
                };
                console::say(format!("{verb} {what} in {} into {}", from.display(), to.display()));
                taken += 1;
            }
            Outcome::Left(reason) => {
                console::say(format!("Left {}: {reason}", from.display()));
                left += 1;
            }
            Outcome::AlreadyHere => here += 1,
        },
    )?;
    let files = if taken == 1 { "file" } else { "files" };
    console::say(format!("{verb} {taken} {files} and left {left}; {here} held nothing new."));
    if taken + here + left == 0 {
        console::note("no path there names a day's input, as 2022/07/input.txt or day7.in would");
    }
    Ok(Exit::Success)
}
