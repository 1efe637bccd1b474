//! The commands that may build and start a solution, the likeliest first.

use std::path::Path;

use itertools::Itertools;
use toml_edit::DocumentMut;

use super::folder::{Code, Folder, above, join, name, parent, regex, stem};
use super::languages::Setup;
use super::naming::generalise;
use super::solution::Solution;
use crate::backend::programs::{Pattern, Recipe};
use crate::os::env::is_installed;

const READS_ARGUMENTS: &str = r"argv|ARGV|argparse|fileinput|[oO]s\.Args|flag\.|env::args|clap|\bargs\b[.\[]|\.args\b|@click|typer|OptionParser";
const ARGUMENTS: [&str; 5] = ["{input}", "", "{part}", "{input} {part}", "{part} {input}"];
/// How one program for all days may be told the day.
const DAY_ARGUMENTS: [&str; 20] = [
    "{day}",
    "{dd}",
    "{day} {input}",
    "{day} {part}",
    "{year} {day}",
    "--day {day}",
    "-d {day}",
    "day{dd}",
    "day{day}",
    "{dd} {input}",
    "{year} {dd}",
    "{day} {part} {input}",
    "{dd} {part}",
    "{year} {day} {part}",
    "{day} {year}",
    "--day {day} --part {part}",
    "-d {day} -p {part}",
    "--year {year} --day {day}",
    "-y {year} -d {day}",
    "run {day}",
];
const FORMS: [&str; 7] =
    ["text", "lines", "parsed-text", "parsed-lines", "parsed-path", "path", "numbers"];
const PART_FUNCTION: &str = r"(?i)(?:part|star|task|puzzle|problem|solve|solution|first|silver|\bp[12t])\w*\s*(?:[=:] *(?:async *)?(?:function *)?)?(?:\((?:self,? *)?([^)]*)|(\w+) *=>|$)|export default";
const PARSE_FUNCTION: &str = r"(?i)(?:def|function|fun|const|static \S+) (?:parse|read|load|prep|process|get_?(?:input|data))\w*\s*=? *\(?(?:self, *)?([^)\n]*)";

/// Each has a build, a command, and whatever else the code shows that it needs.
pub fn recipes(folder: &Folder, solution: &Solution) -> Vec<Recipe> {
    let (own, language) = (solution.first().code, solution.language());
    let holds = |words: &[&str]| {
        folder.code_in(language).any(|code| words.iter().any(|it| code.text.contains(it)))
    };
    let setups = language
        .setups
        .iter()
        .filter(|it| (it.needs.is_empty() || holds(it.needs)) && !holds(it.unless));
    let all =
        |file: &Code, command: fn(&Setup) -> &'static str, forms: &[&str], arguments: &[&str]| {
            let finder = Finder { folder, solution, file };
            let choices = setups.clone().cartesian_product(forms).cartesian_product(arguments);
            let recipe = |((setup, form), arguments): ((&Setup, &&str), &&str)| {
                let run = Some(command(setup)).filter(|it| !it.is_empty())?.replace("<form>", form);
                Some(Recipe {
                    build: finder.words(setup.build)?,
                    run: finder.words(&format!("{run} {arguments}"))?,
                    ..Recipe::default()
                })
            };
            choices.filter_map(recipe).collect_vec()
        };
    let code = solution.code(folder);
    let reads_arguments = |code: &Code| regex(READS_ARGUMENTS).is_match(&code.text);
    let arguments = match code
        .iter()
        .position(|code| reads_arguments(code) && (!code.has_main || code.naming.is_some()))
    {
        Some(0) => &ARGUMENTS[..],
        Some(_) => &["", "{input}"],
        None => &[""],
    };
    let mut started = all(own, |setup| setup.run, &[""], arguments);
    started.retain(|_| own.has_main || !language.is_compiled());
    let mut called = all(own, |setup| setup.call, &forms(&own.text), &[""]);
    if !own.has_main && language.name != "notebook" && !own.text.contains("print") {
        std::mem::swap(&mut started, &mut called);
    }
    let is_for_all =
        |code: &&Code| code.naming.is_none() && reads_arguments(code) && !is_chore(&code.path);
    let mains = code
        .iter()
        .copied()
        .filter(is_for_all)
        .filter(|code| code.has_main || !language.is_compiled());
    let nearness = |code: &&Code| {
        (!solution.source().starts_with(parent(&code.path)), !code.has_main, code.path.len())
    };
    let mains = mains.sorted_by_key(nearness).take(2);
    let told = mains.flat_map(|main| all(main, |setup| setup.run, &[""], &DAY_ARGUMENTS));
    let embeds = |code: &&Code| language.embeds.iter().any(|word| code.text.contains(word));
    let shared = Recipe {
        embeds_input: code.iter().any(embeds),
        env: search_path(folder, solution),
        ..Recipe::default()
    };
    let recipes = started.into_iter().chain(called).chain(told);
    let recipes = recipes.map(|Recipe { build, run, .. }| Recipe { build, run, ..shared.clone() });
    recipes.unique_by(|it| (it.build.clone(), it.run.clone())).collect()
}

