//! Where a solution may look for its input.

use std::cmp::Reverse;

use itertools::Itertools;

use super::folder::{Folder, above, join, name, parent, regex};
use super::solution::Solution;
use crate::backend::programs::{Pattern, Recipe};
use crate::import;
use crate::solver::id::Part;

const MAX_GUESSES: usize = 8;
const USUAL_NAMES: [&str; 9] = [
    "input.txt",
    "input",
    "day{dd}.txt",
    "day{day}.txt",
    "{dd}.txt",
    "{day}.txt",
    "Day{dd}.txt",
    "Day{day}.txt",
    "day{dd}/input.txt",
];
const USUAL_FOLDERS: [&str; 7] =
    ["data/inputs", "inputs", "input", "data", "resources", "src/main/resources", "input/{year}"];

/// A file that may be the input, and a folder from which the code's path leads to it. Both are
/// paths from the root.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wiring {
    pub file: String,
    pub folder: String,
    /// Whether the code names it, or the project has it.
    pub is_likely: bool,
}

impl Wiring {
    pub fn onto(&self, recipe: &Recipe, solution: &Solution) -> Recipe {
        let pattern =
            |path: &String| (!path.is_empty()).then(|| Pattern(solution.general_path(path)));
        Recipe { input_file: pattern(&self.file), folder: pattern(&self.folder), ..recipe.clone() }
    }
}

pub fn is_example(path: &str) -> bool {
    regex(r"(?i)test|example|sample|demo|small|\bex\d*\b").is_match(path)
}

/// The places that `path`, as the solution's code has it, may mean. The likeliest come first.
pub fn meanings(path: &str, folder: &Folder, solution: &Solution) -> Vec<Wiring> {
    let from = |start: &str| {
        Some(Wiring { file: join(start, path)?, folder: start.to_owned(), is_likely: true })
    };
    let mut all = above(solution.source()).filter_map(from).collect_vec();
    // An IDE starts a program in the folder that it builds into.
    let depth = path.matches("..").count().min(3);
    let built = join(parent(solution.source()), &["bin", "Debug", "net"][..depth].join("/"));
    all.extend(built.filter(|_| depth > 0).and_then(|it| from(&it)));
    all.retain(|it| !it.file.is_empty() && !folder.root.join(&it.file).is_dir());
    all.sort_by_key(|it| (!folder.has(&it.file), !folder.has(parent(&it.file)), it.folder.len()));
    all
}

/// The likeliest first.
pub fn guesses(folder: &Folder, solution: &Solution, year: u16) -> Vec<Wiring> {
    let fill = |pattern: &str| Pattern(pattern.to_owned()).fill(solution.day, Part::One, &[]);
    let is_this_day = |path: &str| import::day_of_input(path.as_ref(), year) == Some(solution.day);
    let literal = regex(r#"["'`]([\w./\\{}$#%:-]+)["'`]|go:embed (\S+)"#);
    let is_path = regex(r"(?i)\.(txt|in|dat|input)$|/(in|input\w*|data)$");
    // A bare word is a path only if there is such a file.
    let is_file = |word: &str| {
        meanings(word, folder, solution).first().is_some_and(|it| folder.has(&it.file))
    };
    let is_name = |word: &str| regex(r"(?i)^(in|input\w*|data)$").is_match(word) && is_file(word);
    let hole = regex(r"[$#]?\{[^}]*\}|%0?2?[dsv]|\$\w+");
    let of_literal = |text: &str| {
        let with = |day: &str| {
            hole.replace_all(text, |it: &regex_lite::Captures| {
                fill(if it[0].to_lowercase().contains("year") { "{year}" } else { day })
            })
            .into_owned()
        };
        let paths = [with("{dd}"), with("{day}")].into_iter().dedup();
        paths.flat_map(|path| meanings(&path, folder, solution)).collect_vec()
    };
    let named = solution.code(folder).into_iter().flat_map(|code| {
        let literals = literal.captures_iter(&code.text).filter_map(|it| it.get(1).or(it.get(2)));
        let paths = literals
            .map(|it| it.as_str())
            .filter(|it| (is_path.is_match(it) && !it.starts_with(".t")) || is_name(it));
        // A path that is compiled in starts at the file that has it, and leads to one place only.
        let here = move |path: &str| {
            Some(Wiring {
                file: join(parent(&code.path), path)?,
                folder: String::new(),
                is_likely: true,
            })
        };
        let is_embedded = code.language.embeds.iter().any(|word| code.text.contains(word));
        paths
            .filter(|it| !is_example(it))
            .flat_map(move |it| here(it).filter(|_| is_embedded).into_iter().chain(of_literal(it)))
            .collect_vec()
    });
    let anywhere = |file: String, is_likely| Wiring { file, folder: String::new(), is_likely };
    let found = folder
        .paths
        .iter()
        .filter(|path| is_this_day(path))
        .map(|path| anywhere(path.clone(), true));
    let places = above(solution.source())
        .cartesian_product(USUAL_FOLDERS)
        .filter_map(|(top, it)| join(top, &fill(it)));
    let places = places.filter(|it| folder.has(it)).chain([parent(solution.source()).to_owned()]);
    let usual =
        places.cartesian_product(USUAL_NAMES).filter_map(|(place, it)| join(&place, &fill(it)));
    // The other days' files show which of the usual names is this user's.
    let shapes = folder.paths.iter().map(|it| shape(it)).counts();
    let usual = usual
        .sorted_by_key(|it| Reverse(shapes.get(&shape(it))))
        .map(|it| anywhere(it.clone(), shapes.contains_key(&shape(&it))));
    let is_code = |it: &Wiring| folder.code.iter().any(|code| code.path == it.file);
    let all = named
        .chain(found)
        .chain(usual)
        .filter(|it| !is_code(it) && !it.file.contains(['{', '$', '%']));
    let is_there = |it: &Wiring| folder.root.join(&it.file).is_file();
    let is_other_day = |it: &Wiring| {
        is_there(it)
            && import::day_of_input(it.file.as_ref(), year).is_some()
            && !is_this_day(&it.file)
    };
    let mut all =
        all.filter(|it| !is_other_day(it) && name(&it.file) != "requirements.txt").collect_vec();
    all.sort_by_key(|it| (!is_there(it), !it.is_likely));
    all.into_iter().unique_by(|it| (it.file.clone(), it.folder.clone())).take(MAX_GUESSES).collect()
}

/// A path without its numbers, but with their lengths.
fn shape(path: &str) -> String {
    path.replace(|c: char| c.is_ascii_digit(), "0")
}
