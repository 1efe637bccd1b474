//! Choosing, running and judging. Returns data, prints nothing, and never imports a puzzle.

pub mod bench;
pub mod examples;
pub mod expectation;
pub mod hold;
pub mod input;
pub mod names;
pub mod plan;
pub mod record;
pub mod request;
pub mod selection;
pub mod submission;
pub mod verdict;
pub mod worker;
pub mod workspace;