/// Scripts that take a day to fetch it, start it or send its answer must never be run.
fn is_chore(path: &str) -> bool {
    const WORDS: &str = r"(?i)fetch|download|get|new|init|setup|create|make|gen|scaffold|submit|post|send|readme|update|copy|clean|delete|remove|start|prep|input|script|tool";
    regex(WORDS).is_match(path)
}

/// The first program in these commands that is not installed.
pub fn missing_tool(recipe: &Recipe) -> Option<&str> {
    let tools = [recipe.build.first(), recipe.run.first()].into_iter().flatten();
    tools.map(|word| &*word.0).find(|tool| !tool.contains('{') && !is_installed(tool))
}

/// What the code's functions may take, going by the names of their parameters.
fn forms(code: &str) -> Vec<&'static str> {
    let hint = |expression| {
        let all = regex(expression);
        let taken = all
            .captures_iter(code)
            .map(|it| it.get(1).or(it.get(2)).map_or("", |it| it.as_str()).to_lowercase())
            .collect_vec();
        let hints = [
            ("path", "path|file_?name|fname"),
            ("lines", r"lines|rows|list[\[<]str|string\[\]"),
            ("numbers", "numbers|nums"),
            ("text", r"text|raw|content|\bstr(ing)?\b"),
        ];
        let named =
            |taken: &String| hints.iter().find(|it| regex(it.1).is_match(taken)).map(|it| it.0);
        taken.first().map(named)
    };
    let (Some(part), parse) = (hint(PART_FUNCTION), hint(PARSE_FUNCTION)) else {
        return Vec::new();
    };
    let rank = |form: &&str| match form.strip_prefix("parsed-") {
        Some(inner) => (true, false, parse.flatten() != Some(inner)),
        None => (part != Some(form), true, false),
    };
    FORMS
        .into_iter()
        .filter(|form| parse.is_some() || !form.starts_with("parsed"))
        .sorted_by_key(rank)
        .collect()
}

/// The variable that leads to the project's modules that the code imports and does not have beside it.
fn search_path(folder: &Folder, solution: &Solution) -> Vec<(String, Pattern)> {
    let import = regex(r#"(?m)^(?:from|import|require) ['"]?(\w+)"#);
    let modules = import.captures_iter(&solution.first().code.text).map(|it| it[1].to_owned());
    let is_beside = |module: &String| {
        let path = join(parent(solution.source()), module).unwrap_or_default();
        ["", ".py"].iter().any(|ending| folder.has(&format!("{path}{ending}")))
    };
    let found = modules.filter(|it| !is_beside(it)).find_map(|it| folder.folder_of_module(&it));
    found.and_then(|found| importing_from(found, solution)).into_iter().collect()
}

pub fn importing_from(folder: &str, solution: &Solution) -> Option<(String, Pattern)> {
    Some((solution.language().search_path?.to_owned(), Pattern(in_command(folder, solution))))
}

/// A path from the root as a word of a command, which may run in any folder.
fn in_command(path: &str, solution: &Solution) -> String {
    let general = match Path::new(path).starts_with(solution.home()) {
        _ if path == solution.source() => return "{source}".to_owned(),
        true => solution.general_path(path),
        false => generalise(path, solution.day, None),
    };
    match &*general {
        "" => "{root}".to_owned(),
        _ if general.starts_with("{source_folder}") => general,
        _ => format!("{{root}}/{general}"),
    }
}

/// Finds out what the words in angle brackets stand for, when `file` is the one to start.
struct Finder<'a> {
    folder: &'a Folder,
    solution: &'a Solution<'a>,
    file: &'a Code,
}

