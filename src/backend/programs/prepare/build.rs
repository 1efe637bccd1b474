//! Building a program, and knowing whose program a built file is.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::command::Places;
use super::survey::{Stamp, Survey};
use crate::backend::error::Result;
use crate::backend::failure::{ErrorKind, SolverError};
use crate::backend::job::{Event, Limits, Listener};
use crate::backend::programs::pattern::Pattern;
use crate::backend::programs::program::{Entry, Program, Recipe};
use crate::backend::programs::run;
use crate::store::text::Digest;
use crate::store::{files, private};

/// What each build in a root has made. It only saves time, so a damaged one counts as empty.
#[derive(Default, Serialize, Deserialize)]
pub struct Builds {
    /// By what stands for its command.
    made: BTreeMap<String, Made>,
    /// Each program's last build.
    last: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Made {
    /// What stands for the project as it was, without what builds have made.
    from: Digest,
    /// The files that it made, by their paths from the root.
    products: Vec<(PathBuf, Stamp)>,
    /// Whether `run` names one of them, so that they show when another build has taken their place.
    is_named: bool,
}

/// One day's build in the user's own folder, where their build tool has its earlier work.
pub struct Build<'a> {
    program: &'a Program,
    entry: &'a Entry,
    places: Places,
    pub key: String,
    pub builds: Builds,
    /// No other build starts in the root until this is dropped.
    _lock: files::Lock,
}

impl Builds {
    fn path(root: &Path) -> PathBuf {
        root.join(private::FOLDER).join("build").join("builds.json")
    }

    pub fn read(root: &Path) -> Self {
        files::read_state(&Self::path(root)).ok().flatten().unwrap_or_default()
    }

    /// Tells whether a file is as some build has left it.
    pub fn products(&self) -> impl Fn(&Path, Stamp) -> bool {
        let all = self.made.values().flat_map(|made| &made.products);
        let mut stamps: HashMap<&Path, Vec<Stamp>> = HashMap::new();
        all.for_each(|(path, stamp)| stamps.entry(path).or_default().push(*stamp));
        move |path, stamp| stamps.get(path).is_some_and(|known| known.contains(&stamp))
    }

    fn digest(&self, survey: &Survey) -> Digest {
        let is_product = self.products();
        survey.digest(|path, stamp| !is_product(path, stamp))
    }
}

impl<'a> Build<'a> {
    pub fn open(program: &'a Program, entry: &'a Entry, places: Places) -> Result<Self> {
        let path = Builds::path(&program.root);
        private::hide(&path)?;
        files::make_folder(&places.build_folder)?;
        let lock = files::lock(&path)?;
        let words = format!("{:?}", places.command(entry, &entry.recipe.build));
        let (key, builds) = (Digest::of([words]).to_string(), Builds::read(&program.root));
        Ok(Self { program, entry, places, key, builds, _lock: lock })
    }

    /// Whether what this build made last is still there, and not another day's by now.
    pub fn is_intact(&self) -> bool {
        let is_there = |(path, stamp): &(PathBuf, Stamp)| {
            Stamp::of(&self.program.root.join(path)) == Some(*stamp)
        };
        self.builds.made.get(&self.key).is_some_and(|made| {
            made.products.iter().all(is_there) && (made.is_named || self.is_last())
        })
    }

    /// Whether no file of the project has changed since.
    pub fn is_current(&self, survey: &Survey) -> bool {
        self.is_intact() && self.builds.made[&self.key].from == self.builds.digest(survey)
    }

    fn is_last(&self) -> bool {
        self.builds.last.get(self.program.name) == Some(&self.key)
    }

    /// The paths in `run` that are there, as paths from the root.
    fn named(&self) -> Vec<PathBuf> {
        let Self { entry, places, .. } = self;
        let paths =
            entry.recipe.run.iter().map(|word| places.folder(entry).join(places.fill(entry, word)));
        let paths = paths
            .filter(|path| path.is_file() || path.starts_with(places.out(entry)) && path.exists());
        let inside = |path: PathBuf| {
            Some(path.strip_prefix(&places.root).ok()?.iter().filter(|it| *it != ".").collect())
        };
        paths.filter_map(inside).collect()
    }

