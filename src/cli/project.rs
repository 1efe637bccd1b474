//! Where a command is typed: the root, whose solvers run there, and the year of a bare day.

use std::path::Path;

use super::exit::{Error, Result};
use crate::backend::Sources;
use crate::display::{console, rows};
use crate::os::env::variable;
use crate::runner::Inputs;
use crate::scaffold::{self, Added};
use crate::site::Site;
use crate::solver::id::Day;
use crate::solver::registry::Registry;
use crate::store::home::Home;
use crate::store::name::Name;
use crate::store::root::Root;

pub struct Project {
    pub root: Root,
    pub sources: Sources,
    pub year: u16,
}

impl Project {
    pub fn find(
        registry: &'static Registry,
        root: Option<&Path>,
        year: Option<u16>,
        account: &Name,
    ) -> Result<Self> {
        let root = Root::find(root, || Home::find(account.clone()))?;
        let sources = Sources::find(registry, &root)?;
        let year = match (year, variable("AOC_YEAR")) {
            (Some(year), _) => year,
            (None, Some(text)) => text.parse().map_err(|_| Error::YearVariable(text))?,
            (None, None) => sources.year(),
        };
        Day::new(year, 1)?;
        Ok(Self { root, sources, year })
    }

    /// Writes the day's file unless it is there, and says so.
    pub fn add_day(&self, day: Day, program: Option<&str>) -> Result<()> {
        for Added { path, is_new } in scaffold::add_day(&self.sources, day, program)? {
            console::say(format!(
                "{} {}",
                if is_new { "Wrote" } else { "Kept the existing" },
                path.display()
            ));
        }
        Ok(())
    }

    pub fn inputs<'a>(&'a self, site: &'a Site) -> Inputs<'a> {
        Inputs::new(&self.root, site, &self.sources, rows::notice)
    }
}
