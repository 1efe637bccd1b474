//! Trying every day of a folder, and writing down what has worked.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::folder::Folder;
use super::languages::{LANGUAGES, Language};
use super::samples::Samples;
use super::search::{Cost, Finding, MAX_WAYS, Search, first_ways};
use super::solution::{Solution, candidates};
use super::trouble::Trouble;
use super::verdict::Verdict;
use super::{tables, wiring};
use crate::backend::Reference;
use crate::backend::programs::{Config, Entry, Lab, Program, Recipe};
use crate::runner::Inputs;
use crate::scaffold::{self, Error, Table};
use crate::solver::id::Day;
use crate::store::files;

/// After so many days of a language with none that works, each further one gets only a few ways.
const PATIENCE: usize = 3;
const FEW_WAYS: usize = 10;

pub struct Experiment<'a> {
    folder: &'a Folder,
    /// That of paths without one.
    year: u16,
    /// What `advent.toml` has already.
    programs: Vec<Program>,
    /// The days to try, each with its likeliest solutions in one language.
    days: Vec<Vec<Solution<'a>>>,
}

/// One line of the list of days.
pub struct Row {
    pub day: Day,
    pub language: &'static str,
    pub source: String,
    /// `None` if nothing was run.
    pub verdict: Option<Verdict>,
}

pub struct Means<'a> {
    pub inputs: &'a Inputs<'a>,
    pub reference: Reference,
    /// For each run.
    pub time: Option<Duration>,
}

impl<'a> Experiment<'a> {
    /// It keeps to `language`, and to the `chosen` year if that has any day.
    pub fn new(
        folder: &'a Folder,
        (year, chosen): (u16, Option<u16>),
        language: Option<&str>,
    ) -> Result<Self, Error> {
        let config = Config::read(&folder.root)?;
        let year = config.as_ref().and_then(|config| config.year).unwrap_or(year);
        let mut days = candidates(folder, year);
        days.retain(|all| language.is_none_or(|name| all[0].language().name == name));
        if days.iter().any(|all| Some(all[0].day.year) == chosen) {
            days.retain(|all| Some(all[0].day.year) == chosen);
        }
        Ok(Self { folder, year, programs: config.map(|it| it.programs).unwrap_or_default(), days })
    }

    pub fn days(&self) -> usize {
        self.days.len()
    }

