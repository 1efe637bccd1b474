//! The wrong guesses in aocrunner's settings. Its inputs are found by their paths.

use std::path::Path;

use serde::Deserialize;

use super::item::{Item, Kind, Naming, Rejected};
use crate::solver::id::Part;
use crate::store::guesses::Judgement;
use crate::store::{self, files};

pub const SETTINGS: &str = ".aocrunner.json";

#[derive(Deserialize)]
struct Settings {
    /// From day 1 on.
    days: Vec<Day>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Day {
    part1: Progress,
    part2: Progress,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    /// An answer is added only when the site calls it wrong.
    attempts: Vec<String>,
}

/// An item for each day with wrong guesses.
pub fn recognise(folder: &Path) -> Vec<Item> {
    let path = folder.join(SETTINGS);
    let Ok(Some(text)) = files::read_text(&path) else { return Vec::new() };
    let has_any = |&day: &u8| wrong_guesses(&text, &path, day).is_ok_and(|all| !all.is_empty());
    let item = |day| Item {
        path: path.clone(),
        kind: Kind::Guesses,
        naming: Naming::Clear,
        year: None,
        day,
        account: None,
        input: Some(folder.join(format!("src/day{day:02}/input.txt"))),
    };
    (1..=25).filter(has_any).map(item).collect()
}

pub fn wrong_guesses(text: &str, path: &Path, day: u8) -> store::Result<Vec<Rejected>> {
    let settings: Settings = serde_json::from_str(text)
        .map_err(|cause| store::Error::Damaged { path: path.to_owned(), cause })?;
    let day = settings.days.into_iter().nth(usize::from(day) - 1).unwrap_or_default();
    let of_part = |(part, progress): (Part, Progress)| {
        let rejected =
            move |answer| Rejected { part, answer, judgement: Judgement::Wrong, sent_at: None };
        progress.attempts.into_iter().map(rejected)
    };
    Ok(Part::BOTH.into_iter().zip([day.part1, day.part2]).flat_map(of_part).collect())
}
