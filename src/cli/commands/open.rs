//! `advent open`.

use std::process::{Command, Stdio};

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::Puzzles;
use crate::cli::project::Project;
use crate::display::console;
use crate::os::env::{command_without_token, variable};
use crate::site::Site;
use crate::solver::id::Part;

#[derive(Args)]
#[command(after_help = "Example:\n  advent open day12")]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let selection = arguments.puzzles.select(project, site)?;
    let days = if arguments.puzzles.words.is_empty() {
        vec![site.clock.today()?]
    } else {
        selection.days()?
    };
    for day in days {
        site.clock.require_unlocked(day)?;
        let url = Site::url(day)? + if selection.part == Some(Part::Two) { "#part2" } else { "" };
        console::say(&url);
        if !site.is_offline
            && let Err(cause) =
                browser().arg(url).stdin(Stdio::null()).stdout(Stdio::null()).spawn()
        {
            console::note(format!("no browser was started: {cause}; BROWSER names one"));
        }
    }
    Ok(Exit::Success)
}

fn browser() -> Command {
    let usual = if cfg!(windows) {
        "explorer"
    } else if cfg!(target_os = "macos") {
        "open"
    } else {
        "xdg-open"
    };
    command_without_token(variable("BROWSER").as_deref().unwrap_or(usual))
}