    /// Writes the likeliest way for each day, and runs nothing.
    pub fn guess(&self) -> Result<Vec<Row>, Error> {
        let guess = |all: &Vec<Solution<'a>>| {
            let guesses = wiring::guesses(self.folder, &all[0], self.year);
            let mut recipe = match first_ways(self.folder, &all[0], &guesses) {
                Ok(mut ways) => ways.swap_remove(0),
                Err((recipe, _)) => recipe.unwrap_or_default(),
            };
            let saved = guesses
                .first()
                .and_then(|it| files::read(&self.folder.root.join(&it.file)).ok()?);
            recipe.drops_final_newline =
                saved.is_some_and(|it| it.last().is_some_and(|&end| end != b'\n'));
            Finding { solution: all[0].clone(), recipe, verdict: Verdict::failed(Trouble::NoInput) }
        };
        let findings = self.days.iter().map(guess).collect_vec();
        self.write(&findings)?;
        Ok(rows(&findings, false))
    }

    /// Tries each day, of which `starting` is told, and writes what has worked.
    pub fn run(&self, means: &mut Means, starting: &mut dyn FnMut(Day)) -> Result<Vec<Row>, Error> {
        let mut lab = Lab::open(&self.folder.root, self.missing_launchers(|_| true), means.time)?;
        let (mut findings, mut kept) = (Vec::<Finding>::new(), Vec::new());
        for solutions in &self.days {
            let (day, language) = (solutions[0].day, solutions[0].language());
            starting(day);
            let earlier = findings
                .iter()
                .chain(&kept)
                .filter(|it| it.solution.language() == language)
                .collect_vec();
            let learned = tables::by_success(earlier.iter().copied())
                .into_iter()
                .filter(|it| it.1 > 0)
                .map(|it| it.0)
                .collect_vec();
            let is_hopeless = learned.is_empty()
                && earlier.iter().filter(|it| it.solution.day.year == day.year).count() >= PATIENCE;
            let (finding, is_kept) = self.search(&solutions[0], (&mut lab, means), |search| {
                search.cost.ways = if is_hopeless { MAX_WAYS - FEW_WAYS } else { 0 };
                let Some((entries, is_set)) = self.configured(&solutions[0]) else {
                    return Ok((search.best(solutions, &learned)?, false));
                };
                let is_it =
                    |it: &&Solution| entries[0].source == it.entries(&Recipe::default())[0].source;
                let (recipe, verdict) =
                    (Recipe::clone(&entries[0].recipe), search.judge(&entries, false)?);
                let old = Finding {
                    solution: solutions.iter().find(is_it).unwrap_or(&solutions[0]).clone(),
                    recipe,
                    verdict,
                };
                let new = (!is_set && old.verdict.troubles().next().is_some())
                    .then(|| search.best(solutions, &learned))
                    .transpose()?;
                Ok(new
                    .filter(|new| new.verdict.working() > old.verdict.working())
                    .map_or((old, true), |new| (new, false)))
            })?;
            if is_kept { &mut kept } else { &mut findings }.push(finding);
        }
        self.settle(&mut findings, (&mut lab, means))?;
        self.write(&findings)?;
        Ok(rows(&[findings, kept].concat(), true))
    }

    fn search<T>(
        &self,
        solution: &Solution,
        (lab, means): (&mut Lab, &mut Means),
        with: impl FnOnce(&mut Search) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (folder, guesses) = (self.folder, &wiring::guesses(self.folder, solution, self.year));
        let samples =
            Samples::new(solution.day, (folder, guesses), means.inputs, &mut means.reference);
        with(&mut Search { folder, lab, samples, guesses, cost: Cost::default() })
    }

    /// Moves each day to its language's usual way if that is as good, so that the file stays short.
    fn settle(
        &self,
        findings: &mut [Finding],
        (lab, means): (&mut Lab, &mut Means),
    ) -> Result<(), Error> {
        for language in LANGUAGES {
            let is_own = |it: &Finding| it.solution.language() == language;
            let usual =
                tables::by_success(findings.iter().filter(|it| is_own(it))).into_iter().next();
            let usual = self
                .program_of(language)
                .map(|it| Recipe::clone(&it.recipe))
                .or(usual.map(|it| it.0));
            for finding in findings
                .iter_mut()
                .filter(|it| is_own(it) && it.verdict.troubles().next().is_none())
            {
                let Some(usual) = usual.as_ref().filter(|it| {
                    **it != finding.recipe && tables::fits(self.folder, it, &finding.solution)
                }) else {
                    continue;
                };
                // A line break at the end may matter to some inputs only.
                let is_thorough = usual.drops_final_newline != finding.recipe.drops_final_newline;
                let entries = finding.solution.entries(usual);
                let verdict = self.search(&finding.solution, (lab, means), |it| {
                    Ok(it.judge(&entries, is_thorough)?)
                })?;
                if verdict.parts == finding.verdict.parts {
                    finding.recipe = usual.clone();
                }
            }
        }
        Ok(())
    }

    /// The table that this language's new days are added to.
    fn program_of(&self, language: &Language) -> Option<&Program> {
        self.programs.iter().find(|it| Language::of(&it.sources[0].0) == Some(language))
    }

    /// The day as `advent.toml` has it, and whether it has settings of its own there.
    fn configured(&self, solution: &Solution) -> Option<(Vec<Entry>, bool)> {
        let is_it = |entry: &&Entry| {
            entry.day == solution.day
                && Language::of(&entry.source.to_string_lossy()) == Some(solution.language())
        };
        self.programs.iter().find_map(|program| {
            let entries = program.entries.iter().filter(is_it).cloned().collect_vec();
            let is_first =
                self.program_of(solution.language()).is_some_and(|it| it.name == program.name);
            let is_set = !is_first || !Arc::ptr_eq(&entries.first()?.recipe, &program.recipe);
            Some((entries, is_set)).filter(|it| !it.0.is_empty())
        })
    }

    fn write(&self, findings: &[Finding]) -> Result<(), Error> {
        let of_language = |language: &Language| {
            let own = findings.iter().filter(|it| it.solution.language() == language).collect_vec();
            let is_free = |name: &String| self.programs.iter().all(|it| it.name != name);
            let name =
                std::iter::successors(Some(language.name.to_owned()), |it| Some(format!("{it}2")))
                    .find(is_free)?;
            let table = match self.program_of(language) {
                Some(program) => tables::addition(self.folder, program, &own),
                None => tables::table(self.folder, name, self.year, &own)?,
            };
            Some((table, own.iter().map(|it| it.verdict.working()).sum::<usize>(), own.len()))
        };
        // The first table that has a day is that day's default.
        let tables = LANGUAGES
            .iter()
            .filter_map(of_language)
            .sorted_by_key(|it| std::cmp::Reverse((it.1, it.2)));
        let tables: Vec<Table> = tables.map(|it| it.0).collect();
        let recipes =
            tables.iter().flat_map(|it| it.days.iter().map(|day| &day.recipe).chain([&it.recipe]));
        let words = recipes.flat_map(|recipe| &recipe.run).collect_vec();
        for (path, text) in
            self.missing_launchers(|path| words.iter().any(|word| word.0.ends_with(path)))
        {
            files::write(&self.folder.root.join(path), &text)?;
        }
        scaffold::add_programs(&self.folder.root, self.year, &tables)
    }

    fn missing_launchers(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<(PathBuf, Vec<u8>)> {
        let all = self.days.iter().filter_map(|all| all[0].language().launcher).unique();
        let all = all.map(|(name, text)| (format!("{}/{name}", self.folder.launchers()), text));
        all.filter(|(path, _)| is_wanted(path) && !self.folder.has(path))
            .map(|(path, text)| (path.into(), text.into()))
            .collect()
    }
}

fn rows(findings: &[Finding], were_run: bool) -> Vec<Row> {
    let row = |Finding { solution, verdict, .. }: &Finding| Row {
        day: solution.day,
        language: solution.language().name,
        source: solution.source().to_owned(),
        verdict: were_run.then(|| verdict.clone()),
    };
    findings.iter().map(row).sorted_by_key(|row| (row.day, row.language)).collect()
}
