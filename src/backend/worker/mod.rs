//! Running Rust solvers where they can do no harm.
//!
//! A worker is a program that calls `Runner::main`, started with a flag: this same program, or the
//! user's crate. A thread could not be stopped, and would take the runner with it on a stack
//! overflow. One worker serves a whole run, since starting one costs more than most solvers do, and
//! it is replaced only after a crash or a timeout.

mod client;
mod execute;
mod heap;
mod in_process;
mod listing;
mod pipes;
mod process;
mod protocol;
mod serve;

pub use self::client::Worker;
pub use self::heap::IS_METERED;
pub use self::in_process::InProcess;
pub use self::listing::{Listed, ListedPart, outlines_of};
pub use self::protocol::WORKER_FLAG;
pub use self::serve::serve;
