//! Getting a program ready: its build, and a copy of its project that holds the given input.

mod build;
mod command;
mod copy;
mod inputs;
mod survey;
mod workshop;

pub use self::copy::{Copy, Overlay};
pub use self::inputs::tokenless;
pub use self::survey::Survey;
pub use self::workshop::{Launch, Workshop};
