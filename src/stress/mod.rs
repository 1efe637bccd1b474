//! Finding a small input on which a solver is wrong.
//!
//! `run.rs` takes each part in turn. `search.rs` says which inputs are tried, `judge.rs` what is made of one, `findings.rs` which is best, and
//! `shrink.rs` how one that shows a fault gets smaller.

mod contest;
mod edits;
mod error;
mod findings;
mod generated;
mod judge;
mod origin;
mod pool;
mod report;
mod run;
mod save;
mod search;
mod secret;
mod shrink;

pub use self::contest::{Against, Contest};
pub use self::error::Error;
pub use self::judge::Failure;
pub use self::pool::Progress;
pub use self::report::{Ending, Report, Start, Verdict};
pub use self::run::{Event, Job, Outcome, run};
pub use self::search::Effort;
