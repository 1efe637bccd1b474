//! Imports go one way: down the layers, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pathfinding::prelude::strongly_connected_components;
use regex_lite::Regex;

use crate::support::PROJECT;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// From the top. A folder may use those on later lines only.
const LAYERS: [&[&str]; 11] = [
    &["cli"],
    &["display"],
    &["moving_in", "watch"],
    &["bench", "examples", "import", "scaffold", "stress", "submit"],
    &["runner"],
    &["backend"],
    &["site"],
    &["store"],
    &["os", "puzzles"],
    &["solver", "toolkit"],
    &["fuzzing"],
];

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each module's code, without comments and tests.
fn modules() -> BTreeMap<Module, String> {
    let src = Path::new(PROJECT).join("src");
    let module = |file: PathBuf| {
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        let path = file.strip_prefix(&src).unwrap().with_extension("");
        let names =
            path.iter().map(|name| name.to_str().unwrap().to_owned()).filter(|name| name != "mod");
        (names.collect(), code.collect_vec().join("\n"))
    };
    files(&src)
        .into_iter()
        .filter(|file| file.extension().unwrap() == "rs" && file.parent() != Some(&src))
        .map(module)
        .collect()
}

/// The modules that each module names, by `crate::`, `super::`, `self::` or a child's name.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let paths = Regex::new(r"(?:\w+::)+(?:\{[^;]*\}|\w+)").unwrap();
    let of_module = |(module, code): (&Module, &String)| {
        let mut found = BTreeSet::new();
        for path in paths.find_iter(code).map(|path| path.as_str()) {
            let (stem, ends) = path.split_once('{').unwrap_or((path, ""));
            for end in ends.trim_end_matches('}').split(',') {
                let mut target = module.clone();
                for name in stem.split("::").chain(end.trim().split("::")) {
                    match name {
                        "crate" => target.clear(),
                        "super" => drop(target.pop()),
                        "self" | "" => {}
                        _ if modules.contains_key(&[&target[..], &[name.to_owned()]].concat()) => {
                            target.push(name.to_owned())
                        }
                        _ => break,
                    }
                }
                found.extend(Some(target).filter(|target| target != module && !target.is_empty()));
            }
        }
        (module.clone(), found)
    };
    modules.iter().map(of_module).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layer =
        |module: &Module| LAYERS.iter().position(|names| names.contains(&&*module[0])).unwrap();
    let imports = imports();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 500);
    for (module, used) in
        imports.iter().flat_map(|(module, all)| all.iter().map(move |used| (module, used)))
    {
        let is_api = |module: &Module| ["solver", "toolkit"].contains(&&*module[0]);
        let is_allowed = module[0] == used[0]
            || (is_api(module) && is_api(used))
            || (layer(module) < layer(used) && used[0] != "puzzles");
        let is_command = |module: &Module| module.len() == 3 && module[1] == "commands";
        assert!(
            is_allowed && !(is_command(module) && is_command(used)),
            "{module:?} uses {used:?}"
        );
    }
}

#[test]
fn no_import_runs_in_a_circle() {
    let imports = imports();
    // A day and the files in its folder are one solver.
    let unit = |module: &Module| {
        if module[0] == "puzzles" {
            module.iter().take(3).cloned().collect()
        } else {
            module.clone()
        }
    };
    let mut edges: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, used) in &imports {
        edges.entry(unit(module)).or_default().extend(used.iter().map(unit));
    }
    let mut circles =
        strongly_connected_components(&edges.keys().cloned().collect_vec(), |module| {
            edges[module].clone()
        });
    circles.retain(|circle| circle.len() > 1);
    assert_eq!(circles, Vec::<Vec<Module>>::new());
}

#[test]
fn the_network_and_the_clock_each_have_one_user() {
    for (module, code) in modules() {
        assert!(!code.contains("reqwest::") || module[0] == "site", "{module:?}");
        assert!(!code.contains("chrono::") || module == ["site", "calendar"], "{module:?}");
    }
}
