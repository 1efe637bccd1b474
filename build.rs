//! Lists the public inputs and the answers files, so that an installed program has them built in.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_PUZZLES").is_none() {
        return Ok(());
    }
    let mut paths = files("inputs")?;
    paths.retain(|path| is_public_input(path));
    paths.extend(files("answers")?.into_iter().filter(|path| path.ends_with(".toml")));
    paths.sort();

    let entry = |path: &String| {
        format!(
            "({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )
    };
    let list = format!("&[\n{}]", paths.iter().map(entry).collect::<String>());
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("built_in.rs"), list)
}

/// The same rule as in `.gitignore` and in the manifest's `include`.
fn is_public_input(path: &str) -> bool {
    path.ends_with(".sample.txt") || (path.contains(".example") && path.ends_with(".txt"))
}

/// The files in the subfolders of `top`, as `top/folder/file`.
fn files(top: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={top}");
    let mut paths = Vec::new();
    for folder in names(top)?.into_iter().filter(|folder| Path::new(folder).is_dir()) {
        paths.extend(names(&folder)?);
    }
    Ok(paths)
}

fn names(folder: &str) -> io::Result<Vec<String>> {
    let names =
        fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| !name.starts_with('.')).map(|name| format!("{folder}/{name}")).collect())
}
