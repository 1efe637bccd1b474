//! The session cookie. It has no `Debug` or `Display`, so it cannot be printed by accident.

use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use crate::os::env::{TOKEN_VARIABLES, path_variable, variable};
use crate::os::platform::Readers;
use crate::store::files;
use crate::store::home::Home;
use crate::store::text::Digest;

#[derive(Clone)]
pub struct Token {
    value: String,
    /// Where it came from, for errors.
    pub source: String,
}

impl Token {
    pub fn new(pasted: &str, source: impl Into<String>) -> Result<Self> {
        let joined: String = pasted.split_whitespace().collect();
        let value = joined.trim_matches(['"', '\'', ';']);
        let (value, source) = (value.strip_prefix("session=").unwrap_or(value), source.into());
        if value.is_empty()
            || !value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
        {
            return Err(Error::MalformedToken { origin: source });
        }
        Ok(Self { value: value.to_owned(), source })
    }

    /// The account's token. The variables speak for the default account only.
    pub fn find(home: &Home) -> Result<Option<Self>> {
        match overriding_variable(home) {
            Some((name, value)) => Self::new(&value, name).map(Some),
            None => Self::read(&home.token()),
        }
    }

    pub fn read(path: &Path) -> Result<Option<Self>> {
        let text = files::read_text(path)?.filter(|text| !text.trim().is_empty());
        text.map(|text| Self::new(&text, path.display().to_string())).transpose()
    }

    pub fn store(&self, home: &Home) -> Result<()> {
        Ok(files::write_for(Readers::Owner, &home.token(), format!("{}\n", self.value).as_bytes())?)
    }

    /// What stands in for one in a request that `source` allows by itself.
    pub(super) fn none(source: &str) -> Self {
        Self { value: String::new(), source: source.to_owned() }
    }

    pub(super) fn is_like_the_sites(&self) -> bool {
        self.value.len() >= 96 && self.value.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    pub(super) fn cookie(&self) -> Option<String> {
        (!self.value.is_empty()).then(|| format!("session={}", self.value))
    }

    /// `text` without the token, in case the site echoes it. A value too short to be a real token
    /// could be any word of the page.
    pub(super) fn redact(&self, text: &str) -> String {
        if self.value.len() < 12 { text.to_owned() } else { text.replace(&self.value, "[token]") }
    }

    /// Tells tokens apart without giving one away.
    pub(super) fn fingerprint(&self) -> String {
        format!("token-{:.16}", Digest::of(["advent token ", &self.value]).to_string())
    }
}

/// The variable that is used in place of the token file, with its value.
pub fn overriding_variable(home: &Home) -> Option<(&'static str, String)> {
    let set = TOKEN_VARIABLES.into_iter().find_map(|name| Some((name, variable(name)?)));
    set.filter(|_| home.is_default_account())
}

/// The token files of aocd and aoc-cli that exist. `AOC_HOME` hides them.
pub fn other_tools_files() -> Vec<PathBuf> {
    if path_variable("AOC_HOME").is_some() {
        return Vec::new();
    }
    let aocd = path_variable("AOCD_CONFIG_DIR").or_else(|| path_variable("AOCD_DIR"));
    let candidates = [
        aocd.or(dirs::home_dir().map(|home| home.join(".config/aocd")))
            .map(|folder| folder.join("token")),
        dirs::home_dir().map(|home| home.join(".adventofcode.session")),
        dirs::config_dir().map(|config| config.join("adventofcode.session")),
    ];
    candidates.into_iter().flatten().filter(|path| path.is_file()).collect()
}
