//! Telling from a file's path which day's input or example it is.
//!
//! One rule covers fspoettel's template, cargo-aoc, aocrunner and most home-made layouts: the
//! numbers in the path agree on one day, and the file's name has no word but the usual ones. A text
//! file of any other name may be an input too, which `sifting.rs` tells by what it holds.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::DocumentMut;

use super::aocrunner;
use super::item::{Item, Kind, Naming};
use crate::backend::programs::{Config, Entry};
use crate::solver::id::Day;
use crate::store::files;
use crate::store::root::CONFIG_FILE;
use crate::store::toml::scalar;

const INPUT_WORDS: [&str; 12] =
    ["input", "inputs", "in", "txt", "dat", "data", "day", "d", "aoc", "year", "real", "my"];
/// A file with one of these in its name is no input, whatever it holds.
const OTHER_WORDS: [&str; 16] = [
    "answer", "out", "expect", "result", "solution", "note", "readme", "licen", "require", "make",
    "docker", "log", "desc", "problem", "task", "todo",
];
const EXAMPLE_WORDS: [&str; 8] =
    ["example", "examples", "sample", "samples", "test", "tests", "ex", "demo"];
/// Folders whose files are named like inputs, and are none.
const OTHER_FOLDERS: [&str; 12] = [
    "answer", "answers", "output", "outputs", "out", "expected", "results", "puzzles", "notes",
    "prose", "bin", "build",
];

/// The year that the tool's own settings name, or else the folder's `advent.toml`.
pub fn configured_year(folder: &Path) -> Option<u16> {
    let text = |file: &str| files::read_text(&folder.join(file)).ok().flatten();
    let of_cargo = || {
        let config: DocumentMut = text(".cargo/config.toml")?.parse().ok()?;
        let year = config.get("env")?.get("AOC_YEAR")?;
        scalar(year.get("value").unwrap_or(year))?.parse().ok()
    };
    let of_aocrunner = || {
        let config: serde_json::Value = serde_json::from_str(&text(aocrunner::SETTINGS)?).ok()?;
        config["year"].to_string().trim_matches('"').parse().ok()
    };
    let of_advent =
        || scalar(text(CONFIG_FILE)?.parse::<DocumentMut>().ok()?.get("year")?)?.parse().ok();
    of_cargo().or_else(of_aocrunner).or_else(of_advent)
}

/// The runs of letters and of digits in `text`.
fn words(text: &str) -> Vec<String> {
    let runs = text.as_bytes().chunk_by(|a, b| {
        (a.is_ascii_digit(), a.is_ascii_alphabetic())
            == (b.is_ascii_digit(), b.is_ascii_alphabetic())
    });
    runs.filter(|run| run[0].is_ascii_alphanumeric())
        .map(|run| String::from_utf8_lossy(run).to_lowercase())
        .collect()
}

/// The words of the folders, with the `22` of `aoc22/day07` spelled as the year that it is.
fn with_full_year(mut above: Vec<String>, name: &[String]) -> Vec<String> {
    for index in 1..above.len() {
        if ["aoc", "advent", "code", "year", "y"].contains(&&*above[index - 1])
            && above[index].parse().is_ok_and(|year: u8| (15..100).contains(&year))
            && above[index + 1..].iter().chain(name).any(|word| word == "day" || word == "d")
        {
            above[index].insert_str(0, "20");
        }
    }
    above
}

/// The day whose input a file may be, going by its path. `year` is for a path without one.
pub fn day_of_input(inside: &Path, year: u16) -> Option<Day> {
    let item = recognise(Path::new(""), inside).filter(|item| item.kind == Kind::Input)?;
    Day::new(item.year.unwrap_or(year), item.day).ok()
}

/// The files that the folder's programs are known to take for their input.
pub fn named_by_programs(folder: &Path) -> Vec<Item> {
    let programs = Config::read(folder).ok().flatten().into_iter().flat_map(|it| it.programs);
    let named = |entry: Entry| Some((entry.path(entry.recipe.input_file.as_ref()?), entry.day));
    let days = programs.flat_map(|it| it.entries).filter_map(named).unique().into_group_map();
    // A file that several days share is of one at most.
    let item = |(inside, days): (PathBuf, Vec<Day>)| {
        let day = days.into_iter().exactly_one().ok()?;
        let (path, year) = (folder.join(inside), Some(day.year));
        let (kind, naming) = (Kind::Input, Naming::Vague);
        path.is_file().then_some(Item {
            path,
            kind,
            naming,
            year,
            day: day.day,
            account: None,
            input: None,
        })
    };
    days.into_iter().filter_map(item).collect()
}

/// What the file at `inside`, a path from `folder`, is.
pub fn recognise(folder: &Path, inside: &Path) -> Option<Item> {
    let (above, name) =
        (words(&inside.parent()?.to_string_lossy()), words(&inside.file_name()?.to_string_lossy()));
    let above = with_full_year(above, &name);
    let is_in = |list: &[&str], word: &String| list.contains(&word.as_str());
    let is_number = |word: &String| word.starts_with(|c: char| c.is_ascii_digit());
    let says_input = name.iter().any(|word| word == "input");
    let is_usual = |word: &String| {
        is_number(word)
            || is_in(&INPUT_WORDS, word)
            || is_in(&EXAMPLE_WORDS, word)
            || (says_input && word == "puzzle")
    };
    let is_text = inside.extension().is_some()
        || !name.iter().all(|word| is_number(word) || word == "day")
        || above.iter().any(|word| word.starts_with("input"));
    let is_data =
        inside.extension().is_none_or(|ending| INPUT_WORDS.iter().any(|word| ending == *word));
    let is_other = |word: &String| OTHER_WORDS.iter().any(|other| word.starts_with(other));
    let naming = match name.iter().all(is_usual) {
        _ if !is_text || (!says_input && above.iter().any(|word| is_in(&OTHER_FOLDERS, word))) => {
            return None;
        }
        true if !says_input && name.iter().any(|word| word == "data") => Naming::Vague,
        true => Naming::Clear,
        false if is_data && !name.iter().any(is_other) => Naming::Unusual,
        false => return None,
    };
    let all = || above.iter().chain(&name);
    let is_compound =
        |word: &String| ["example", "sample", "test"].iter().any(|it| word.starts_with(it));
    let is_example = all().any(|word| is_in(&EXAMPLE_WORDS, word)) || name.iter().any(is_compound);
    let numbers = |length: std::ops::RangeInclusive<usize>| {
        all().filter(move |word| length.contains(&word.len())).flat_map(|word| word.parse::<u16>())
    };
    // A further number, as in `07-2.txt`, counts an example, but leaves an input in doubt.
    let day =
        if is_example { numbers(1..=2).next()? } else { numbers(1..=2).all_equal_value().ok()? };
    let year = numbers(4..=4).dedup().at_most_one().ok()?;
    let kind = if is_example { Kind::Example } else { Kind::Input };
    Some(Item {
        path: folder.join(inside),
        kind,
        naming,
        year,
        day: day as u8,
        account: None,
        input: None,
    })
}
