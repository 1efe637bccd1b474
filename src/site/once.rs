//! Filling a cell in a way that may fail, until `OnceCell::get_or_try_init` is stable.

use std::cell::OnceCell;

use super::error::Result;

/// A failure is not kept, so the next call tries again.
pub fn get_or_try_init<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}
