//! What happens in the background of a watch: saves, builds and runs.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Sender;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use serde::Deserialize;

use super::Options;
use crate::engine::workspace::Workspace;
use crate::interface::console;
use crate::outside::failure::{Failure, Outcome};
use crate::outside::project::Project;

pub enum Event {
    Saved,
    /// A line of output from the task with this number.
    Line(u64, String),
    Ended(u64),
}

/// Reports saves of source files, inputs and answers for as long as the result is kept.
pub fn watch_files(
    workspace: &Workspace,
    project: &Project,
    events: Sender<Event>,
) -> Outcome<RecommendedWatcher> {
    let on_change = move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if !matches!(event.kind, EventKind::Access(_))
            && event.paths.iter().any(|path| matters(path))
        {
            let _ = events.send(Event::Saved);
        }
    };
    let fail = |error| Failure::usage(format!("cannot watch for saves: {error}"));
    let mut watcher = notify::recommended_watcher(on_change).map_err(fail)?;
    // Folders and not files, since editors save by replacing the file.
    watcher.watch(&project.folder, RecursiveMode::NonRecursive).map_err(fail)?;
    let root = workspace.root.folder();
    for folder in [project.folder.join("src"), root.join("inputs"), root.join("answers")] {
        if folder.is_dir() {
            watcher.watch(&folder, RecursiveMode::Recursive).map_err(fail)?;
        }
    }
    Ok(watcher)
}

fn matters(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // A log or a solver's own output may lie beside the manifest, and must not start a rerun.
    let is_input = name.ends_with(".txt")
        && path.ancestors().nth(2).is_some_and(|folder| folder.ends_with("inputs"));
    // A new year's folder may be filled before it is watched, so the folder itself counts.
    let is_year = name.trim_start_matches("year").parse::<u16>().is_ok();
    !name.starts_with(['.', '#'])
        && (name.ends_with(".rs") || name.ends_with(".toml") || is_input || is_year)
}

pub fn build_command(project: &Project, options: &Options) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command
        .args(["build", "--quiet", "--message-format=json-render-diagnostics"])
        .current_dir(&project.folder);
    command.args(options.release.then_some("--release"));
    // What `cargo run` set for this program would look like a change to some build scripts.
    let is_inherited = |name: &str| {
        name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") || name == "OUT_DIR"
    };
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_inherited))
    {
        command.env_remove(name);
    }
    command
}

pub fn build_ahead(project: &Project, options: &Options) {
    crate::outside::platform::make_room_for_rebuild();
    if !build_command(project, options)
        .stdout(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
    {
        console::warning("the crate does not build; there is still time to mend it");
    }
}

/// The program that a line of cargo's output announces, if any.
pub fn built_program(line: &str) -> Option<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: Option<PathBuf>,
    }
    serde_json::from_str::<Artifact>(line).ok()?.executable
}

/// A child process whose output arrives as events. Dropping it kills it.
pub struct Task(Child);

impl Task {
    pub fn start(mut command: Command, number: u64, events: Sender<Event>) -> Outcome<Self> {
        let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(Failure::io("start", command.get_program().as_ref()))?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        std::thread::spawn(move || {
            let _ = output
                .lines()
                .map_while(io::Result::ok)
                .try_for_each(|line| events.send(Event::Line(number, line)));
            let _ = events.send(Event::Ended(number));
        });
        Ok(Self(child))
    }

    /// Waits for the end, and tells whether it went well.
    pub fn succeeded(mut self) -> bool {
        self.0.wait().is_ok_and(|status| status.success())
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
