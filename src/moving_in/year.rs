//! Which year a folder's days are of, where their paths do not say.

use itertools::Itertools;

use super::folder::{Folder, name, regex};
use crate::import;
use crate::solver::id::Day;

/// That of a tool's settings, the newest in the paths, or the one in the folder's name or README.
pub fn year_of(folder: &Folder) -> Option<u16> {
    let years =
        folder.code.iter().filter_map(|code| Some(code.naming.as_ref()?.found.year)).collect_vec();
    let in_paths =
        years.iter().flatten().max().filter(|_| 2 * years.iter().flatten().count() >= years.len());
    let only_year = |text: &str| {
        let year = regex(r"(?i)(?:^|\D)20(\d\d)(?:\D|$)|(?:aoc|code|advent)[ _'-]*(\d\d)\b");
        let all = year
            .captures_iter(text)
            .filter_map(|it| it.get(1).or(it.get(2))?.as_str().parse().ok());
        all.map(|year: u16| 2000 + year)
            .filter(|&year| Day::new(year, 1).is_ok())
            .all_equal_value()
            .ok()
    };
    let in_name = || only_year(&folder.root.canonicalize().ok()?.file_name()?.to_string_lossy());
    let in_readme = || {
        let path = folder
            .paths
            .iter()
            .find(|it| name(it) == *it && it.to_lowercase().starts_with("readme"))?;
        only_year(folder.text(path)?.lines().find(|line| !line.trim().is_empty())?)
    };
    import::configured_year(&folder.root).or(in_paths.copied()).or_else(in_name).or_else(in_readme)
}
