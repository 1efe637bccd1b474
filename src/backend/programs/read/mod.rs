//! Reading what a program printed into candidates. Nothing here says which one is the answer.

mod output;
mod place;
mod screen;
mod tokens;

pub use self::output::{Candidate, Output};
pub use self::place::Place;
pub use self::tokens::Form;
