//! Why a day does not work, and what to change.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use itertools::Itertools;

use super::folder::regex;
use super::wiring::is_example;
use crate::backend::ErrorKind;
use crate::backend::programs::Attempt;

/// How the languages say that a file is not there.
const NO_FILE: &str = concat!(
    r"(?i)no such file or directory[^'\n]*'([^'\n]+)'",
    r"|@ rb_\w+ - (.+) \(Errno::ENOENT",
    r"|(?:FileNotFound|NoSuchFile)Exception: ([^\s:]+)(?: \(|\n|$)",
    r"|could not find (?:file|a part of the path) '([^'\n]+)'",
    r"|couldn't read `?([^\s`]+?)`?: no such",
    r"|pattern (\S+): no matching files",
    r"|FileNotFoundError: (\S+) not found",
    r"|([^\s:]+): no such file or directory(?:\r?\n|$)",
);
const NO_MODULE: &str = concat!(
    r"No module named '(\w+)'",
    r"|Cannot find (?:module|package) '([@\w][^'\n]*)'",
    r"|cannot load such file -- (\w+)",
);

/// From what says least about a day to what says most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    NoMain,
    NoFunction,
    NoInput,
    Tool(String),
    Silent,
    Unsolved,
    Build(String),
    File(String),
    Crash(String),
    Timeout(Duration),
    Deaf,
    Outside(String),
    Module(String),
    Example(String),
    Stderr,
    Wrong { answer: String, expected: String },
}

impl Trouble {
    /// What a run that went badly, or gave no answer, complained of.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let said = &attempt.said;
        let named = |expression| {
            Some(
                regex(expression)
                    .captures(said)?
                    .iter()
                    .skip(1)
                    .flatten()
                    .next()?
                    .as_str()
                    .to_owned(),
            )
        };
        let kind = attempt.error.as_ref().map(|error| error.kind);
        let is_header = |path: &String| regex(r"\.h(pp)?$|^<").is_match(path);
        Some(match (kind, named(NO_FILE).filter(|it| !is_header(it)), named(NO_MODULE)) {
            (Some(ErrorKind::Timeout), ..) => Self::Timeout(attempt.time),
            (Some(_), _, Some(module)) => Self::Module(module),
            (_, Some(path), _) if regex(r"^(/|~|\w:)").is_match(&path) => Self::Outside(path),
            (_, Some(path), _) if is_example(&path) => Self::Example(path),
            (_, Some(path), _) => Self::File(path),
            (Some(ErrorKind::Program), ..) => Self::Build(cause(said)),
            (Some(_), ..)
                if regex("node: bad option|promise. ReferenceError: __dirname").is_match(said) =>
            {
                Self::Tool("tsx".into())
            }
            (Some(_), ..) if said.contains("compilation failed") => Self::Build(cause(said)),
            (Some(_), ..) if said.contains("it has no function such as") => Self::NoFunction,
            (Some(_), ..) => {
                Self::Crash(cause(&format!("{}\n{said}", attempt.error.as_ref()?.message)))
            }
            (None, ..) if attempt.is_in_stderr => Self::Stderr,
            (None, ..) if said.trim().is_empty() => Self::Silent,
            (None, ..) => return None,
        })
    }

    /// Its place in the order, whatever its words.
    pub fn weight(&self) -> Self {
        match self.clone() {
            Self::Build(_) => Self::Build(String::new()),
            Self::Crash(_) => Self::Crash(String::new()),
            Self::File(_) => Self::File(String::new()),
            Self::Module(_) => Self::Module(String::new()),
            Self::Timeout(_) => Self::Timeout(Duration::ZERO),
            Self::Wrong { .. } => Self::Wrong { answer: String::new(), expected: String::new() },
            other => other,
        }
    }
}

/// The line of a failed run's output that most likely says why.
fn cause(said: &str) -> String {
    let said = regex(r"\x1b\[[\d;]*m|\{root\}/").replace_all(said, "");
    let says_why = regex(
        r"(?m)^.*(?:\w(?:Error|Exception)(?::|\)|$)|\berror\b[ :\[]|panic: ).*|panicked at .*\n.*",
    );
    // Failing that, how it ended and the first thing that it said.
    let start = || {
        said.lines()
            .filter(|line| !line.trim().is_empty())
            .map(|it| it.trim_end_matches(':'))
            .take(2)
            .join(": ")
    };
    let line = says_why.find(&said).map_or_else(start, |it| it.as_str().to_owned());
    line.trim().replace('\n', " ").chars().take(160).collect()
}

impl Display for Trouble {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let inside = |path: &str| path.trim_start_matches("{root}/").to_owned();
        match self {
            Self::NoMain => {
                write!(f, "no `main` starts it; add one, or set `build` and `run` in advent.toml")
            }
            Self::NoFunction | Self::Silent => write!(
                f,
                "it prints nothing; have it print its answers, or define `part1` and `part2`"
            ),
            Self::NoInput => {
                write!(f, "there is neither a reference nor an input of yours to try it on")
            }
            Self::Tool(tool) => write!(f, "it needs `{tool}`; install that, or put it on the PATH"),
            Self::Build(cause) => {
                write!(f, "it does not build ({cause}); set `build` in advent.toml")
            }
            Self::File(path) => write!(f, "it also opens {}, which is not there", inside(path)),
            Self::Crash(cause) => write!(f, "it fails: {cause}"),
            Self::Timeout(time) => write!(
                f,
                "it did not finish in {:.0?}; it may only be slow, and --timeout gives it longer",
                time
            ),
            Self::Deaf => write!(
                f,
                "it does not read the input that it is given; have it read standard input, or set `input_file`"
            ),
            Self::Outside(path) => {
                write!(f, "it opens {path}, which is outside this folder; make that path relative")
            }
            Self::Module(name) => {
                write!(f, "it imports `{name}`, which is not installed; install that package")
            }
            Self::Example(path) => write!(
                f,
                "it also opens the example {}, which is not there; save it there, or log in and run `init` again",
                inside(path)
            ),
            Self::Stderr => write!(f, "its answer is in its standard error; set `read_stderr`"),
            Self::Unsolved => write!(f, "its answer is not in what it prints"),
            Self::Wrong { answer, expected } => write!(
                f,
                "it gives {answer:.40} where {expected:.40} is right; it may rely on something in your own input, and `stress` shows a case"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::SolverError;

    #[test]
    fn each_language_names_the_file_that_it_lacks() {
        for said in [
            "FileNotFoundError: [Errno 2] No such file or directory: 'in/7.txt'",
            "Error: ENOENT: no such file or directory, open 'in/7.txt'",
            "NotFound: No such file or directory (os error 2): readfile 'in/7.txt'",
            "a.rb:1:in `read': No such file or directory @ rb_sysopen - in/7.txt (Errno::ENOENT)",
            "panic: open in/7.txt: no such file or directory",
            "main.go:9:12: pattern in/7.txt: no matching files found",
            "java.io.FileNotFoundException: in/7.txt (No such file or directory)",
            "java.nio.file.NoSuchFileException: in/7.txt\n\tat java.base",
            "System.IO.FileNotFoundException: Could not find file 'in/7.txt'.",
            "error: couldn't read `in/7.txt`: No such file or directory (os error 2)",
        ] {
            let error = Some(SolverError::new(ErrorKind::Crash, ""));
            let attempt = Attempt { said: said.into(), error, ..Attempt::default() };
            assert_eq!(Trouble::of(&attempt), Some(Trouble::File("in/7.txt".into())), "{said}");
        }
    }
}
