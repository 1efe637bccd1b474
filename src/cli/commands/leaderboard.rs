//! `advent leaderboard`.

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::display;
use crate::site::Site;

#[derive(Args)]
#[command(after_help = "Example:\n  advent leaderboard 123456 --year 2025")]
pub struct Arguments {
    /// The number at the end of the leaderboard's address
    id: u64,
}

pub fn run(site: &Site, year: u16, arguments: &Arguments) -> Result<Exit> {
    display::site::leaderboard(&site.leaderboard(year, arguments.id)?, year, &site.clock);
    Ok(Exit::Success)
}