impl Finder<'_> {
    fn words(&self, command: &str) -> Option<Vec<Pattern>> {
        let expand = |word: &str| {
            let Some((start, rest)) = word.split_once('<') else {
                return Some(vec![word.to_owned()]);
            };
            let (variable, end) = rest.split_once('>')?;
            Some(self.values(variable)?.iter().map(|value| [start, value, end].concat()).collect())
        };
        let words: Vec<_> = command.split_whitespace().map(expand).collect::<Option<_>>()?;
        Some(words.into_iter().flatten().map(Pattern).collect())
    }

    fn values(&self, variable: &str) -> Option<Vec<String>> {
        let Self { folder, solution, file } = *self;
        let (path, own_folder) = (|path: &str| in_command(path, solution), parent(&file.path));
        let helpers = || {
            let is_helper = |code: &&Code| !code.has_main && code.path != file.path;
            let all = if self.is_own() {
                solution.code(folder)
            } else {
                folder.code_in(file.language).collect()
            };
            let is_other_part = |code: &&Code| {
                self.is_own() && solution.files.iter().any(|it| it.code.path == code.path)
            };
            all.into_iter()
                .filter(is_helper)
                .filter(|it| !is_other_part(it))
                .map(|code| &*code.path)
                .collect_vec()
        };
        let one = match variable {
            "file" => path(&file.path),
            "folder" => path(own_folder),
            "name" => format!("{}.{}", self.named(stem(&file.path)), file.path.rsplit('.').next()?),
            "helpers" => return Some(helpers().into_iter().map(path).collect()),
            "beside" => {
                let beside = helpers().into_iter().filter(|it| parent(it) == own_folder);
                let from_here = |it| format!("{{source_folder}}/{}", solution.general(name(it)));
                return Some(
                    beside.map(|it| if self.is_own() { from_here(it) } else { path(it) }).collect(),
                );
            }
            "includes" => {
                let headers =
                    folder.paths.iter().filter(|it| it.ends_with(".h") || it.ends_with(".hpp"));
                let folders = headers.flat_map(|it| above(it)).unique().sorted();
                let is_near = |it: &&str| {
                    !it.contains(|c: char| c.is_ascii_digit()) || file.path.starts_with(it)
                };
                return Some(
                    folders.filter(is_near).take(12).map(|it| format!("-I{}", path(it))).collect(),
                );
            }
            "launcher" => format!("{{root}}/{}/{}", folder.launchers(), file.language.launcher?.0),
            "python" => self.python(),
            "tsx" | "ts-node" => {
                let local = above(&file.path)
                    .filter_map(|it| join(it, &format!("node_modules/.bin/{variable}")));
                local
                    .into_iter()
                    .find(|it| folder.has(it))
                    .map_or(variable.to_owned(), |it| path(&it))
            }
            "manifest" => path(self.manifest()?),
            "binary" => self.named(&self.binary()?),
            "assembly" => {
                let named = regex("<AssemblyName>(.*)</")
                    .captures(&folder.text(self.manifest()?)?)
                    .map(|it| it[1].to_owned());
                self.named(&named.unwrap_or(stem(self.manifest()?).into()))
            }
            "package" => {
                let is_rival = |it: &Code| {
                    it.has_main && it.path != file.path && parent(&it.path) == own_folder
                };
                self.manifest().filter(|_| !folder.code_in(file.language).any(is_rival))?;
                path(own_folder)
            }
            "sources" => {
                let inside = self.package().replace('.', "/");
                let top =
                    own_folder.strip_suffix(inside.trim_end_matches('/')).unwrap_or(own_folder);
                path(top.trim_end_matches('/'))
            }
            "class" => {
                let (first, rest) = stem(&file.path).split_at_checked(1)?;
                let first = match file.language.name {
                    "kotlin" if first.parse::<u8>().is_ok() => format!("_{first}"),
                    "kotlin" => first.to_uppercase(),
                    _ => first.to_owned(),
                };
                solution.general(&self.package()) + &self.named(&(first + rest))
            }
            "resources" => {
                let found = above(&file.path)
                    .filter_map(|it| join(it, "resources"))
                    .find(|it| folder.has(it));
                let usual =
                    || Some(file.path.split_once("src/main/")?.0.to_owned() + "src/main/resources");
                let separator = if cfg!(windows) { ';' } else { ':' };
                format!("{separator}{}", path(&found.or_else(usual).unwrap_or(own_folder.into())))
            }
            _ => unreachable!("no setup has <{variable}>"),
        };
        Some(vec![one])
    }

    fn is_own(&self) -> bool {
        self.file.path == self.solution.source()
    }

    /// A name that this day's build has, as other days would have it.
    fn named(&self, name: &str) -> String {
        match self.is_own() {
            true if name == stem(&self.file.path) => "{source_name}".to_owned(),
            true => self.solution.general(name),
            false => generalise(name, self.solution.day, None),
        }
    }

    /// The project's own environment has its packages.
    fn python(&self) -> String {
        let (program, inside) = if cfg!(windows) {
            ("python", "Scripts/python.exe")
        } else {
            ("python3", "bin/python")
        };
        let places = above(&self.file.path).cartesian_product([".venv", "venv", "env", ".env"]);
        let mut programs =
            places.filter_map(|(folder, name)| join(folder, &format!("{name}/{inside}")));
        programs
            .find(|it| self.folder.has(it))
            .map_or(program.to_owned(), |it| in_command(&it, self.solution))
    }

    /// The nearest one above the file.
    fn manifest(&self) -> Option<&str> {
        let all = self
            .folder
            .paths
            .iter()
            .filter(|it| it.ends_with(self.file.language.manifest))
            .collect_vec();
        above(&self.file.path)
            .find_map(|folder| all.iter().find(|it| parent(it) == folder))
            .map(|it| it.as_str())
    }

    /// The name under which Cargo builds the file.
    fn binary(&self) -> Option<String> {
        let (path, manifest) = (&self.file.path, self.manifest()?);
        let document: DocumentMut = self.folder.text(manifest)?.parse().ok()?;
        let inside = path[parent(manifest).len()..].trim_start_matches('/');
        let mut listed =
            document.get("bin").and_then(|it| it.as_array_of_tables()).into_iter().flatten();
        let is_it = |it: &&toml_edit::Table| {
            it.get("path").and_then(|it| join("", it.as_str()?)).as_deref() == Some(inside)
        };
        let name = match (listed.find(is_it), inside.strip_prefix("src/bin/")) {
            (Some(binary), _) => binary.get("name")?.as_str()?,
            (None, Some(binary)) => stem(binary.trim_end_matches("/main.rs")),
            (None, None) => document
                .get("package")?
                .get("name")?
                .as_str()
                .filter(|_| inside == "src/main.rs")?,
        };
        Some(name.to_owned())
    }

    /// The file's package with a dot after it, or nothing.
    fn package(&self) -> String {
        let named = regex(r"(?m)^package +([\w.`]+)").captures(&self.file.text);
        named.map_or_else(String::new, |it| it[1].replace('`', "") + ".")
    }
}
