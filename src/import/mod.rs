//! Moving in from another tool: copying its inputs, examples, accepted answers and wrong guesses.

mod aocd;
mod aocrunner;
mod copy;
mod error;
mod item;
mod layouts;
mod sifting;

pub use self::copy::{Outcome, import};
pub use self::error::Error;
pub use self::item::Kind;
pub use self::layouts::{configured_year, day_of_input};
