//! The list of a program's puzzles.

use std::panic::Location;
use std::sync::OnceLock;

use itertools::Itertools;

use super::builder::Solution;
use super::entry::Entry;
use super::id::{Day, NoSuchDay, Part, PuzzleId};
use super::outline::Outline;

/// Files compiled into the binary: the path from the root, and the text.
pub type BuiltIn = &'static [(&'static str, &'static str)];

/// What is wrong with a registry.
#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("{0} is registered twice, in {1} and in {2}")]
    Twice(PuzzleId, &'static Location<'static>, &'static Location<'static>),
    #[error("{0} is registered, but {1}")]
    NoSuchDay(PuzzleId, NoSuchDay),
    #[error("{0} is registered, but names are lower-case words")]
    Name(PuzzleId),
    #[error("{0} has two solvers called `{2}` for {1}")]
    VariantTwice(PuzzleId, Part, &'static str),
}

/// The puzzles that a program can solve.
///
/// ```
/// use advent_runner::{Registry, Result, Solver};
///
/// fn parse(input: &str) -> Result<&str> {
///     Ok(input)
/// }
/// let registry = Registry::new(2025).with(Solver::new(2025, 1, parse).part1(str::len));
/// ```
#[must_use]
pub struct Registry {
    pub(crate) default_year: u16,
    pub(crate) built_in: BuiltIn,
    /// Whether these are the solvers that come with `advent`, and so not the user's own.
    pub(crate) is_bundled: bool,
    #[expect(clippy::vec_box, reason = "every start makes this list, and pointers move cheaply")]
    entries: Vec<Box<Entry>>,
    years: Vec<Year>,
}

/// A bundled year. Its days are registered when one is first asked for, as a worker needs few.
struct Year {
    number: u16,
    register: fn(&mut Registry),
    days: OnceLock<Registry>,
}

impl Year {
    fn days(&self) -> &Registry {
        self.days.get_or_init(|| {
            let mut days = Registry::new(self.number);
            (self.register)(&mut days);
            days.validate().unwrap_or_else(|mistake| panic!("{mistake}"));
            days.bundled()
        })
    }
}

impl Registry {
    /// An empty registry in which a bare `day12` is a day of `default_year`.
    pub fn new(default_year: u16) -> Self {
        Self {
            default_year,
            built_in: &[],
            is_bundled: false,
            entries: Vec::new(),
            years: Vec::new(),
        }
    }

    /// Adds a puzzle.
    #[inline]
    pub fn add(&mut self, solution: impl Solution) {
        self.insert(solution.into_entry());
    }

    /// This registry with one more puzzle.
    #[inline]
    pub fn with(mut self, solution: impl Solution) -> Self {
        self.add(solution);
        self
    }

    fn insert(&mut self, entry: Box<Entry>) {
        let position = self.entries.partition_point(|other| other.outline.id <= entry.outline.id);
        self.entries.insert(position, entry);
    }

    /// Compiles examples and their answers into the program, for use where the root lacks them.
    /// Each entry is a path such as `inputs/2025/day01.example.txt` or `answers/2025/day01.toml`,
    /// and that file's text.
    pub fn built_in(mut self, files: &'static [(&'static str, &'static str)]) -> Self {
        self.built_in = files;
        self
    }

    /// Adds a bundled year, after those before it.
    #[doc(hidden)]
    pub fn add_year(&mut self, number: u16, register: fn(&mut Self)) {
        self.years.push(Year { number, register, days: OnceLock::new() });
    }

    /// Marks these as the solvers that come with `advent`, which are the reference for a user's own.
    #[doc(hidden)]
    pub fn bundled(mut self) -> Self {
        self.entries.iter_mut().for_each(|entry| entry.outline.is_bundled = true);
        Self { is_bundled: true, ..self }
    }

    /// The built-in samples that a day's fast form leaves to its plain one.
    #[doc(hidden)]
    pub fn declined_samples(&self) -> Vec<&'static str> {
        let is_declined = |(path, text): &&(&str, &'static str)| {
            let mut own =
                self.entries().filter(|it| *path == format!("inputs/{}.sample.txt", it.outline.id));
            own.any(|entry| entry.fast_declines(text))
        };
        self.built_in.iter().filter(is_declined).map(|file| file.0).collect()
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        let days = self.years.iter().flat_map(|year| &year.days().entries);
        days.chain(&self.entries).map(Box::as_ref)
    }

    pub(crate) fn outlines(&self) -> impl Iterator<Item = &Outline> {
        self.entries().map(|entry| &entry.outline)
    }

    pub(crate) fn find(&self, id: PuzzleId) -> Option<&Entry> {
        let year = self.years.iter().find(|year| id.day().is_some_and(|it| it.year == year.number));
        let mut entries =
            year.into_iter().flat_map(|year| &year.days().entries).chain(&self.entries);
        entries.find(|entry| entry.outline.id == id).map(Box::as_ref)
    }

    /// Finds the mistakes that the builder's types cannot rule out.
    pub(crate) fn validate(&self) -> Result<(), Mistake> {
        let is_word = |word: &str| {
            word.starts_with(|first: char| first.is_ascii_lowercase())
                && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
        };
        let mut pairs = self.entries.iter().tuple_windows();
        if let Some((a, b)) = pairs.find(|(a, b)| a.outline.id == b.outline.id) {
            return Err(Mistake::Twice(a.outline.id, a.location, b.location));
        }
        for Outline { id, variants, .. } in self.entries.iter().map(|entry| &entry.outline) {
            match *id {
                PuzzleId::Day(Day { year, day }) => {
                    Day::new(year, day).map_err(|why| Mistake::NoSuchDay(*id, why))?;
                }
                PuzzleId::Named { collection, name } if is_word(collection) && is_word(name) => {}
                PuzzleId::Named { .. } => {
                    return Err(Mistake::Name(*id));
                }
            }
            if let Some([twice, _]) = variants.iter().array_combinations().find(|[a, b]| a == b) {
                return Err(Mistake::VariantTwice(*id, twice.part, twice.name));
            }
        }
        Ok(())
    }
}
