//! `advent guesses`.

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::Puzzles;
use crate::cli::project::Project;
use crate::display::{self, console};
use crate::site::Site;
use crate::site::calendar::spell_wait;
use crate::solver::id::Part;

#[derive(Args)]
#[command(after_help = "Example:\n  advent guesses day12")]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Print one JSON object a part
    #[arg(long)]
    json: bool,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let selection = arguments.puzzles.select(project, site)?;
    // What is stored is worth showing even if the site refuses the token.
    site.follow_token();
    let (cooldown, history) = (site.cooldown()?, site.history());
    let parts =
        Part::BOTH.into_iter().filter(|&part| selection.part.is_none_or(|only| only == part));
    for (day, part) in selection.days()?.into_iter().cartesian_product(parts) {
        let mut guesses = history.guesses(day, None)?;
        guesses.retain(|guess| guess.part == part);
        if !arguments.json {
            display::site::guesses(day, part, &guesses, &site.clock);
            continue;
        }
        let [above, below] = display::site::bounds(&guesses);
        let sent = guesses.iter().map(|guess| json!({"answer": guess.answer, "verdict": guess.judgement, "sent_at": guess.sent_at}));
        console::json(&json!({
            "puzzle": day.to_string(), "part": part, "guesses": sent.collect_vec(), "above": above, "below": below,
            "cooldown_seconds": cooldown.map_or(0, |left| left.as_secs()),
        }));
    }
    if !arguments.json {
        console::say(cooldown.map_or("There is no cooldown.".to_owned(), |left| {
            format!("The cooldown has {} left.", spell_wait(left))
        }));
    }
    Ok(Exit::Success)
}
