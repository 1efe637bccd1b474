//! What to try next, after a way has failed.

use std::collections::VecDeque;

use itertools::Itertools;

use super::commands::importing_from;
use super::folder::{Folder, join};
use super::samples::Samples;
use super::solution::Solution;
use super::trouble::Trouble;
use super::wiring::{self, Wiring};
use crate::backend::programs::{Pattern, Recipe};

const MAX_EXAMPLE_FILES: usize = 4;

pub struct Repair<'a> {
    pub folder: &'a Folder,
    pub solution: &'a Solution<'a>,
    pub guesses: &'a [Wiring],
    /// The one that has failed.
    pub way: &'a Recipe,
}

impl Repair<'_> {
    /// Adds the ways that `trouble` suggests, in front if they are likely, and drops those that it
    /// rules out.
    pub fn follow(
        &self,
        trouble: &Trouble,
        reads_input: bool,
        samples: &mut Samples,
        ways: &mut VecDeque<Recipe>,
    ) {
        let way = self.way;
        let flipped = Recipe { drops_final_newline: !way.drops_final_newline, ..way.clone() };
        let (now, later) = match trouble {
            Trouble::File(path) => {
                let meant = self.meanings(path).into_iter().take(2);
                (meant.map(|it| it.onto(way, self.solution)).collect(), self.rewired())
            }
            Trouble::Example(path) => {
                (Vec::from_iter(self.with_example(path, samples)), self.rewired())
            }
            Trouble::Stderr => (vec![Recipe { reads_stderr: true, ..way.clone() }], Vec::new()),
            Trouble::Module(name) => match self.with_module(name) {
                Some(way) => (vec![way], Vec::new()),
                None => return ways.retain(|other| other.run[0] != way.run[0]),
            },
            Trouble::Build(_) => return ways.retain(|other| other.build != way.build),
            Trouble::Timeout(_) if reads_input => return,
            _ if reads_input => (vec![flipped], Vec::new()),
            Trouble::Deaf | Trouble::Timeout(_) => (self.rewired(), Vec::new()),
            Trouble::Crash(_) | Trouble::Unsolved => (vec![flipped], self.rewired()),
            Trouble::Silent => (Vec::new(), self.rewired()),
            _ => return,
        };
        now.into_iter().rev().for_each(|way| ways.push_front(way));
        ways.extend(later);
    }

    /// The way with each other guess at its input.
    fn rewired(&self) -> Vec<Recipe> {
        let from_root = |it: &Wiring| Wiring { folder: String::new(), ..it.clone() };
        let all = self.guesses.iter().flat_map(|it| [it.clone(), from_root(it)]);
        let unwired = Recipe { input_file: None, folder: None, ..self.way.clone() };
        all.map(|it| it.onto(self.way, self.solution)).chain([unwired]).collect()
    }

    /// What a path in the program's complaint may mean.
    fn meanings(&self, path: &str) -> Vec<Wiring> {
        let Some(inside) = path.strip_prefix("{root}/") else {
            return wiring::meanings(path, self.folder, self.solution);
        };
        let place = self.way.folder.as_ref().map(|it| self.solution.entries(self.way)[0].path(it));
        let folder = place.unwrap_or_default().iter().map(|name| name.to_string_lossy()).join("/");
        Vec::from_iter(join("", inside).map(|file| Wiring { file, folder, is_likely: true }))
    }

    /// The way that starts where the project has this example, or else is given the day's.
    fn with_example(&self, path: &str, samples: &mut Samples) -> Option<Recipe> {
        let Wiring { file, folder, .. } = self.meanings(path).into_iter().next()?;
        let pattern = |path: &str| Pattern(self.solution.general_path(path));
        let mut way =
            Recipe { folder: (!folder.is_empty()).then(|| pattern(&folder)), ..self.way.clone() };
        if self.folder.has(&file) {
            return Some(way);
        }
        let is_new = !way.example_files.contains(&pattern(&file));
        way.example_files.push(pattern(&file));
        (is_new && way.example_files.len() <= MAX_EXAMPLE_FILES && samples.find_examples())
            .then_some(way)
    }

    /// The way that finds the project's own module of this name.
    fn with_module(&self, name: &str) -> Option<Recipe> {
        let variable =
            importing_from(self.folder.folder_of_module(name)?, self.folder, self.solution)?;
        let others = self.way.env.iter().filter(|it| it.0 != variable.0).cloned().collect_vec();
        Some(Recipe { env: [others, vec![variable]].concat(), ..self.way.clone() })
    }
}
