//! Starting a day. No file of the user's is written over.

use std::path::{Path, PathBuf};

use super::create::DAY_TEMPLATE;
use super::error::{Error, Result};
use super::languages::LANGUAGES;
use super::modules;
use crate::backend::cargo::Crate;
use crate::backend::programs::{Pattern, Program};
use crate::backend::{self, Sources};
use crate::solver::id::{Day, Part};
use crate::store::files;

pub struct Added {
    pub path: PathBuf,
    pub is_new: bool,
}

/// Adds the day to the named program, or else to the crate, or else to the first program.
pub fn add_day(sources: &Sources, day: Day, program: Option<&str>) -> Result<Vec<Added>> {
    let year = sources.config.as_ref().and_then(|config| config.year);
    let mut programs = sources.programs().iter();
    match (program, &sources.rust) {
        (Some(name), _) => add_to_program(
            programs
                .find(|program| program.name == name)
                .ok_or(Error::NoSuchProgram(name.into()))?,
            day,
            year,
        ),
        (None, Some(rust)) => Ok(vec![add_to_crate(rust, day)?]),
        (None, None) => {
            add_to_program(programs.next().ok_or(backend::Error::NoProject)?, day, year)
        }
    }
}

fn write_new(path: PathBuf, template: &str, day: Day, part: Part) -> Result<Added> {
    let is_new = path.symlink_metadata().is_err();
    if is_new {
        files::write(&path, Pattern(template.to_owned()).fill(day, part, &[]).as_bytes())?;
    }
    Ok(Added { path, is_new })
}

fn add_to_crate(rust: &Crate, day: Day) -> Result<Added> {
    let (year, name) = (format!("year{}", day.year), format!("day{:02}", day.day));
    let (top, of_year) =
        (rust.path("src/puzzles/mod.rs"), rust.path(&format!("src/puzzles/{year}/mod.rs")));
    let read = |path: &Path| {
        files::read(path).map(|bytes| bytes.and_then(|bytes| String::from_utf8(bytes).ok()))
    };
    read(&top)?.ok_or(backend::Error::NoProject)?;
    let _lock = files::lock(&top)?;
    let old_top = read(&top)?.unwrap_or_default();
    let old = read(&of_year)?.unwrap_or_else(|| {
        include_str!("templates/year.rs.txt").replace("{year}", &day.year.to_string())
    });
    let calls = [
        (of_year, old, &name, format!("registry.add({name}::solution());")),
        (top, old_top, &year, format!("{year}::register(registry);")),
    ];
    let mut lists = Vec::new();
    for (path, old, module, call) in calls {
        let listed = modules::with_module(&old, module, &call);
        lists.push((path.clone(), listed.ok_or(Error::NoList { path, line: "fn register" })?));
    }

    let mut template = files::read_text(&rust.path(DAY_TEMPLATE))?
        .unwrap_or(include_str!("templates/day.rs.txt").into());
    if day.is_last() {
        template = without_part_two(template);
    }
    let [file, in_folder] =
        [".rs", "/mod.rs"].map(|ending| rust.path(&format!("src/puzzles/{year}/{name}{ending}")));
    let added =
        write_new(if in_folder.exists() { in_folder } else { file }, &template, day, Part::One)?;
    for (path, text) in lists {
        if read(&path)?.as_ref() != Some(&text) {
            files::write(&path, text.as_bytes())?;
        }
    }
    Ok(added)
}

/// An event's last day has one part.
fn without_part_two(template: String) -> String {
    let without = || {
        let function = template.find("fn part2")?;
        let (start, end) =
            (template[..function].rfind("\n\n")?, function + template[function..].find("\n}")?);
        Some([&template[..start], &template[end + 2..]].concat().replace(".part2(part2)", ""))
    };
    without().unwrap_or_else(|| template.clone())
}

fn add_to_program(program: &Program, day: Day, year: Option<u16>) -> Result<Vec<Added>> {
    let source = &program.sources[0];
    if let Some(year) = year.filter(|&year| year != day.year && !source.names_year()) {
        return Err(Error::OtherYear { program: program.name, year });
    }
    let ending = Path::new(&source.0).extension().unwrap_or_default();
    let own = program
        .template
        .clone()
        .unwrap_or(program.root.join("templates/day").with_extension(ending));
    let built_in =
        LANGUAGES.iter().find(|language| language.endings.iter().any(|known| ending == *known));
    let template =
        files::read_text(&own)?.unwrap_or(built_in.map_or("", |language| language.template).into());
    let parts = if source.names_part() && !day.is_last() { &Part::BOTH[..] } else { &[Part::One] };
    let here = std::env::current_dir().unwrap_or_default();
    let add = |&part: &Part| {
        let usual = || source.fill(day, part, &[]).replace('*', "").into();
        let path = program
            .root
            .join(program.entry(day, part).map_or_else(usual, |entry| entry.source.clone()));
        write_new(path.strip_prefix(&here).unwrap_or(&path).to_owned(), &template, day, part)
    };
    parts.iter().map(add).collect()
}
