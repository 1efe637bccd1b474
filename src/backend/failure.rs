//! What goes wrong inside a solver. It costs one row.

use std::fmt::Display;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    /// The solver returned an error about its input.
    Error,
    Crash,
    Timeout,
    /// A program could not be built or started, or printed no answer.
    Program,
    /// A program gives the same answer whatever its input.
    IgnoresInput,
}

/// Why a solver gave no result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolverError {
    pub kind: ErrorKind,
    pub message: String,
    /// The byte of the input that it is about.
    pub offset: Option<usize>,
}

impl SolverError {
    pub fn new(kind: ErrorKind, message: impl Display) -> Self {
        const MAX_CHARS: usize = 4000;
        Self { kind, message: message.to_string().chars().take(MAX_CHARS).collect(), offset: None }
    }

    pub fn timeout(limit: Duration) -> Self {
        Self::new(
            ErrorKind::Timeout,
            format!(
                "did not finish in {}s (--timeout changes that)",
                limit.as_millis() as f64 / 1e3
            ),
        )
    }

    pub fn out_of_memory(limit_mib: u64) -> Self {
        let message = format!("used over {limit_mib} MiB of memory (--memory-limit changes that)");
        Self::new(ErrorKind::Crash, message)
    }

    /// This error with the one who had it as its first words.
    pub fn of(self, subject: impl Display) -> Self {
        Self { message: format!("{subject} {}", self.message), ..self }
    }
}
