//! Getting a program ready: its build, and a copy of its project that holds the given input.

mod build;
mod command;
mod copy;
mod inputs;
mod survey;
mod workshop;

pub use self::workshop::{Launch, Workshop};
