//! An import, with what it does said as it goes.

use std::path::Path;

use super::exit::Result;
use crate::backend::Reference;
use crate::display::console;
use crate::import::{Kind, Outcome, import};
use crate::runner::Inputs;

/// How many files were taken, held nothing new, and were left.
#[derive(Default)]
pub struct Tally {
    pub taken: usize,
    pub here: usize,
    pub left: usize,
}

#[derive(Clone, Copy)]
pub struct Import<'a> {
    pub folder: &'a Path,
    pub year: Option<u16>,
    pub is_dry_run: bool,
    /// Whether each file gets a line.
    pub is_listed: bool,
}

impl Import<'_> {
    pub fn verb(self) -> &'static str {
        if self.is_dry_run { "Would take" } else { "Took" }
    }

    pub fn run(self, inputs: &Inputs, reference: &mut Reference) -> Result<Tally> {
        let mut tally = Tally::default();
        import(
            self.folder,
            self.year,
            (inputs, reference),
            self.is_dry_run,
            &mut |from, outcome| {
                let line = match outcome {
                    Outcome::Taken(kind, to) => {
                        let what = match kind {
                            Kind::Input => "the input".to_owned(),
                            Kind::Example => "the example".to_owned(),
                            Kind::Answer(part) => format!("the answer of {part}"),
                            Kind::Guesses => "the wrong guesses".to_owned(),
                        };
                        tally.taken += 1;
                        format!(
                            "{} {what} in {} into {}",
                            self.verb(),
                            from.display(),
                            to.display()
                        )
                    }
                    Outcome::Left(reason) => {
                        tally.left += 1;
                        format!("Left {}: {reason}", from.display())
                    }
                    Outcome::AlreadyHere => return tally.here += 1,
                };
                if self.is_listed {
                    console::say(line);
                }
            },
        )?;
        Ok(tally)
    }
}
