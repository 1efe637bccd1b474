//! The rules of a watch: what it does next, which files it looks at, and which of the compiler's
//! remarks are news.

mod changes;
mod state;
mod warnings;

pub use self::changes::Changes;
pub use self::state::{Queued, State, Task};
pub use self::warnings::Warnings;
