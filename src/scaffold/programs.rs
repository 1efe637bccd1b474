//! The files of a folder of programs.

use std::path::Path;

use itertools::Itertools;
use toml_edit::{DocumentMut, InlineTable, Key, Value};

use super::error::{Error, Result};
use super::languages::Language;
use crate::backend::programs::{Pattern, Recipe};
use crate::solver::id::Day;
use crate::store::root::CONFIG_FILE;
use crate::store::{files, private};

/// One table of `advent.toml`.
pub struct Table {
    pub name: String,
    /// Empty if the file has the table, and only its `days` are added.
    pub sources: Vec<Pattern>,
    pub recipe: Recipe,
    pub days: Vec<Override>,
    /// The text in the file that it takes the place of.
    pub replaces: Option<String>,
}

pub struct Override {
    pub day: Day,
    /// Empty where the table's find the day.
    pub sources: Vec<Pattern>,
    pub recipe: Recipe,
}

impl Table {
    /// The table for a folder without any solutions yet.
    fn fresh(language: &Language) -> Self {
        let words = |words: &[&str]| words.iter().map(|&word| Pattern(word.to_owned())).collect();
        // Go allows one `main` in a folder.
        let file = if language.name == "go" { "/main" } else { "" };
        Self {
            name: language.name.to_owned(),
            sources: vec![Pattern(format!("{{year}}/day{{dd}}{file}.{}", language.endings[0]))],
            recipe: Recipe {
                build: words(language.build),
                run: words(language.run),
                ..Recipe::default()
            },
            days: Vec::new(),
            replaces: None,
        }
    }

    pub fn text(&self) -> String {
        let name = format!("programs.{}", Key::new(&self.name));
        let own = (!self.sources.is_empty())
            .then(|| section(&name, &self.sources, &self.recipe, &Recipe::default()));
        let days = self.days.iter().map(|Override { day, sources, recipe }| {
            section(
                &format!("{name}.days.\"{}/{}\"", day.year, day.day),
                sources,
                recipe,
                &self.recipe,
            )
        });
        own.into_iter().chain(days).collect()
    }
}

/// A table with the keys in which `recipe` differs from `base`.
fn section(name: &str, sources: &[Pattern], recipe: &Recipe, base: &Recipe) -> String {
    let list = |words: &[Pattern]| Value::from_iter(words.iter().map(|word| &word.0));
    let keys = |recipe: &Recipe| {
        let path = |path: &Option<Pattern>| Value::from(path.as_ref().map_or("", |it| &it.0));
        let answers =
            recipe.answers.as_ref().map_or("", |it| it.as_str().trim_start_matches("(?m)"));
        [
            ("build", list(&recipe.build)),
            ("run", list(&recipe.run)),
            ("folder", path(&recipe.folder)),
            (
                "env",
                InlineTable::from_iter(recipe.env.iter().map(|(name, it)| (name, &it.0))).into(),
            ),
            ("answers", answers.into()),
            ("read_stderr", recipe.reads_stderr.into()),
            ("input_file", path(&recipe.input_file)),
            ("example_files", list(&recipe.example_files)),
            ("final_newline", (!recipe.drops_final_newline).into()),
            ("embeds_input", recipe.embeds_input.into()),
        ]
        .map(|(key, value)| format!("{key} = {value}\n"))
    };
    let source = match sources {
        [] => String::new(),
        [only] => format!("source = {}\n", Value::from(&only.0)),
        _ => format!("source = {}\n", list(sources)),
    };
    let own = keys(recipe).into_iter().zip(keys(base)).filter(|(own, base)| own != base);
    format!("\n[{name}]\n{source}{}", own.map(|(line, _)| line).join(""))
}

/// Writes `advent.toml` and a template, in a folder that has no solutions yet.
pub fn create_programs(folder: &Path, year: u16, language: &Language) -> Result<()> {
    if folder.join(CONFIG_FILE).exists() {
        return Err(Error::Exists(folder.join(CONFIG_FILE)));
    }
    let ignored = include_str!("templates/gitignore.txt").trim_start_matches("/target/\n");
    let others = [
        (".gitignore".to_owned(), ignored),
        (format!("templates/day.{}", language.endings[0]), language.template),
    ];
    for (path, text) in others.into_iter().filter(|(path, _)| !folder.join(path).exists()) {
        files::write(&folder.join(path), text.as_bytes())?;
    }
    add_programs(folder, year, &[Table::fresh(language)])
}

/// Adds the tables to `advent.toml` as text, so that the rest of it stays as it was typed.
pub fn add_programs(folder: &Path, year: u16, tables: &[Table]) -> Result<()> {
    let path = folder.join(CONFIG_FILE);
    let old = files::read_text(&path)?.unwrap_or_default();
    let has_year = old.parse::<DocumentMut>().is_ok_and(|it| it.contains_key("year"));
    let top = if has_year { String::new() } else { format!("year = {year}\n") };
    let mut text = top + &old;
    for table in tables {
        match &table.replaces {
            Some(earlier) => text = text.replacen(earlier, &table.text(), 1),
            None => text += &table.text(),
        }
    }
    if text.parse::<DocumentMut>().is_err() {
        return Err(Error::CannotAdd { path, added: tables.iter().map(Table::text).collect() });
    } else if text != old {
        files::write(&path, text.as_bytes())?;
    }
    if !files::read_text(&folder.join(".gitignore"))?.is_some_and(|it| it.contains("\n.advent*")) {
        private::add_rule(&folder.join("answers"), "", ".advent*")?;
    }
    Ok(())
}
