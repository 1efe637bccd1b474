//! The folder that holds `inputs/` and `answers/`.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::answers::Answers;
use super::error::{Error, Result};
use super::file_names::{input_file, input_name, is_answers_file};
use super::files::{self, Lock};
use super::home::Home;
use super::name::Name;
use super::private;
use super::text::Text;
use crate::os::env::path_variable;
use crate::solver::id::PuzzleId;

/// The file that describes programs in other languages. A folder that holds it is a root.
pub const CONFIG_FILE: &str = "advent.toml";

#[derive(Clone, Debug)]
pub struct Root(PathBuf);

impl Root {
    pub fn find(chosen: Option<&Path>, home: impl FnOnce() -> Result<Home>) -> Result<Self> {
        let named = chosen.map(|path| (path.to_owned(), "--root"));
        if let Some((path, setting)) =
            named.or(path_variable("AOC_ROOT").map(|path| (path, "AOC_ROOT")))
        {
            let is_folder = path.is_dir();
            return if is_folder {
                Ok(Self(path))
            } else {
                Err(Error::NotAFolder { setting, path })
            };
        }
        let here = std::env::current_dir().unwrap_or_default();
        let is_root = |folder: &&Path| {
            (folder.join("inputs").is_dir() && folder.join("answers").is_dir())
                || folder.join(CONFIG_FILE).is_file()
        };
        match here.ancestors().find(is_root) {
            // Relative paths keep messages short.
            Some(folder) if folder == here => Ok(Self(PathBuf::new())),
            Some(folder) => Ok(Self(folder.to_owned())),
            None => Ok(Self(home()?.root())),
        }
    }

    pub fn folder(&self) -> &Path {
        if self.0.as_os_str().is_empty() { Path::new(".") } else { &self.0 }
    }

    pub fn inputs_folder(&self, puzzle: PuzzleId) -> PathBuf {
        self.0.join("inputs").join(puzzle.collection())
    }

    pub fn input_path(&self, puzzle: PuzzleId, name: &Name) -> PathBuf {
        let holds_it = |file: &str| input_name(puzzle, file).as_ref() == Some(name);
        find_file(&self.inputs_folder(puzzle), &input_file(puzzle, name), holds_it)
    }

    fn answers_folder(&self, puzzle: PuzzleId) -> PathBuf {
        self.0.join("answers").join(puzzle.collection())
    }

    pub fn answers_path(&self, puzzle: PuzzleId) -> PathBuf {
        let folder = self.answers_folder(puzzle);
        find_file(&folder, &(puzzle.name() + ".toml"), |file| is_answers_file(puzzle, file))
    }

    /// Each file that is not read because another claims the same name, with that other.
    pub fn ignored_files(&self, puzzles: &[PuzzleId]) -> Vec<(PathBuf, PathBuf)> {
        let mut ignored = Vec::new();
        for puzzles in puzzles.chunk_by(|a, b| a.collection() == b.collection()) {
            let (inputs, answers) =
                (self.inputs_folder(puzzles[0]), self.answers_folder(puzzles[0]));
            let [input_files, answers_files] =
                [&inputs, &answers].map(|folder| files::names_in(folder).unwrap_or_default());
            for &puzzle in puzzles {
                let claims =
                    input_files.iter().filter_map(|file| Some((input_name(puzzle, file)?, file)));
                let claims = claims.collect_vec();
                for (name, file) in &claims {
                    if claims.iter().any(|(other, rival)| other == name && rival != file) {
                        ignored.push((inputs.join(file), self.input_path(puzzle, name)));
                    }
                }
                let claims = answers_files.iter().filter(|file| is_answers_file(puzzle, file));
                if let rivals @ [_, _, ..] = &claims.collect_vec()[..] {
                    ignored.extend(
                        rivals.iter().map(|file| (answers.join(file), self.answers_path(puzzle))),
                    );
                }
            }
        }
        ignored.retain(|(path, used)| path != used && has_content(path));
        ignored
    }

