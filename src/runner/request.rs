//! What a command asks to have run: puzzles, inputs, variants and parameters.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::error::{Error, Result};
use super::expectation::{resolve, takes};
use super::inputs::{Input, Inputs};
use super::selection::{Selection, nearest};
use crate::backend::Limits;
use crate::site::History;
use crate::solver::id::{Day, Part, PuzzleId};
use crate::solver::outline::{DEFAULT_VARIANT, Outline, Variant};
use crate::store::answers::Settings;
use crate::store::name::Name;

/// One puzzle may run for as long as the user will wait, but must not hold up a run of several.
const BATCH_TIMEOUT: Duration = Duration::from_secs(60);
/// A guessed example may be no input at all, or need other parameters, and never finish.
const GUESS_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub enum InputChoice {
    /// Your own, else a download, else an example, else the sample.
    Best,
    Examples,
    /// The examples and then your own.
    ExamplesFirst,
    /// The examples, your own, and then every other one in the root.
    Everything,
    /// Each one in the root, without a download.
    Stored,
    Named(Name),
    Given(Input),
}

#[derive(Clone, Debug)]
pub enum Variants {
    Default,
    Named(String),
    Every,
}

#[derive(Clone)]
pub struct Request {
    pub puzzles: Vec<Outline>,
    pub is_single: bool,
    pub part: Option<Part>,
    pub inputs: InputChoice,
    pub variants: Variants,
    pub overrides: Settings,
    pub limits: Limits,
    pub time_for_guesses: Option<Duration>,
    pub may_download: bool,
}

impl Request {
    /// `timeout` is the user's choice, where zero is no limit.
    pub fn new(
        selection: &Selection,
        known: Vec<Outline>,
        timeout: Option<Duration>,
        memory_mib: u64,
    ) -> Result<Self> {
        let is_single = selection.single().is_some();
        let limit = |default: Option<Duration>| timeout.or(default).filter(|time| !time.is_zero());
        Ok(Self {
            puzzles: selection.among(known)?,
            is_single,
            part: selection.part,
            inputs: InputChoice::Best,
            variants: Variants::Default,
            overrides: Settings::new(),
            limits: Limits { time: limit((!is_single).then_some(BATCH_TIMEOUT)), memory_mib },
            time_for_guesses: limit(Some(GUESS_TIMEOUT)),
            may_download: true,
        })
    }

    /// Takes `--input`: a name, a path or `-`.
    pub fn choose_input(&mut self, inputs: &Inputs, choice: &Path) -> Result<()> {
        let names = || {
            self.puzzles
                .iter()
                .flat_map(|outline| inputs.names(outline.id, true).unwrap_or_default())
        };
        let is_known = |name: &Name| *name == inputs.site.account || names().contains(name);
        if let Some(name) = choice.to_str().and_then(|text| text.parse().ok()).filter(is_known) {
            self.inputs = InputChoice::Named(name);
            return Ok(());
        }
        let is_stdin = choice == Path::new("-");
        let input = match &self.puzzles[..] {
            [_] if is_stdin => Some(Input::from_stdin()?),
            [outline] => inputs.at_path(outline.id, choice)?,
            _ if is_stdin || choice.is_file() => return Err(Error::InputForSeveral),
            _ => None,
        };
        self.inputs = InputChoice::Given(input.ok_or_else(|| Error::NoSuchInput {
            meant: nearest(&choice.to_string_lossy(), names().map(|name| name.to_string())),
            choice: choice.to_owned(),
        })?);
        Ok(())
    }

