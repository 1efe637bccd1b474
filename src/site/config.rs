//! Where the site is, and how we present ourselves to it.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use reqwest::Url;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use crate::os::env::{parse_seconds, variable};
use crate::store::files;
use crate::store::home::Home;

const DEFAULT_GAP: Duration = Duration::from_secs(2);
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Address {
    /// Without a final slash.
    pub base: String,
    pub is_loopback: bool,
}

impl Address {
    pub fn find() -> Result<Self> {
        let text =
            variable("AOC_BASE_URL").unwrap_or_else(|| "https://adventofcode.com".to_owned());
        Self::parse(&text).map_err(|cause| Error::Setting { name: "AOC_BASE_URL".into(), cause })
    }

    fn parse(text: &str) -> Result<Self, String> {
        let url = Url::parse(text).map_err(|error| error.to_string())?;
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        if url.scheme() != "https" && !(url.scheme() == "http" && is_loopback) {
            return Err("expected https; plain http is accepted for loopback only".to_owned());
        }
        if url.authority().contains('@') || url.query().is_some() || url.fragment().is_some() {
            return Err("expected an address without a user, a query or a fragment".to_owned());
        }
        Ok(Self { base: url.as_str().trim_end_matches('/').to_owned(), is_loopback })
    }

    /// The gap between requests, given the one that was asked for.
    fn gap(&self, wanted: Option<Duration>) -> Duration {
        wanted.filter(|&gap| self.is_loopback || gap > DEFAULT_GAP).unwrap_or(DEFAULT_GAP)
    }
}

/// What `login` stores beside the token.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct UserSettings {
    pub contact: Option<String>,
    /// Whether the lack of a contact has come up, as a question or as a note.
    pub was_asked: bool,
    pub was_told: bool,
    /// The site's id of each account, to notice when a token is someone else's.
    pub account_ids: BTreeMap<String, u64>,
}

impl UserSettings {
    pub fn read(home: &Home) -> Result<Self> {
        Ok(files::read_state(&home.settings())?.unwrap_or_default())
    }

    /// Whether the User-Agent will name a contact.
    pub fn has_contact(home: &Home) -> Result<bool> {
        Ok(Self::read(home)?.contact.or_else(|| variable("AOC_CONTACT")).is_some())
    }

    /// Takes the answer to the question for a contact, which may be empty.
    pub fn answer(&mut self, contact: String) {
        self.was_asked = true;
        self.contact = Some(contact).filter(|contact| !contact.is_empty()).or(self.contact.take());
    }

    pub fn edit<T>(home: &Home, change: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let _lock = files::lock(&home.settings())?;
        let mut settings = Self::read(home)?;
        let result = change(&mut settings);
        files::write_state(&home.settings(), &settings)?;
        Ok(result)
    }
}

/// A contact that is safe in a header.
pub fn parse_contact(text: &str) -> Result<String, String> {
    let is_plain = text.len() <= 200 && text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    is_plain
        .then(|| text.trim().to_owned())
        .ok_or("a contact is up to 200 plain ASCII characters".into())
}

#[derive(Debug)]
pub struct Config {
    pub address: Address,
    pub user_agent: String,
    pub gap: Duration,
    pub timeout: Duration,
}

impl Config {
    pub fn find(home: &Home) -> Result<Self> {
        fn setting<T>(name: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>> {
            let value = variable(name).map(|text| parse(&text)).transpose();
            value.map_err(|cause| Error::Setting { name: name.into(), cause })
        }

        let address = Address::find()?;
        let mut user_agent =
            concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION")).to_owned();
        let stored = UserSettings::read(home)?.contact.map(|text| parse_contact(&text)).transpose();
        let stored = stored.map_err(|cause| Error::Setting {
            name: home.settings().display().to_string(),
            cause,
        })?;
        if let Some(contact) = setting("AOC_CONTACT", parse_contact)?.or(stored) {
            user_agent += &format!(" ({contact})");
        }
        Ok(Self {
            gap: address.gap(setting("AOC_THROTTLE_SECONDS", parse_seconds)?),
            timeout: setting("AOC_HTTP_TIMEOUT_SECONDS", parse_seconds)?.unwrap_or(DEFAULT_TIMEOUT),
            address,
            user_agent,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_loopback_only() {
        for address in ["http://127.0.0.1:80/", "http://localhost:1", "http://[::1]:2"] {
            assert!(Address::parse(address).unwrap().is_loopback);
        }
        for address in
            ["http://site.invalid", "http://localhost.invalid", "http://localhost@site.invalid"]
        {
            assert!(Address::parse(address).is_err(), "{address}");
        }
    }

    #[test]
    fn only_loopback_gets_a_shorter_gap() {
        let gap = |address, seconds| {
            Address::parse(address).unwrap().gap(Some(Duration::from_secs(seconds)))
        };
        assert_eq!(gap("https://site.invalid", 0), DEFAULT_GAP);
        assert_eq!(gap("https://site.invalid", 60).as_secs(), 60);
        assert_eq!(gap("http://localhost", 0), Duration::ZERO);
    }
}
