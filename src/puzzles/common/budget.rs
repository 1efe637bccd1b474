//! A bound on searches whose length the size of the input does not tell.

use advent_runner::{Error, Result};

pub struct Budget {
    spent: usize,
    limit: usize,
    unit: &'static str,
}

impl Budget {
    /// Allows `limit` of what the plural `unit` names.
    pub fn new(limit: usize, unit: &'static str) -> Self {
        Self { spent: 0, limit, unit }
    }

    #[inline(always)]
    pub fn spend(&mut self, amount: usize) -> Result<()> {
        self.spent += amount;
        if self.spent <= self.limit { Ok(()) } else { Err(self.exhausted()) }
    }

    pub fn left(&self) -> usize {
        self.limit.saturating_sub(self.spent)
    }

    #[cold]
    fn exhausted(&self) -> Error {
        Error::new(format!("this input needs more than the limit of {} {}", self.limit, self.unit))
    }
}
