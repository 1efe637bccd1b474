//! Saved benchmark runs.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::Result;
use super::text::Digest;
use super::{files, private};
use crate::solver::id::Part;
use crate::solver::params::Params;

/// Repeated timings of one function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub median_ns: u64,
    /// The median distance from the median.
    pub spread_ns: u64,
    pub runs: u64,
    /// The quickest sample, which a busy machine moves least. Zero in the first release's files.
    #[serde(default)]
    pub fastest_ns: u64,
}

/// What was timed. Timings compare only if all of this is the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    pub puzzle: String,
    pub part: Part,
    pub variant: String,
    pub sha256: Digest,
    pub params: Params,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub subject: Subject,
    pub parse: Timing,
    pub solve: Timing,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Baseline {
    rows: Vec<Saved>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Option<Self>> {
        files::read_state(path)
    }

    pub fn find(&self, subject: &Subject) -> Option<&Saved> {
        self.rows.iter().find(|row| row.subject == *subject)
    }

    /// Adds `rows` to the file, each in place of an earlier one with its subject.
    pub fn save(path: &Path, rows: &[Saved]) -> Result<()> {
        private::hide(path)?;
        let _lock = files::lock(path)?;
        let mut baseline = Self::read(path)?.unwrap_or_default();
        baseline.rows.retain(|old| rows.iter().all(|new| new.subject != old.subject));
        baseline.rows.extend_from_slice(rows);
        files::write_state(path, &baseline)
    }
}
