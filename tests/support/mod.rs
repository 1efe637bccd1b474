//! Running the built program in a folder of its own.

#![allow(dead_code, reason = "each test program uses a part of this")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
pub const ADVENT: &str = env!("CARGO_BIN_EXE_advent");

/// A root and a home that nothing else shares. No token is set, and the site is a closed port.
pub struct Sandbox {
    folder: tempfile::TempDir,
    pub program: PathBuf,
    pub variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("advent é 雪 ").tempdir().unwrap();
        let mut sandbox = Self { folder, program: ADVENT.into(), variables: Vec::new() };
        for folder in ["inputs", "answers"] {
            fs::create_dir_all(sandbox.path(folder)).unwrap();
        }
        let home = sandbox.home().display().to_string();
        sandbox
            .set("AOC_HOME", &home)
            .set("AOC_BASE_URL", "http://127.0.0.1:1")
            .set("AOC_THROTTLE_SECONDS", "0");
        sandbox
    }

    /// A sandbox for the program in `tests/fixtures/unruly.rs`, which `cargo test` builds.
    pub fn unruly() -> Self {
        Self::example("unruly")
    }

    pub fn example(name: &str) -> Self {
        let name = format!("examples/{name}{}", std::env::consts::EXE_SUFFIX);
        let program = Path::new(ADVENT).with_file_name(name);
        assert!(program.exists(), "run `cargo build --examples` first, or all of `cargo test`");
        Self { program, ..Self::new() }
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Sets a variable to the path `../NAME`, where what a program writes outlasts its run.
    pub fn share(&mut self, name: &str) -> &mut Self {
        let path = self.folder.path().join(name).display().to_string();
        self.set(name, &path)
    }

    /// Makes the root a checkout of this project, where the bundled solvers are the user's own.
    pub fn pose_as_checkout(&self) {
        self.write("Cargo.toml", "[package]\nname = \"advent-runner\"\n");
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.folder.path().join("root").join(inside)
    }

    pub fn write(&self, inside: &str, content: impl AsRef<[u8]>) {
        let path = self.path(inside);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }

    pub fn command_for(&self, program: impl AsRef<Path>, line: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        for name in inherited_settings() {
            command.env_remove(name);
        }
        command
            .args(line.split_whitespace())
            .envs(self.variables.clone())
            .current_dir(self.path(""));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, line: &str) -> Command {
        self.command_for(&self.program, line)
    }

    pub fn run(&self, line: &str) -> Run {
        self.command(line).output().unwrap().into()
    }

    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(line).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        child.wait_with_output().unwrap().into()
    }
}

/// The developer's own settings, tokens among them, which no test may see.
pub fn inherited_settings() -> Vec<String> {
    let ours = std::env::vars_os()
        .filter_map(|(name, _)| name.into_string().ok())
        .filter(|name| name.starts_with("AOC"));
    let others = [
        "ADVENT_OF_CODE_SESSION",
        "RUST_BACKTRACE",
        "NO_COLOR",
        "CLICOLOR",
        "CLICOLOR_FORCE",
        "COLORTERM",
    ];
    ours.chain(others.map(String::from)).collect()
}

/// A file of this project.
pub fn bundled(path: &str) -> String {
    fs::read_to_string(Path::new(PROJECT).join(path)).unwrap()
}

static REGISTRY: LazyLock<Vec<Value>> = LazyLock::new(|| Sandbox::new().run("list --json").rows());

/// The bundled puzzles, as the program lists them.
pub fn puzzles() -> Vec<String> {
    REGISTRY.iter().map(|entry| entry["puzzle"].as_str().unwrap().to_owned()).collect()
}

/// How many answers they have.
pub fn parts() -> usize {
    REGISTRY.iter().map(|entry| entry["parts"].as_array().unwrap().len()).sum()
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.stdout.contains(words) || self.stderr.contains(words),
            "no {words:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Self {
        assert!(
            !self.stdout.contains(words) && !self.stderr.contains(words),
            "{words:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    pub fn rows(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each JSON row, as text.
    pub fn column(&self, field: &str) -> Vec<String> {
        self.rows()
            .iter()
            .map(|row| row[field].as_str().map_or_else(|| row[field].to_string(), String::from))
            .collect()
    }
}
