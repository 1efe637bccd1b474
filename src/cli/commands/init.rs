//! `advent init`.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use crate::backend::cargo::Crate;
use crate::backend::programs::Config;
use crate::cli::exit::{Error, Exit, Result};
use crate::display::console;
use crate::scaffold::{self, Language, Library, Table};
use crate::site::Site;
use crate::site::config::UserSettings;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent init my-advent --year 2025\n  advent init my-advent --language python\n  advent init ."
)]
pub struct Arguments {
    /// Its folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// rust, python, javascript, go or c [default: that of the solutions in DIR, or rust]
    #[arg(long, conflicts_with_all = ["path", "git"])]
    language: Option<String>,
    /// Depend on the library in this folder [default: where this program was installed from]
    #[arg(long, value_name = "DIR")]
    path: Option<PathBuf>,
    /// Depend on the library at this git URL
    #[arg(long, value_name = "URL", conflicts_with = "path")]
    git: Option<String>,
}

pub fn run(site: &Site, year: Option<u16>, arguments: &Arguments) -> Result<Exit> {
    let folder = &arguments.folder;
    let chosen =
        arguments.path.clone().map(Library::Path).or(arguments.git.clone().map(Library::Git));
    let wants_crate = chosen.is_some()
        || Crate::at(folder).is_some()
        || arguments.language.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("rust"));
    let language = arguments
        .language
        .as_deref()
        .filter(|_| !wants_crate)
        .map(Language::with_template)
        .transpose()
        .map_err(Error::Language)?;
    let mut tables = if wants_crate { Vec::new() } else { scaffold::detect(folder) };
    tables.retain(|table| language.is_none_or(|language| language.name == table.language.name));

    let (season, shown) = (site.clock.season(), folder.display());
    if !tables.is_empty() {
        let year = year.or_else(|| scaffold::year_of(folder, &tables)).unwrap_or(season);
        scaffold::create_programs(folder, year, &tables, None)?;
        say_what_was_found(folder, year)?;
    } else if let Some(language) = language {
        let year = year.unwrap_or(season);
        scaffold::create_programs(folder, year, &[Table::fresh(language)], Some(language))?;
        console::say(format!(
            "Made a folder for {year} in {shown}. In that folder:\n\n  advent login\n  advent new day1\n  advent watch day1"
        ));
    } else {
        let year = year.unwrap_or(season);
        scaffold::create(
            folder,
            &chosen.or_else(Library::own_source).ok_or(scaffold::Error::NoLibrary)?,
            year,
        )?;
        console::say(format!(
            "Made a crate for {year} in {shown}. In that folder:\n\n  cargo advent login\n  cargo advent new day1\n  cargo advent watch day1"
        ));
    }
    if site.home().is_ok_and(|home| !UserSettings::has_contact(&home).unwrap_or(true)) {
        console::note(
            "the site asks every tool to name a contact; `login` asks for yours, or set AOC_CONTACT",
        );
    }
    Ok(Exit::Success)
}

fn say_what_was_found(folder: &Path, year: u16) -> Result<()> {
    for program in Config::read(folder)?.iter().flat_map(|config| &config.programs) {
        for (of, sources) in &program.entries.iter().chunk_by(|entry| entry.day.year) {
            let days = sources.map(|entry| entry.day.day).dedup().join(", ");
            console::say(format!(
                "Found {} for {of} ({}): days {days}",
                program.name, program.sources[0].0
            ));
        }
    }
    console::say(format!(
        "Wrote {}, in which a bare day is of {year}. Check its commands, and then in that folder:\n\n  advent import .\n  advent login\n  advent all",
        folder.join("advent.toml").display()
    ));
    Ok(())
}
