//! Rewriting the marked table of a Markdown file.

use std::ops::Range;
use std::path::Path;

use crate::outside::failure::{Failure, Outcome};
use crate::outside::store::files;

const START: &str = "<!-- advent bench -->";
const END: &str = "<!-- /advent bench -->";

/// The file's text, and the range between its markers.
pub fn require_markers(path: &Path) -> Outcome<(String, Range<usize>)> {
    let text = files::read(path)?.map(String::from_utf8).and_then(Result::ok).unwrap_or_default();
    let range = between_markers(&text);
    let range = range.ok_or_else(|| {
        Failure::usage(format!("{} needs a line {START} and below it a line {END}", path.display()))
    })?;
    Ok((text, range))
}

/// A marker counts only on a line of its own, so that prose can mention one.
fn between_markers(text: &str) -> Option<Range<usize>> {
    let mut lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line.trim(), *end - line.len()..*end))
    });
    let (_, start) = lines.find(|(line, _)| *line == START)?;
    Some(start.end..lines.find(|(line, _)| *line == END)?.1.start)
}

/// Replaces the table with what `update` makes of it.
pub fn rewrite(path: &Path, update: impl FnOnce(&str) -> String) -> Outcome<()> {
    let (mut text, range) = require_markers(path)?;
    let table = update(&text[range.clone()]);
    text.replace_range(
        range,
        &table.replace('\n', if text.contains("\r\n") { "\r\n" } else { "\n" }),
    );
    files::write(path, text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_marked_lines_change() {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let around = |table| format!("See {START}.\r\n{START}\r\n{table}{END}\r\nrest");
        std::fs::write(&path, around("old\r\n")).unwrap();
        rewrite(&path, |_| "| new |\n".into()).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), around("| new |\r\n"));
    }
}
