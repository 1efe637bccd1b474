//! Asking another program what it can solve. This goes through its command line, which every
//! release keeps.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::backend::error::{Error, Result};
use crate::os::env::command_without_token;
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::{Outline, Variant};
use crate::solver::params::Declaration;
use crate::store;
use crate::toolkit::Scale;

/// What a line of `list --json` says of a puzzle's solvers.
#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub puzzle: String,
    pub parts: Vec<ListedPart>,
    pub params: BTreeMap<String, String>,
    pub generator: bool,
    pub picture: bool,
    promises: bool,
    shrinker: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bundled: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ListedPart {
    pub part: Part,
    pub variants: Vec<String>,
}

impl Listed {
    pub fn of(outline: &Outline) -> Self {
        let part = |part| {
            let own = outline.variants.iter().filter(|variant| variant.part == part);
            ListedPart { part, variants: own.map(|variant| variant.name.to_owned()).collect() }
        };
        Self {
            puzzle: outline.id.to_string(),
            parts: outline.parts().into_iter().map(part).collect(),
            params: outline
                .params
                .iter()
                .map(|it| (it.name.to_owned(), it.default.clone()))
                .collect(),
            generator: outline.generates,
            picture: outline.draws,
            promises: outline.checks_promises,
            shrinker: outline.shrinks,
            bundled: outline.is_bundled,
        }
    }

    fn outline(self) -> Option<Outline> {
        let (collection, name) = self.puzzle.split_once('/')?;
        let variants = self.parts.into_iter().flat_map(|ListedPart { part, variants }| {
            variants.into_iter().map(move |name| Variant::new(part, name.leak()))
        });
        let params = self.params.into_iter().map(|(name, default)| Declaration {
            name: name.leak(),
            default,
            // The worker, which knows the type, refuses a value that does not fit it.
            canonical: |text| Some(text.parse().map_or(text.to_owned(), |n: i128| n.to_string())),
        });
        Some(Outline {
            variants: variants.collect(),
            params: params.collect(),
            generates: self.generator,
            draws: self.picture,
            checks_promises: self.promises,
            shrinks: self.shrinker,
            is_bundled: self.bundled,
            ..Outline::empty(PuzzleId::from_names(collection, name)?)
        })
    }
}

pub fn outlines_of(program: &Path) -> Result<Vec<Outline>> {
    outlines_in(&query(program, "list --json")?).ok_or_else(|| Error::OldLibrary(program.into()))
}

/// `None` if a line lacks a field, as it does where the worker's messages lack some too.
fn outlines_in(output: &str) -> Option<Vec<Outline>> {
    // The program may print lines of its own before it calls the runner.
    let lines = output.lines().filter(|line| line.starts_with(r#"{"puzzle":"#));
    lines.map(|line| serde_json::from_str::<Listed>(line).ok()?.outline()).collect()
}

pub fn generate(program: &Path, puzzle: PuzzleId, seed: u64, scale: Scale) -> Result<String> {
    query(program, &format!("generate {puzzle} --seed {seed} --scale {scale}"))
}

/// Runs the program in an empty root, where it speaks only of the solvers inside it.
fn query(program: &Path, arguments: &str) -> Result<String> {
    let run = || {
        let empty = tempfile::tempdir()?;
        let mut command = command_without_token(program);
        command.args(arguments.split(' ')).args(["--root", "."]).current_dir(&empty).output()
    };
    let output = run().map_err(store::Error::io("run", program))?;
    if !output.status.success() {
        let output = String::from_utf8_lossy(&output.stderr).trim().to_owned();
        return Err(Error::Query { program: program.to_owned(), output });
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_that_lacks_a_field_is_of_a_library_that_is_too_old() {
        let line = |more| {
            format!(
                "hello\n{{\"puzzle\":\"2022/day01\",\"parts\":[],\"params\":{{}},\"generator\":false,\"picture\":false{more}}}"
            )
        };
        assert_eq!(outlines_in(&line(r#","promises":true,"shrinker":false"#)).unwrap().len(), 1);
        assert!(outlines_in(&line("")).is_none());
    }
}
