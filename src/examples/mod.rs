//! Examples from a puzzle's page. The page does not mark them, so each is a guess until the user
//! confirms it or their solver agrees with it.

mod claims;
mod correction;
mod likeness;
mod pick;
mod prose;
mod reader;
mod saved;

pub use self::correction::{Correction, Error};
pub use self::pick::Candidates;
pub use self::saved::{Example, Examples};
