//! `advent init`.

use std::path::PathBuf;

use clap::Args;

use crate::engine::workspace::Workspace;
use crate::interface::console::{self, plain};
use crate::outside::failure::{Failure, Outcome};
use crate::outside::project::{self, Library};

/// Make a crate of your own, with an empty calendar and all these commands
#[derive(Args)]
#[command(after_help = "Example:\n  advent init my-advent --year 2025")]
pub struct Arguments {
    /// Its folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Depend on the library in this folder [default: where this program was installed from]
    #[arg(long, value_name = "DIR")]
    path: Option<PathBuf>,
    /// Depend on the library at this git URL
    #[arg(long, value_name = "URL", conflicts_with = "path")]
    git: Option<String>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments, year: Option<u16>) -> Outcome<()> {
    let chosen =
        arguments.path.clone().map(Library::Path).or(arguments.git.clone().map(Library::Git));
    let library = chosen.or_else(Library::own_source).ok_or_else(|| {
        Failure::usage(
            "the source that this program was built from is gone: give --path DIR or --git URL",
        )
    })?;
    let year = year.unwrap_or_else(|| workspace.clock.season());
    project::create(&arguments.folder, &library, year)?;
    console::line(plain(format!(
        "Made a crate for {year} in {}. In that folder:\n\n  cargo advent login\n  cargo advent new day1\n  cargo advent watch day1",
        arguments.folder.display()
    )))
}
