//! Passing on what a solver prints, within bounds.

use super::error::Result;
use super::failure::{ErrorKind, SolverError};
use super::job::{Event, Listener, tell};

const SHOWN_BYTES: usize = 4 << 20;
const FLOOD_BYTES: usize = 64 << 20;
const TAIL_BYTES: usize = 16 << 10;

/// The prints of one job.
#[derive(Clone, Default)]
pub struct Prints {
    bytes: usize,
    /// The last prints, where a runtime says why it aborted.
    tail: Vec<u8>,
}

impl Prints {
    /// Counts `prints` without showing them.
    pub fn count(&mut self, prints: &[u8]) {
        self.bytes += prints.len();
        self.tail.extend_from_slice(prints);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }

    pub fn pass_on(&mut self, prints: &[u8], listen: &mut Listener) -> Result<()> {
        let room = SHOWN_BYTES.saturating_sub(self.bytes);
        self.count(prints);
        if room == 0 {
            return tell(listen, Event::Waiting);
        }
        tell(listen, Event::Prints(&prints[..room.min(prints.len())]))?;
        if self.bytes >= SHOWN_BYTES {
            let remark = format!("\n[prints past {} MiB are dropped]\n", SHOWN_BYTES >> 20);
            tell(listen, Event::Prints(remark.as_bytes()))?;
        }
        Ok(())
    }

    pub fn tail(&self) -> String {
        String::from_utf8_lossy(&self.tail).into_owned()
    }

    /// The error that stops a solver which prints without end.
    pub fn flood(&self) -> Option<SolverError> {
        flood(self.bytes)
    }
}

pub fn flood(bytes: usize) -> Option<SolverError> {
    let message = || format!("printed over {} MiB and was stopped", FLOOD_BYTES >> 20);
    (bytes > FLOOD_BYTES).then(|| SolverError::new(ErrorKind::Crash, message()))
}
