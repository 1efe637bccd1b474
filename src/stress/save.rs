//! Keeping a case as a test.

use std::path::PathBuf;

use super::report::Found;
use crate::solver::id::{Part, PuzzleId};
use crate::store::answers::{Answers, Settings};
use crate::store::name::Name;
use crate::store::root::Root;
use crate::store::{Result, private};

pub struct Saved {
    pub name: Name,
    pub path: PathBuf,
}

/// Stores the case and its right answer under the first `caseN` that is free or already holds it.
pub fn save(
    root: &Root,
    (puzzle, part): (PuzzleId, Part),
    Found { text, failure, .. }: &Found,
    params: &Settings,
) -> Result<Saved> {
    Answers::edit(&root.answers_path(puzzle), |answers| {
        let fits = |name: &Name| {
            let table = answers.table(name.as_str());
            let is_ours = table.is_some_and(|table| {
                table.sha256 == Some(text.digest()) && table.params == *params
            });
            match root.input(puzzle, name) {
                Ok(None) => table.is_none() || is_ours,
                stored => is_ours && stored.is_ok_and(|stored| stored.as_ref() == Some(text)),
            }
        };
        let name = (1..).map(Name::case).find(fits).expect("there are more names than files");
        let path = root.input_path(puzzle, &name);
        private::write(&path, text.as_str().as_bytes())?;
        answers.bind(name.as_str(), &text.digest(), params)?;
        answers.set_answer(name.as_str(), part, &failure.right)?;
        Ok(Saved { name, path })
    })
}
