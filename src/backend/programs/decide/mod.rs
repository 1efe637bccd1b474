//! Deciding what is sure: which candidate is the answer, and whether it comes from the given input.

mod answer;
mod lesson;
mod memory;
mod proof;
#[cfg(test)]
mod tests;

pub use self::answer::{Facts, Finding, Ground, decide};
pub use self::lesson::Lesson;
pub use self::memory::{Memory, MemoryFile};
pub use self::proof::{Proof, Sighting, Tally};
