//! `advent race`.

use std::ops::ControlFlow;
use std::time::Duration;

use clap::Args;

use crate::backend::Options;
use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{Puzzles, Solving};
use crate::cli::page;
use crate::cli::project::Project;
use crate::cli::session::Session;
use crate::display::{console, progress, statement};
use crate::runner::{Selection, Term};
use crate::site::Site;
use crate::site::calendar::unlock_time;
use crate::solver::id::PuzzleId;

#[derive(Args)]
#[command(after_help = "Examples:\n  advent race\n  advent race 2025/day03")]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    #[command(flatten)]
    solving: Solving,
}

/// The longest countdown that starts without its day being named.
const LONGEST_WAIT: Duration = Duration::from_secs(48 * 3600);

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let selection = arguments.puzzle.select(project, site)?;
    let is_named = selection.terms != [Term::All];
    let day = if is_named { selection.one_day()? } else { site.clock.day_at_hand() };
    if let Some(wait) =
        site.clock.until(unlock_time(day)).filter(|&wait| !is_named && wait > LONGEST_WAIT)
    {
        return Err(Error::NoRaceSoon { next: day, wait });
    }
    match site.check_token() {
        Ok(_) => console::note("the token works"),
        Err(error) if error.is_outage() => {
            console::warning(format!("the token was not checked: {error}"))
        }
        Err(error) => return Err(error.into()),
    }
    // The file and a first build come before the wait, when time is free.
    let program = arguments
        .solving
        .running
        .variant
        .as_deref()
        .filter(|&name| project.sources.programs().iter().any(|program| program.name == name));
    project.add_day(day, program)?;
    if !site.clock.is_unlocked(day) {
        let options = Options {
            release: arguments.solving.running.release,
            rebuild: true,
            ..Options::default()
        };
        let built = project.sources.open(None, options, &mut |diagnostic| {
            diagnostic.iter().for_each(|diagnostic| console::relay(&diagnostic.text));
            ControlFlow::Continue(())
        });
        built
            .err()
            .inspect(|error| console::warning(format!("{error}; there is still time to fix that")));
    }
    progress::wait_for_unlock(&site.clock, day);

    // The statement comes first, to be read while the rest arrives. A site that fails at midnight
    // must not end the race: `p` asks again.
    let inputs = project.inputs(site);
    let page = site.page(day, None).inspect(|page| statement::print(page, None));
    let input = page::fetch_input(&inputs, day);
    let examples = page.map_err(Error::from).and_then(|page| page::take(&inputs, day, &page, None));
    [input, examples].into_iter().filter_map(Result::err).for_each(|error| _ = error.report());
    Session::run(
        project,
        site,
        &Selection::of(PuzzleId::Day(day), selection.part),
        &arguments.solving,
    )
}
