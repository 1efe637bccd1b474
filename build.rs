//! Lists what an installed program has built in: the public inputs and the answers files, and the
//! library's own source, which `init` copies into a new crate.
//!
//! Downloading an input, recording an answer or editing a day must not rebuild the library. So of the
//! days only a year's list and the public inputs are watched, and the answers are copied as they are then.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut source = ["Cargo.toml", "Cargo.lock", "LICENSE", "build.rs"].map(String::from).to_vec();
    source
        .extend(names("src")?.into_iter().filter(|it| it != "src/puzzles" && it != "src/main.rs"));
    source.iter().for_each(|path| watch(path));
    write_list("source.rs", files(source)?.into_iter().map(included).collect())?;

    if env::var_os("CARGO_FEATURE_PUZZLES").is_none() || !Path::new("src/puzzles").exists() {
        return Ok(());
    }
    files(names("src/puzzles")?)?
        .iter()
        .filter(|it| it.ends_with("/mod.rs"))
        .for_each(|it| watch(it));
    let mut list = Vec::new();
    for path in files(names("inputs")?)?.into_iter().filter(|path| is_public_input(path)) {
        watch(&path);
        list.push(included(path));
    }
    for path in files(names("answers")?)?.into_iter().filter(|path| path.ends_with(".toml")) {
        let text = format!("{:?}", String::from_utf8_lossy(&fs::read(&path)?));
        list.push((path, text));
    }
    link_at_a_fixed_address();
    write_list("built_in.rs", list)
}

/// A program that may lie anywhere has 47,000 addresses to fix at each start, and again in its worker.
fn link_at_a_fixed_address() {
    let has = |name, part| env::var(name).is_ok_and(|value| value.contains(part));
    if has("TARGET", "-linux-gnu") && !has("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

fn watch(path: &str) {
    println!("cargo::rerun-if-changed={path}");
}

/// A file's path, and an expression for its text.
type File = (String, String);

fn included(path: String) -> File {
    let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))");
    (path, text)
}

/// The paths are slices of one string. Each beside its text, a search would load megabytes.
fn write_list(name: &str, files: Vec<File>) -> io::Result<()> {
    let (mut paths, mut entries) = (String::new(), String::new());
    for (path, text) in files {
        let (start, length) = (paths.len(), path.len());
        entries += &format!("(PATHS.split_at({start}).1.split_at({length}).0, {text}),\n");
        paths += &path;
    }
    let list = format!("const {{ const PATHS: &str = {paths:?}; &[\n{entries}] }}");
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join(name), list)
}

/// The same rule as in `.gitignore` and in the manifest's `include`.
fn is_public_input(path: &str) -> bool {
    let is_public =
        path.ends_with(".sample.txt") || (path.contains(".example") && path.ends_with(".txt"));
    is_public && path.matches('/').count() == 2
}

/// The files among `paths` and below them, in order.
fn files(mut paths: Vec<String>) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        if Path::new(&path).is_dir() { paths.extend(names(&path)?) } else { found.push(path) }
    }
    found.sort();
    Ok(found)
}

/// The paths in a folder, but for hidden files and what Python leaves.
fn names(folder: &str) -> io::Result<Vec<String>> {
    let names =
        fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let names = names.filter(|name| !name.starts_with('.') && name != "__pycache__");
    Ok(names.map(|name| format!("{folder}/{name}")).collect())
}
