//! `advent list`.

use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use crate::backend::worker::{Listed, ListedPart};
use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{Puzzles, Running};
use crate::cli::project::Project;
use crate::display::console::{self, BOLD, one_line, paint};
use crate::display::table;
use crate::runner::{Expectation, Inputs};
use crate::site::Site;
use crate::solver::id::Part;
use crate::solver::outline::{DEFAULT_VARIANT, Outline};
use crate::store::answers::Settings;
use crate::store::name::Name;

#[derive(Args)]
#[command(after_help = "Examples:\n  advent list golf\n  advent list day12")]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    solvers: Listed,
    /// Only for a puzzle that is named alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
    inputs: Vec<InputEntry>,
}

#[derive(Serialize)]
struct InputEntry {
    name: Name,
    part1: Option<String>,
    part2: Option<String>,
    /// The parts whose answer is only a guess from the page.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    guessed: Vec<Part>,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let (known, inputs) = (Running::default().solvers(project)?.outlines(), project.inputs(site));
    let mut errors = Vec::new();
    let selection = arguments.puzzles.select_among(&known, project, site)?;
    for outline in &selection.among(known)? {
        let notes = project.sources.registry.find(outline.id).and_then(|entry| entry.notes);
        let inputs = input_entries(&inputs, outline, &mut errors).unwrap_or_else(|error| {
            errors.push(error);
            Vec::new()
        });
        let notes = notes.filter(|_| selection.single().is_some()).map(|write| write());
        let entry = Entry { solvers: Listed::of(outline), notes, inputs };
        if arguments.json { console::json(&entry) } else { print(&entry) }
    }
    Ok(errors.iter().map(Error::report).max().unwrap_or_default())
}

fn input_entries(
    inputs: &Inputs,
    outline: &Outline,
    errors: &mut Vec<Error>,
) -> Result<Vec<InputEntry>> {
    let answers = inputs.root.answers(outline.id)?;
    let entry = |name: Name| {
        let Some(input) = inputs.named(outline.id, &name)? else { return Ok(None) };
        let expectation = Expectation::of(inputs, outline, &input, &answers, &Settings::new())?;
        let [part1, part2] = Part::BOTH
            .map(|part| expectation.answer(part).or(expectation.guess(part)).map(String::from));
        let guessed = Part::BOTH.into_iter().filter(|&part| {
            expectation.answer(part).is_none() && expectation.guess(part).is_some()
        });
        Ok(Some(InputEntry { name, part1, part2, guessed: guessed.collect() }))
    };
    let names = inputs.names(outline.id, inputs.offers_built_in)?.into_iter();
    Ok(names
        .filter_map(|name| entry(name).map_err(|error: Error| errors.push(error)).ok()?)
        .collect())
}

fn print(entry: &Entry) {
    let Listed { puzzle, parts, params, generator, picture, .. } = &entry.solvers;
    let parts = parts.iter().map(|ListedPart { part, variants }| match &variants[..] {
        [] => format!("{part} (unsolved)"),
        [only] if only == DEFAULT_VARIANT => part.to_string(),
        _ => format!("{part} ({})", variants.join(", ")),
    });
    let params = params.iter().map(|(name, default)| format!("--param {name}={default}"));
    let extras = [("generate", *generator), ("show", *picture)].into_iter().filter(|(_, has)| *has);
    let features =
        parts.chain(params).chain(extras.map(|(command, _)| command.to_owned())).join(", ");
    console::line(format!("{}  {}", paint(BOLD, puzzle), one_line(features)));
    let line = |InputEntry { name, part1, part2, guessed }: &InputEntry| {
        let shown = |(answer, part): (&Option<String>, Part)| match answer {
            Some(answer) if answer.contains('\n') => "(picture)".to_owned(),
            Some(answer) if guessed.contains(&part) => one_line(answer) + " (a guess)",
            Some(answer) => one_line(answer),
            None => "-".to_owned(),
        };
        let mut answers =
            [part1, part2].into_iter().zip(Part::BOTH).take(entry.solvers.parts.len()).map(shown);
        format!("    {:11}\t{}", one_line(name), answers.join("\t"))
    };
    console::write(table::align(&entry.inputs.iter().map(line).collect_vec()));
    if let Some(notes) = &entry.notes {
        console::say(format!("\n{}", textwrap::fill(notes, console::size().0.min(100))));
    }
}
