//! Asking another program what it can solve. This goes through its command line, which every
//! release keeps.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::backend::error::{Error, Result};
use crate::os::env::command_without_token;
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::{Outline, Variant};
use crate::solver::params::Declaration;
use crate::store;
use crate::toolkit::Scale;

/// A line of `list --json`.
#[derive(Deserialize)]
struct Listed {
    puzzle: String,
    parts: Vec<ListedPart>,
    params: BTreeMap<String, String>,
    generator: bool,
    picture: bool,
    #[serde(default)]
    promises: bool,
    #[serde(default)]
    shrinker: bool,
    #[serde(default)]
    bundled: bool,
}

#[derive(Deserialize)]
struct ListedPart {
    part: Part,
    variants: Vec<String>,
}

pub fn outlines_of(program: &Path) -> Result<Vec<Outline>> {
    let outline = |line: &str| {
        // The program may print lines of its own before it calls the runner.
        let listed: Listed = serde_json::from_str(line).ok()?;
        let (collection, name) = listed.puzzle.split_once('/')?;
        let variants = listed.parts.into_iter().flat_map(|ListedPart { part, variants }| {
            variants.into_iter().map(move |name| Variant::new(part, name.leak()))
        });
        let params = listed.params.into_iter().map(|(name, default)| Declaration {
            name: name.leak(),
            default,
            // The worker, which knows the type, refuses a value that does not fit it.
            canonical: |text| Some(text.parse().map_or(text.to_owned(), |n: i128| n.to_string())),
        });
        Some(Outline {
            variants: variants.collect(),
            params: params.collect(),
            is_bundled: listed.bundled,
            generates: listed.generator,
            draws: listed.picture,
            checks_promises: listed.promises,
            shrinks: listed.shrinker,
            ..Outline::empty(PuzzleId::from_names(collection, name)?)
        })
    };
    Ok(query(program, "list --json")?.lines().filter_map(outline).collect())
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
