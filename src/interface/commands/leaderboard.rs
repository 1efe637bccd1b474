//! `advent leaderboard`.

use std::time::Duration;

use clap::Args;

use crate::engine::workspace::Workspace;
use crate::interface::console::{self, CODE, DIM, NOTABLE, one_line, paint};
use crate::outside::calendar::{days_of, spell_wait};
use crate::outside::failure::Outcome;

/// Show a private leaderboard. The site is asked at most every 15 minutes
#[derive(Args)]
#[command(after_help = "Example:\n  advent leaderboard 123456 --year 2025")]
pub struct Arguments {
    /// The number at the end of the leaderboard's address
    id: u64,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome<()> {
    let board = workspace.site()?.leaderboard(workspace.year, arguments.id)?;
    let days = || days_of(workspace.year).map(|day| day.day);
    let units: String = days().map(|day| char::from(b'0' + day % 10)).collect();
    console::line(paint(DIM, format!("rank  score  {units}  name")))?;
    for member in &board.members {
        let rank =
            1 + board.members.partition_point(|other| other.local_score > member.local_score);
        let looks = [(DIM, '.'), (CODE, '+'), (NOTABLE, '*')];
        let stars: String = days()
            .map(|day| looks[usize::from(member.stars(day))])
            .map(|(style, sign)| paint(style, sign))
            .collect();
        let name =
            member.name.clone().unwrap_or_else(|| format!("(anonymous user #{})", member.id));
        console::line(format!("{rank:4}  {:5}  {stars}  {}", member.local_score, one_line(name)))?;
    }
    let age = spell_wait(Duration::from_secs(workspace.clock.now().abs_diff(board.fetched_at)));
    console::line(paint(
        DIM,
        format!("{}, as of {age} ago; * both stars, + the first", workspace.year),
    ))
}
