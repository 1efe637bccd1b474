//! `advent leaderboard`.

use clap::Args;

use crate::cli::exit::{Error, Exit, Result};
use crate::display;
use crate::site::Site;
use crate::site::leaderboard::Link;

#[derive(Args)]
#[command(after_help = "Example:\n  advent leaderboard 123456 --year 2025")]
pub struct Arguments {
    /// The number at the end of the leaderboard's address, or its read-only link, which needs no token
    #[arg(value_name = "ID|LINK")]
    board: String,
}

pub fn run(site: &Site, year: u16, arguments: &Arguments) -> Result<Exit> {
    let link = Link::parse(&arguments.board, year).ok_or(Error::NoLeaderboard)?;
    display::site::leaderboard(&site.leaderboard(&link)?, link.year, &site.clock);
    Ok(Exit::Success)
}
