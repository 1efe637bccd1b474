//! Lists the public inputs and the answers files, so that an installed program has them built in.
//!
//! Downloading an input, recording an answer or editing a day must not rebuild the library. So this
//! runs again only when a year's list or a public input changes, and copies the answers as they are then.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_PUZZLES").is_none() {
        return Ok(());
    }
    for list in files("src/puzzles")?.iter().filter(|path| path.ends_with("/mod.rs")) {
        println!("cargo::rerun-if-changed={list}");
    }
    let mut list = String::from("&[\n");
    for path in files("inputs")?.into_iter().filter(|path| is_public_input(path)) {
        println!("cargo::rerun-if-changed={path}");
        list += &format!(
            "({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        );
    }
    for path in files("answers")?.into_iter().filter(|path| path.ends_with(".toml")) {
        list += &format!("({path:?}, {:?}),\n", String::from_utf8_lossy(&fs::read(&path)?));
    }
    fs::write(
        PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("built_in.rs"),
        list + "]",
    )
}

/// The same rule as in `.gitignore` and in the manifest's `include`.
fn is_public_input(path: &str) -> bool {
    path.ends_with(".sample.txt") || (path.contains(".example") && path.ends_with(".txt"))
}

/// The files in the subfolders of `top`, as `top/folder/file`.
fn files(top: &str) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for folder in names(top)?.into_iter().filter(|folder| Path::new(folder).is_dir()) {
        paths.extend(names(&folder)?);
    }
    paths.sort();
    Ok(paths)
}

fn names(folder: &str) -> io::Result<Vec<String>> {
    let names =
        fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| !name.starts_with('.')).map(|name| format!("{folder}/{name}")).collect())
}
