//! `advent calendar`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::exit::{Error, Exit, Result};
use crate::cli::project::Project;
use crate::display::calendar::{self, CalendarDay};
use crate::display::console;
use crate::runner::{self, Inputs};
use crate::site::calendar::{days_of, spell_wait, unlock_time};
use crate::site::{History, Progress, Site};
use crate::solver::id::{Day, Part, PuzzleId};
use crate::store::guesses::Judgement;
use crate::store::readme::Section;

#[derive(Args)]
#[command(after_help = "Examples:\n  advent calendar 2022\n  advent calendar --readme")]
pub struct Arguments {
    /// The event [default: the year of a bare day]
    #[arg(value_name = "YEAR")]
    event: Option<u16>,
    /// Ask the site even if it was asked in the last 15 minutes
    #[arg(long)]
    refresh: bool,
    /// Rewrite the table of stars between <!-- advent stars YEAR --> and its end marker [default: the root's README.md]
    #[arg(long, value_name = "FILE", require_equals = true)]
    readme: Option<Option<PathBuf>>,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let first = Day::new(arguments.event.unwrap_or(project.year), 1)?;
    // What is known here is worth showing even if the site cannot be reached.
    site.follow_token();
    let mut failure = None;
    let mut progress = site.saved_progress(first.year)?;
    if site.clock.is_unlocked(first) && (arguments.refresh || !progress.is_fresh) {
        match site
            .is_available()
            .and_then(|is| is.then(|| site.fresh_progress(first.year)).transpose())
        {
            Ok(Some(fresh)) => progress = fresh,
            Ok(None) => console::note(
                "the site was not asked for stars: there is no token, or --offline was given",
            ),
            Err(error) => failure = Some(error),
        }
    }
    let (inputs, solved, mut exit, mut days) =
        (project.inputs(site), project.sources.outlines(), Exit::Success, Vec::new());
    let history = site.history();
    for day in days_of(first.year) {
        let has_solver = solved.iter().any(|outline| outline.id == PuzzleId::Day(day));
        let mut entry = CalendarDay { has_solver, ..earned(site, &history, day, &progress)? };
        if let Err(error) = add_files(&mut entry, &inputs, &history) {
            (exit, entry.remark) = (Exit::of(&error), Some(error.to_string()));
        }
        days.push(entry);
    }
    calendar::print(first.year, &days);
    if let Some(error) = failure {
        return Err(Error::from(error));
    } else if let Some(path) = arguments.readme.clone() {
        let path = path.unwrap_or_else(|| project.root.folder().join("README.md"));
        Section::read(&path, &format!("stars {}", first.year))?
            .write(&path, &calendar::markdown(first.year, &days))?;
        console::note(format!("wrote the stars into {}", path.display()));
    }
    Ok(exit)
}

/// The day's stars and times as the site last showed them, and as earned here since.
fn earned(site: &Site, history: &History, day: Day, progress: &Progress) -> Result<CalendarDay> {
    let mut stars = progress.stars.get(&day.day).copied().unwrap_or(0);
    let mut times = progress.times.get(&day.day).cloned().unwrap_or_default();
    for guess in
        history.guesses(day, None)?.iter().filter(|guess| guess.judgement == Judgement::Right)
    {
        stars = stars.max(guess.part.into());
        times[guess.part.index()].get_or_insert_with(|| match guess.sent_at - unlock_time(day) {
            s @ ..86_400 => format!("{:02}:{:02}:{:02}", s / 3600, s / 60 % 60, s % 60),
            _ => ">24h".to_owned(),
        });
    }
    let remark =
        site.clock.until(unlock_time(day)).map(|left| format!("opens in {}", spell_wait(left)));
    Ok(CalendarDay {
        day,
        stars,
        times,
        remark,
        has_solver: false,
        has_input: false,
        answers: Vec::new(),
    })
}

fn add_files(entry: &mut CalendarDay, inputs: &Inputs, history: &History) -> runner::Result<()> {
    let puzzle = PuzzleId::Day(entry.day);
    let (input, answers) = (inputs.own_by(history, puzzle)?, inputs.root.answers(puzzle)?);
    let own = || {
        answers
            .tables()
            .iter()
            .filter(|table| input.as_ref().is_some_and(|input| input.owns(table)))
    };
    entry.answers = Part::BOTH
        .into_iter()
        .filter(|&part| own().any(|table| table.answer(part).is_some()))
        .collect();
    entry.has_input = input.is_some();
    Ok(())
}
