//! Choose puzzles, get each one's input, run a solver, compare with the stored answer.
//!
//! `run.rs` is that sentence. Everything here returns data and prints nothing.

mod background;
mod case;
mod error;
mod expectation;
mod inputs;
mod names;
mod notice;
mod plan;
mod record;
mod request;
mod row;
mod run;
mod selection;

pub use self::background::background;
pub use self::case::Case;
pub use self::error::{Error, Result};
pub use self::expectation::{Expectation, resolve, takes};
pub use self::inputs::{Input, Inputs};
pub use self::names::{Names, parse_part};
pub use self::notice::Notice;
pub use self::record::{Change, OnConflict, Recorded, record, record_accepted};
pub use self::request::{InputChoice, Request, Variants};
pub use self::row::{Remark, Row, RowError, Status};
pub use self::run::{Event, only_case, run};
pub use self::selection::{Selection, Term, nearest};
