//! Keeping private files out of git, in any root however it was made.

use std::path::Path;

use super::error::Result;
use super::files;

/// The folder of a root in which everything is private.
pub const FOLDER: &str = ".advent";
/// What a folder of inputs ignores from the start: these rules, locks, and inputs saved by hand.
const USUAL: &str = "/.gitignore\n/.advent*\n/day??.txt\n";

/// Makes sure that git ignores `path`. The rule goes into the nearest folder, where no other
/// can overrule it.
pub fn hide(path: &Path) -> Result<()> {
    match path.ancestors().find(|above| above.ends_with(FOLDER)) {
        Some(folder) => add_rule(folder, "", "*"),
        None => add_rule(path.parent().unwrap_or(path), USUAL, &rule_for(path)),
    }
}

/// Writes a file that git must not see.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    hide(path).and_then(|()| files::write(path, bytes))
}

fn rule_for(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!("/{}", name.replace('[', "\\["))
}

/// Adds `rule` to the folder's `.gitignore`, which begins as `start` if there is none.
pub fn add_rule(folder: &Path, start: &str, rule: &str) -> Result<()> {
    let path = folder.join(".gitignore");
    let old = files::read(&path)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let before = match &old {
        Some(text) if text.lines().any(|line| line == rule) => return Ok(()),
        Some(text) if text.is_empty() || text.ends_with('\n') => "",
        Some(_) => "\n",
        None => start,
    };
    // Added in place, so that two processes at once both get their rule in.
    files::append(&path, &format!("{before}{rule}\n"))
}
