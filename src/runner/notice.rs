//! What the user should hear of beside the rows.

use std::path::PathBuf;

pub enum Notice {
    /// An example or the sample stood in for the user's own input.
    NoOwnInput { advice: String },
    /// The bundled solver answered for the user's own input, outside its own source.
    BundledSolver,
    /// The site has another input than the stored one, which is now in this file.
    SetAside(PathBuf),
    /// Two files claim to be one input.
    IgnoredFile { ignored: PathBuf, used: PathBuf },
}
