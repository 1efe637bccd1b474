//! Imports go one way.

use std::path::{Path, PathBuf};

use crate::support::PROJECT;

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let only_in = [
        ("reqwest::", "outside/site"),
        ("chrono::", "outside/calendar.rs"),
        ("crate::puzzles", "puzzles"),
    ];
    let allowed = [
        ("interface", &["interface"][..]),
        ("engine", &["interface", "engine"]),
        ("outside", &["interface", "engine", "outside"]),
    ];
    let src = Path::new(PROJECT).join("src");
    for file in sources(&src) {
        let (text, path) =
            (std::fs::read_to_string(&file).unwrap(), file.strip_prefix(&src).unwrap());
        for (name, place) in only_in {
            assert!(!text.contains(name) || path.starts_with(place), "{name} in {path:?}");
        }
        for (layer, users) in allowed {
            assert!(
                !text.contains(&format!("crate::{layer}"))
                    || users.iter().any(|user| path.starts_with(user)),
                "{layer} in {path:?}"
            );
        }
    }
}
