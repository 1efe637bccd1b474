//! `advent input`.

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::Puzzles;
use crate::cli::project::Project;
use crate::display::console;
use crate::site::Site;
use crate::store;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent input day12 | head\n  code \"$(advent input today --path)\""
)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    /// Print where its file is
    #[arg(long)]
    path: bool,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let (puzzle, inputs) =
        (arguments.puzzle.select(project, site)?.one_puzzle()?, project.inputs(site));
    puzzle.day().map(|day| inputs.download_if_missing(day)).transpose()?;
    let input = inputs.own(puzzle)?.ok_or_else(|| inputs.lack_of(puzzle, &site.account))?;
    let text = match arguments.path {
        true => {
            let path =
                std::path::absolute(&input.file).map_err(store::Error::io("find", &input.file))?;
            format!("{}\n", path.display())
        }
        false => input.text.as_str().to_owned(),
    };
    console::write(if console::is_terminal() { console::plain(text) } else { text });
    Ok(Exit::Success)
}
