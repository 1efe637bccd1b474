//! Why a command could not do its job.

use std::fmt::Display;
use std::io;
use std::path::Path;

pub type Outcome<T> = Result<T, Failure>;

/// Whose fault a failure is, in rising order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// Nobody is reading the output any more.
    ClosedPipe,
    /// A wrong answer, or a solver that failed.
    Solver,
    /// The command line, or a file.
    Usage,
    Site,
    /// An answer that was not sent or not judged.
    Unjudged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    pub message: String,
}

impl Failure {
    pub fn new(fault: Fault, message: impl Display) -> Self {
        Self { fault, message: message.to_string() }
    }

    pub fn usage(message: impl Display) -> Self {
        Self::new(Fault::Usage, message)
    }

    pub fn site(message: impl Display) -> Self {
        Self::new(Fault::Site, message)
    }

    /// The end of a command whose gravest fault, if it had any, has been reported already.
    pub fn reported(fault: Option<Fault>) -> Outcome<()> {
        fault.map_or(Ok(()), |fault| Err(Self::new(fault, "")))
    }

    /// For `map_err`: "cannot `verb` `path`: cause".
    pub fn io<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Self + 'a {
        move |cause| Self::usage(format!("cannot {verb} {}: {cause}", path.display()))
    }
}