    /// Makes an output that days share look old, or `make` would take another day's for this one's.
    fn outdate_shared(&self) {
        let Recipe { build, run, .. } = &*self.entry.recipe;
        let is_per_day =
            |word: &Pattern| word.names_day() || word.has("{source") || word.has("{out}");
        let varies = |word: &Pattern| is_per_day(word) || word.names_part();
        let others = self.entry.recipe.env.iter().map(|it| &it.1).chain(&self.entry.recipe.folder);
        if self.is_intact() || is_per_day(&run[0]) || !build.iter().chain(others).any(varies) {
            return;
        }
        let root = &self.program.root;
        let last =
            self.builds.last.get(self.program.name).and_then(|key| self.builds.made.get(key));
        let is_shared = |made: &&Made| {
            !made.is_named || made.products.iter().any(|(path, _)| self.named().contains(path))
        };
        let of_last = last.filter(is_shared).into_iter().flat_map(|made| &made.products);
        let of_last = of_last.filter(|(path, stamp)| Stamp::of(&root.join(path)) == Some(*stamp));
        let by_hand = self.named().into_iter().take(1).filter(|path| is_binary(&root.join(path)));
        for path in of_last.map(|(path, _)| path.clone()).chain(by_hand) {
            let _ = File::open(root.join(path))
                .and_then(|file| file.set_modified(SystemTime::UNIX_EPOCH));
        }
    }

    /// Builds, and returns the project as it then is.
    pub fn run(
        &mut self,
        time: Limits,
        listen: &mut Listener,
    ) -> Result<Result<Survey, SolverError>> {
        let root = &self.program.root;
        let before = Survey::of(root);
        let from = self.builds.digest(&before);
        let was_product = self.builds.products();
        let old: HashMap<_, _> = before
            .files
            .iter()
            .map(|(path, stamp)| (path, (*stamp, was_product(path, *stamp))))
            .collect();
        drop(was_product);
        self.outdate_shared();
        // A build that is broken off must not leave the last one looking whole.
        self.builds.last.remove(self.program.name);
        files::write_state(&Builds::path(root), &self.builds)?;
        if let Err(error) =
            compile(self.places.command(self.entry, &self.entry.recipe.build), time, listen)?
        {
            self.builds.made.remove(&self.key);
            files::write_state(&Builds::path(root), &self.builds)?;
            return Ok(Err(error));
        }
        let after = Survey::of(root);
        // A text file that was there and has changed is more likely a save than a product.
        let is_made = |path: &PathBuf, stamp: Stamp| {
            old.get(path).is_none_or(|&(earlier, was_product)| {
                earlier != stamp && (was_product || is_binary(&root.join(path)))
            })
        };
        let mut products: Vec<_> =
            after.files.iter().filter(|(path, stamp)| is_made(path, *stamp)).cloned().collect();
        let kept = self.builds.made.remove(&self.key).into_iter().flat_map(|made| made.products);
        let named =
            self.named().into_iter().filter_map(|path| Some((Stamp::of(&root.join(&path))?, path)));
        let named: Vec<_> = named
            .filter(|(stamp, path)| is_made(path, *stamp) || old[path].1)
            .map(|(stamp, path)| (path, stamp))
            .collect();
        products.extend(
            kept.filter(|(path, stamp)| Stamp::of(&root.join(path)) == Some(*stamp))
                .chain(named.clone()),
        );
        products.sort_by(|a, b| a.0.cmp(&b.0));
        products.dedup();
        self.builds
            .made
            .insert(self.key.clone(), Made { from, products, is_named: !named.is_empty() });
        self.builds.last.insert(self.program.name.to_owned(), self.key.clone());
        files::write_state(&Builds::path(root), &self.builds)?;
        Ok(Ok(after))
    }
}

fn is_binary(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).is_ok()
        && start.contains(&0)
}

/// Runs a build command, whose output is shown only if it fails.
pub fn compile(
    command: Command,
    limits: Limits,
    listen: &mut Listener,
) -> Result<Result<(), SolverError>> {
    let run = run::run((command, false), limits, run::Mode::Build, &mut |_: Event| {
        listen(Event::Waiting)
    })?;
    let Err(error) = run.result else { return Ok(Ok(())) };
    // A compiler's first error is the one to read.
    let output = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into_owned();
    let is_error = |line: &str| line.starts_with("error") || line.contains(" error");
    let warnings = output.lines().position(is_error).filter(|&start| start > 10).unwrap_or(0);
    let first_lines: String =
        output.lines().skip(warnings).take(20).map(|line| format!("\n{line}")).collect();
    let cause = match error.kind {
        ErrorKind::Program | ErrorKind::Timeout => format!(" {}", error.message),
        _ => first_lines,
    };
    Ok(Err(SolverError::new(ErrorKind::Program, format!("the build failed:{cause}"))))
}
