//! What runs a solver: this program's worker, the user's crate, or a program in another language.

pub mod cargo;
mod error;
mod failure;
mod job;
mod known;
mod prints;
pub mod programs;
mod reference;
mod sampling;
mod solvers;
mod sources;
pub mod worker;

pub use self::error::{Error, Result};
pub use self::failure::{ErrorKind, SolverError};
pub use self::job::{Cost, Event, Job, Limits, Step, StepResult, TICK, Tick, Value, VariantName};
pub use self::known::{Background, Known, PartOne, Sample};
pub use self::programs::doubt::{Choice, Doubt};
pub use self::reference::Reference;
pub use self::solvers::Solvers;
pub use self::sources::{Options, Sources};