    /// Takes `--variant`. Returns the puzzles that lack it, which are left out.
    pub fn choose_variant(&mut self, name: &str) -> Result<Vec<PuzzleId>> {
        if name == DEFAULT_VARIANT {
            self.variants = Variants::Default;
            return Ok(Vec::new());
        }
        let names = |outline: &Outline| {
            let wanted = outline
                .variants
                .iter()
                .filter(|variant| self.part.is_none_or(|part| part == variant.part));
            wanted.map(|variant| variant.name).collect_vec()
        };
        let (with, without): (Vec<_>, Vec<_>) = self.puzzles.iter().cloned().partition(|outline| {
            self.parts(outline).into_iter().any(|part| outline.variant(part, name).is_some())
        });
        if with.is_empty() {
            return Err(Error::NoSuchVariant {
                name: name.to_owned(),
                known: without.iter().flat_map(names).unique().collect(),
            });
        }
        (self.puzzles, self.variants) = (with, Variants::Named(name.to_owned()));
        Ok(without.iter().map(|outline| outline.id).collect())
    }

    /// Takes a `--param`, which applies to each puzzle that declares it.
    pub fn set_param(&mut self, name: &str, value: &str) -> Result<()> {
        let setting = Settings::from([(name.to_owned(), value.to_owned())]);
        let judge =
            self.puzzles.iter().find(|outline| takes(outline, name)).or(self.puzzles.first());
        judge.map(|outline| resolve(outline, &setting)).transpose()?;
        self.overrides.extend(setting);
        Ok(())
    }

    pub fn parts(&self, outline: &Outline) -> Vec<Part> {
        outline
            .parts()
            .into_iter()
            .filter(|&part| self.part.is_none_or(|only| only == part))
            .collect()
    }

    pub fn variants_of(&self, outline: &Outline, part: Part) -> Vec<Variant> {
        let mut variants = outline.variants_of(part);
        match &self.variants {
            Variants::Default => variants.truncate(1),
            Variants::Named(name) => variants = Vec::from_iter(outline.variant(part, name)),
            Variants::Every => {}
        }
        variants
    }

    /// The input that a row names when there is none to run.
    pub fn wanted_name<'a>(&'a self, inputs: &'a Inputs) -> &'a Name {
        if let InputChoice::Named(name) = &self.inputs { name } else { &inputs.site.account }
    }

    /// Downloads the puzzle's input, if this request wants it and it is missing.
    pub fn download_if_wanted(&self, inputs: &Inputs, puzzle: PuzzleId) -> Result<()> {
        if let Some(day) = self.day_to_download(inputs, &inputs.site.history(), puzzle)? {
            inputs.download_if_missing(day)?;
        }
        Ok(())
    }

    /// The day to download before `puzzle` can run, if any.
    pub(super) fn day_to_download(
        &self,
        inputs: &Inputs,
        history: &History,
        puzzle: PuzzleId,
    ) -> Result<Option<Day>> {
        let wants_own = match &self.inputs {
            InputChoice::Best | InputChoice::ExamplesFirst | InputChoice::Everything => true,
            InputChoice::Named(name) => *name == inputs.site.account,
            InputChoice::Examples | InputChoice::Given(_) | InputChoice::Stored => false,
        };
        // A day that was started early should not fail a run of the whole calendar.
        let is_due = |day: &Day| self.is_single || inputs.site.clock.is_unlocked(*day);
        let Some(day) = puzzle.day().filter(|day| wants_own && self.may_download && is_due(day))
        else {
            return Ok(None);
        };
        match inputs.site.is_available() {
            Ok(false) => Ok(None),
            _ if inputs.own_by(history, puzzle)?.is_some() => Ok(None),
            available => Ok(available.map(|_| Some(day))?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::selection::Term;

    #[test]
    fn only_a_run_of_several_puzzles_has_a_time_limit_by_default() {
        let id = PuzzleId::Day(Day { year: 2022, day: 1 });
        let limits = |timeout| {
            [Term::Puzzle(id), Term::All].map(|term| {
                let selection = Selection { terms: vec![term], part: None };
                Request::new(&selection, vec![Outline::empty(id)], timeout, 0).unwrap().limits.time
            })
        };
        assert_eq!(limits(None), [None, Some(Duration::from_secs(60))]);
        assert_eq!(limits(Some(Duration::ZERO)), [None, None]);
    }
}
