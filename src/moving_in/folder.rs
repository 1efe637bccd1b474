//! The files of a folder of solutions, and which day each file of code is of.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use itertools::Itertools;
use regex_lite::Regex;

use super::languages::{LANGUAGES, Language};
use super::naming::{self, Reading};
use crate::backend::programs::{Found, Pattern, is_copy};
use crate::store::{self, files};

/// A path with one of these words is not of a solution.
const OTHER_WORDS: [&str; 12] = [
    "test",
    "tests",
    "spec",
    "specs",
    "template",
    "templates",
    "bench",
    "benches",
    "benchmark",
    "obj",
    "dist",
    "vendor",
];
const READS_ARGUMENTS: &str = r"argv|ARGV|argparse|fileinput|[oO]s\.Args|flag\.|env::args|clap|\bargs\b[.\[]|\.args\b|@click|typer|OptionParser";
const MAX_CODE_BYTES: u64 = 4 << 20;

pub struct Folder {
    pub root: PathBuf,
    /// Every file, by its path from the root with `/` between the names.
    pub paths: Vec<String>,
    pub code: Vec<Code>,
}

pub struct Code {
    pub path: String,
    pub language: &'static Language,
    pub text: String,
    pub has_main: bool,
    pub reads_arguments: bool,
    pub naming: Option<Naming>,
}

/// How a file's path names its day.
#[derive(Clone)]
pub struct Naming {
    pub found: Found,
    /// The pattern that most other files share, and the same without `*`.
    pub pattern: Pattern,
    pub exact: Pattern,
    /// How well the other files bear that out.
    pub support: usize,
}

/// An expression of this program's own, compiled once.
pub fn regex(expression: &'static str) -> Regex {
    static KNOWN: Mutex<Vec<(&str, Regex)>> = Mutex::new(Vec::new());
    let mut known = KNOWN.lock().expect("compiling does not panic");
    match known.iter().find(|(text, _)| *text == expression) {
        Some((_, regex)) => regex.clone(),
        None => {
            known.push_mut((expression, Regex::new(expression).expect("it is valid"))).1.clone()
        }
    }
}

/// The folder that holds `path`, which is empty for the root.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The folders above `path`, the nearest first and the root last.
pub fn above(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(parent(path)), |it| (!it.is_empty()).then(|| parent(it)))
}

pub fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    name(path).rsplit_once('.').map_or(name(path), |(stem, _)| stem)
}

/// Where `path` leads from `folder`, unless that is out of the root.
pub fn join(folder: &str, path: &str) -> Option<String> {
    let mut names = Vec::new();
    for name in folder.split('/').chain(path.split(['/', '\\'])) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()?),
            _ => names.push(name),
        }
    }
    Some(names.join("/"))
}

impl Folder {
    pub fn read(root: &Path) -> store::Result<Self> {
        let root = std::path::absolute(root).map_err(store::Error::io("find", root))?;
        let paths = files::walk(&root, &[])
            .into_iter()
            .map(|path| path.iter().map(|it| it.to_string_lossy()).join("/"));
        let paths = paths.filter(|path| !path.contains(['{', '*'])).collect_vec();
        let code = |path: &String| {
            let is_launcher = |it: &Language| it.launcher.is_some_and(|it| it.0 == name(path));
            let is_other = naming::words(path).any(|word| OTHER_WORDS.contains(&&*word))
                || path.split('/').any(is_copy)
                || name(path) == "build.rs"
                || LANGUAGES.iter().any(is_launcher);
            let language = Language::of(path).filter(|_| !is_other)?;
            root.join(path)
                .metadata()
                .ok()
                .filter(|it| it.is_file() && it.len() <= MAX_CODE_BYTES)?;
            let mut text =
                String::from_utf8_lossy(&files::read(&root.join(path)).ok()??).replace('\r', "");
            text.truncate(text.find("#[cfg(test)]\nmod").unwrap_or(text.len()));
            let has_main = regex(language.main).is_match(&text);
            let reads_arguments = regex(READS_ARGUMENTS).is_match(&text);
            Some(Code {
                path: path.clone(),
                language,
                text,
                has_main,
                reads_arguments,
                naming: None,
            })
        };
        let mut code = paths.iter().filter_map(code).collect_vec();
        name_days(&mut code);
        Ok(Self { root, paths, code })
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    pub fn text(&self, path: &str) -> Option<String> {
        files::read_text(&self.root.join(path)).ok()?
    }

    pub fn code_in(&self, language: &Language) -> impl Iterator<Item = &Code> + Clone {
        self.code.iter().filter(move |code| code.language == language)
    }

    pub fn has_days(&self, language: Option<&str>) -> bool {
        self.code
            .iter()
            .any(|it| it.naming.is_some() && language.is_none_or(|name| name == it.language.name))
    }

    /// Whether it holds anything but text, which may be code that no day was found in.
    pub fn may_hold_code(&self) -> bool {
        let is_text = |ending: &str| ["", "md", "txt", "toml", "in", "lock"].contains(&ending);
        let ending = |path: &str| {
            Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
        };
        self.paths.iter().any(|path| !is_text(&ending(path)) && !name(path).starts_with('.'))
    }

    /// Where the launchers go. A program of that name may lie in the root.
    pub fn launchers(&self) -> &'static str {
        if self.root.join("advent").is_file() { "advent-launchers" } else { "advent" }
    }

    /// The folder from which `module` can be imported, the shallowest if there are several.
    pub fn folder_of_module(&self, module: &str) -> Option<&str> {
        let places = self.code.iter().flat_map(|code| above(&code.path).chain([&*code.path]));
        let folders = places.filter(|place| !place.is_empty() && stem(place) == module).map(parent);
        let is_package =
            |folder: &&str| !folder.is_empty() && self.has(&format!("{folder}/__init__.py"));
        folders
            .filter(|it| !is_package(it))
            .min_by_key(|it| !self.has(&format!("{it}/{module}.py")) as usize * 1000 + it.len())
    }
}

/// Gives each file the reading of its path that fits the most other days and parts.
fn name_days(code: &mut [Code]) {
    let of_file = |code: &Code| {
        let with =
            |reading: Reading| reading.patterns().into_iter().map(move |it| (it, reading.clone()));
        naming::readings(&code.path).into_iter().flat_map(with).collect_vec()
    };
    let readings = code.iter().map(of_file).collect_vec();
    let mut fitted: HashMap<&str, HashSet<Found>> = HashMap::new();
    for (pattern, reading) in readings.iter().flatten() {
        fitted.entry(pattern).or_default().insert(reading.found);
    }
    // Any file fits a `*`, so each one halves what the others prove.
    let support =
        |pattern: &str| ((fitted[pattern].len() - 1) * 16) >> pattern.matches('*').count();
    for (code, readings) in code.iter_mut().zip(&readings) {
        let is_likely = |(pattern, reading): &&(String, Reading)| {
            reading.is_marked || fitted[&**pattern].len() >= 3
        };
        let best = readings.iter().filter(is_likely).max_by_key(|(pattern, reading)| {
            let is_plain = !pattern.contains('*');
            (
                support(pattern),
                is_plain,
                pattern.matches('{').count(),
                reading.found.part.is_some(),
                pattern.contains("{dd}"),
            )
        });
        code.naming = best.map(|(pattern, reading)| Naming {
            found: reading.found,
            support: support(pattern),
            pattern: Pattern(pattern.clone()),
            exact: Pattern(reading.pattern.clone()),
        });
    }
}
