//! The bundled puzzles: Advent of Code from 2021 to 2025, and two code-golf challenges.

mod bordered;
mod budget;
mod exact;
mod generating;
mod golf;
mod notation;
mod numbers;
mod parsing;
mod promising;
mod threads;
mod vector;
mod year2021;
mod year2022;
mod year2023;
mod year2024;
mod year2025;

use advent_runner::Registry;

/// Every bundled puzzle, with its examples and its sample built in.
///
/// ```
/// let runner = advent_runner::Runner::new(advent_runner::puzzles::all());
/// ```
pub fn all() -> Registry {
    let mut registry = Registry::new(2022);
    registry.is_bundled = true;
    register(&mut registry);
    registry.built_in(include!(concat!(env!("OUT_DIR"), "/built_in.rs")))
}

fn register(registry: &mut Registry) {
    golf::register(registry);
    year2021::register(registry);
    year2022::register(registry);
    year2023::register(registry);
    year2024::register(registry);
    year2025::register(registry);
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::solver::shortcut::Taken;

    /// A shortcut that declined everything would pass every other test.
    #[test]
    fn each_shortcut_reads_its_days_sample() {
        let registry = super::all();
        let entries = registry.outlines().filter_map(|outline| registry.find(outline.id));
        let entries = entries.filter(|entry| {
            let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(entry.location.file());
            std::fs::read_to_string(source).unwrap().contains(".shortcut(")
        });
        let entries: Vec<_> = entries.collect();
        assert!(!entries.is_empty());
        for entry in entries {
            let path = format!("inputs/{}.sample.txt", entry.outline.id);
            let (_, sample) = registry.built_in.iter().find(|file| file.0 == path).unwrap();
            assert!(entry.parse(sample).unwrap().is::<Taken>(), "{path}");
        }
    }
}
