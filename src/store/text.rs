//! The one form in which text reaches a solver, however it was saved.

use std::fmt::{self, Display, Formatter, Write};
use std::path::Path;

use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};

/// An input without a byte-order mark or blank lines around it, with LF line ends and a final one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    content: String,
    /// Empty lines dropped from the top, which line numbers in errors still count.
    pub skipped_lines: usize,
}

impl Text {
    /// The text in `bytes`, or `None` if it is blank. Errors call it `path`.
    pub fn read(bytes: Vec<u8>, path: &Path) -> Result<Option<Self>> {
        let text = Self::new(decode(bytes, path)?);
        match text.as_ref().and_then(Self::impostor) {
            Some(what) => Err(Error::NotAnInput { path: path.to_owned(), what }),
            None => Ok(text),
        }
    }

    pub fn new(mut content: String) -> Option<Self> {
        let last = content.rfind(|c: char| !c.is_whitespace())?;
        content.truncate(content[last..].find('\n').map_or(content.len(), |end| last + end));
        content.push('\n');
        let skipped_lines = content.len() - content.trim_start_matches('\n').len();
        content.drain(..skipped_lines);
        Some(Self { content, skipped_lines })
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// What this is instead of an input, if it is something that a failed download leaves behind.
    fn impostor(&self) -> Option<&'static str> {
        const SIGNS: [(&str, &str); 6] = [
            ("<!doctype html", "an HTML page"),
            ("<html>", "an HTML page"),
            ("<html ", "an HTML page"),
            ("Puzzle inputs differ by user", "the site's log-in message"),
            (
                "Please don't repeatedly request this endpoint",
                "the site's message for a locked day",
            ),
            ("{\\rtf", "a rich-text document"),
        ];
        let start = self.content.trim_start().as_bytes();
        let shows = |sign: &str| {
            start.get(..sign.len()).is_some_and(|s| s.eq_ignore_ascii_case(sign.as_bytes()))
        };
        SIGNS.into_iter().find(|(sign, _)| shows(sign)).map(|(_, what)| what)
    }

    /// The SHA-256 of the text with each line right-trimmed, so that an editor cannot change it.
    pub fn digest(&self) -> Digest {
        // Most texts have nothing to trim, and hashing those in one piece is several times quicker.
        let bytes = self.content.as_bytes();
        let may_be_space = |byte: u8| !byte.is_ascii_graphic() & (byte != b'\n');
        let pairs = bytes.iter().zip(&bytes[1..]);
        if !pairs.fold(false, |any, (&byte, &next)| any | (may_be_space(byte) & (next == b'\n'))) {
            return Digest::of([bytes]);
        }
        Digest::of(self.content.lines().flat_map(|line| [line.trim_end(), "\n"]))
    }
}

/// Sixty-four lower-case hex digits that identify a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(String);

impl Digest {
    pub fn of(pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut hash = Context::new(&SHA256);
        pieces.into_iter().for_each(|piece| hash.update(piece.as_ref()));
        Self(hash.finish().as_ref().iter().fold(String::new(), |mut hex, byte| {
            let _ = write!(hex, "{byte:02x}");
            hex
        }))
    }

    pub fn prefix(&self) -> &str {
        &self.0[..8]
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        let valid = hex.len() == 64 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
        valid.then(|| Self(hex.to_ascii_lowercase())).ok_or("expected 64 hex digits")
    }
}

impl Display for Digest {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// UTF-8, or UTF-16 with a byte-order mark, as text without the mark and with LF line ends.
pub fn decode(bytes: Vec<u8>, path: &Path) -> Result<String> {
    let refuse =
        |before: &[u8], cause| Error::after(before, path, format!("{cause}; save it as UTF-8"));
    let utf16 = |body: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = body.as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        text.ok().filter(|_| odd.is_empty()).ok_or_else(|| refuse(&[], "damaged UTF-16 text"))
    };
    let mut text = match bytes.as_slice() {
        [0xFF, 0xFE, body @ ..] => utf16(body, u16::from_le_bytes)?,
        [0xFE, 0xFF, body @ ..] => utf16(body, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            refuse(&error.as_bytes()[..error.utf8_error().valid_up_to()], "not UTF-8 text")
        })?,
    };
    if let Some(nul) = text.find('\0') {
        let cause = "a NUL byte: binary data, UTF-32, or UTF-16 without a byte-order mark";
        return Err(refuse(&text.as_bytes()[..nul], cause));
    }
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    if text.contains('\r') {
        // CRLF that went through a text-mode write once more has two CRs.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_kind_of_trailing_space_changes_the_digest() {
        for end in ["", " ", "\t", "\u{b}", "\u{a0}", "\u{3000} "] {
            let text = Text::new(format!("a{end}\n{end}\n b{end}")).unwrap();
            assert_eq!(text.digest(), Digest::of(["a\n\n b\n"]), "{end:?}");
        }
    }

    fn read(bytes: &[u8]) -> Result<Option<Text>> {
        Text::read(bytes.to_vec(), Path::new("f"))
    }

    #[test]
    fn spaces_stay_and_blank_lines_around_go() {
        let text = read(b"\r\n\r\n  a \r\n\r\nb \r\n \t\r\n\r\n").unwrap().unwrap();
        assert_eq!((text.as_str(), text.skipped_lines), ("  a \n\nb \n", 2));
        assert_eq!(read(b" \n\n").unwrap(), None);
    }

    #[test]
    fn the_digest_ignores_trailing_spaces() {
        // From `printf 'abc\n' | sha256sum`.
        let expected = "edeaaff3f1774ad2888673770c6d64097e391bc362d7d6fb34982ddf0efd18cb";
        assert_eq!(read(b"abc \t").unwrap().unwrap().digest().to_string(), expected);
    }

    #[test]
    fn undecodable_text_names_its_line() {
        assert!(read(b"a\nb\xE9\n").unwrap_err().to_string().starts_with("f:2: not UTF-8"));
        assert!(read(b"a\0b\0").unwrap_err().to_string().contains("UTF-16 without"));
    }
}