    /// A file that is meant as the user's input, but lies a folder too high or too deep.
    pub fn misplaced_input(&self, puzzle: PuzzleId) -> Option<PathBuf> {
        let named = |folder: PathBuf| {
            let names = files::names_in(&folder).unwrap_or_default().into_iter();
            let names = names.filter(move |file| input_name(puzzle, file) == Some(Name::mine()));
            names.map(move |file| folder.join(file))
        };
        let inside = |path: PathBuf| if path.is_dir() { path.join("input.txt") } else { path };
        let places = named(self.0.join("inputs"))
            .chain(named(self.inputs_folder(puzzle)).filter(|path| path.is_dir()));
        places.map(inside).find(has_content)
    }

    /// A path in the folder of things that git ignores.
    pub fn private_path(&self, inside: &str) -> PathBuf {
        self.0.join(private::FOLDER).join(inside)
    }

    pub fn baseline_path(&self, name: &Name) -> PathBuf {
        self.private_path("baselines").join(format!("{name}.json"))
    }

    pub fn answers(&self, puzzle: PuzzleId) -> Result<Answers> {
        Answers::read(&self.answers_path(puzzle))
    }

    /// The named input, or `None` if its file is absent or blank.
    pub fn input(&self, puzzle: PuzzleId, name: &Name) -> Result<Option<Text>> {
        let path = self.input_path(puzzle, name);
        files::read(&path)?.map_or(Ok(None), |bytes| Text::read(bytes, &path))
    }

    /// The names of the puzzle's inputs, examples first.
    pub fn input_names(&self, puzzle: PuzzleId) -> Result<Vec<Name>> {
        let folder = self.inputs_folder(puzzle);
        let named = |file: String| Some((input_name(puzzle, &file)?, folder.join(file)));
        let found = files::names_in(&folder)?.into_iter().filter_map(named);
        let found = found.filter(|(_, path)| !path.is_dir() || path.extension().is_some());
        Ok(found.map(|(name, _)| name).sorted_by_cached_key(Name::order).dedup().collect())
    }

    pub fn lock_inputs(&self, puzzle: PuzzleId) -> Result<Lock> {
        files::lock(&self.inputs_folder(puzzle).join(input_file(puzzle, &Name::mine())))
    }

    /// Stores an input. Other text under that name moves to `NAME-<digest prefix>`, which is
    /// returned, and its answers stay with it.
    pub fn store_input(
        &self,
        _: &Lock,
        puzzle: PuzzleId,
        name: &Name,
        bytes: &[u8],
    ) -> Result<Option<Name>> {
        let path = self.input_path(puzzle, name);
        let digest = |bytes: &[u8]| {
            Text::read(bytes.to_vec(), &path).ok().flatten().map(|text| text.digest())
        };
        let mut kept = None;
        if let Some(old) = files::read(&path)?.filter(|old| !old.trim_ascii().is_empty()) {
            let old_digest = digest(&old);
            if old_digest != digest(bytes) {
                let first =
                    name.with_suffix(old_digest.as_ref().map_or("unreadable", |d| d.prefix()));
                let aside = self.place_for(puzzle, first, &old)?;
                private::write(&self.input_path(puzzle, &aside), &old)?;
                if let Some(old_digest) = old_digest {
                    let answers = self.answers_path(puzzle);
                    Answers::edit(&answers, |answers| answers.set_aside(name, &old_digest))?;
                }
                kept = Some(aside);
            }
        }
        private::write(&path, bytes)?;
        Ok(kept)
    }

    /// `name`, lengthened until its file is absent or already holds `bytes`.
    fn place_for(&self, puzzle: PuzzleId, mut name: Name, bytes: &[u8]) -> Result<Name> {
        while files::read(&self.input_path(puzzle, &name))?.is_some_and(|taken| taken != bytes) {
            name = name.with_suffix("2");
        }
        Ok(name)
    }
}

/// The file of the `usual` name, unless that is missing or empty and another one `holds_it`.
fn find_file(folder: &Path, usual: &str, holds_it: impl Fn(&str) -> bool) -> PathBuf {
    let others = std::iter::once_with(|| files::names_in(folder).unwrap_or_default()).flatten();
    let candidates = [usual.to_owned()].into_iter().chain(others.filter(|file| holds_it(file)));
    candidates.map(|file| folder.join(file)).find(has_content).unwrap_or_else(|| folder.join(usual))
}

fn has_content(path: &impl AsRef<Path>) -> bool {
    path.as_ref().metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
