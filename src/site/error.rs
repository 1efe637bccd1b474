//! Why the site could not be asked, or what it refused.

use std::time::Duration;

use crate::os::env::TOKEN_VARIABLES;
use crate::os::hint::command;
use crate::solver::id::Day;
use crate::store;

pub type Result<T, E = Error> = std::result::Result<T, E>;

const CERTIFICATES: &str = if cfg!(any(windows, target_os = "macos")) {
    "behind a proxy that inspects traffic, add its certificate to the system's (SSL_CERT_FILE is read on Linux only)"
} else {
    "behind a proxy that inspects traffic, set SSL_CERT_FILE to a file with its certificate"
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{name}: {cause}")]
    Setting { name: String, cause: String },
    #[error("this needs the site, and --offline was given")]
    Offline,
    #[error("there is no puzzle today ({date} at UTC-5); the next is {next}")]
    NoPuzzleToday { date: String, next: Day },
    #[error("{day} is locked: it opens at 05:00 UTC, in {wait}")]
    Locked { day: Day, wait: String },
    #[error("part 2 of {0} is locked until part 1 is solved")]
    PartLocked(Day),
    #[error("no token: run {}{}", command("login"), if *.is_default_account { ", or set AOC_SESSION" } else { "" })]
    NoToken { is_default_account: bool },
    #[error(
        "the token from {origin} is not a token: expected the value of the `session` cookie, \
         a long run of hex digits"
    )]
    MalformedToken { origin: String },
    #[error("the site did not accept the token from {origin} ({evidence}); {}", renewal(origin))]
    Refused { origin: String, evidence: String },
    #[error(
        "the site refuses this client (HTTP 403), and trying again will not help; it may block \
         a VPN, the token from {origin}, or a User-Agent without a contact, which {} sets",
        command("login --contact EMAIL")
    )]
    Forbidden { origin: String },
    #[error(
        "HTTP 404 for {0}: the site says that the day is still locked; is this computer's clock right?"
    )]
    StillLocked(String),
    #[error("HTTP 404 for {0}: the site has no such page")]
    NotFound(String),
    #[error("HTTP 429 for {0}: the site asks for fewer requests; try again later")]
    TooManyRequests(String),
    #[error(
        "HTTP 500 for {path}: a server error, which a bad token (this one is from {origin}) can cause"
    )]
    Server { path: String, origin: String },
    #[error("HTTP {status} for {path}: the site failed; try again later")]
    Status { status: u16, path: String },
    #[error("HTTP {status} for {path}: the site asks not to be tried again for {wait}")]
    Busy { status: u16, path: String, wait: String },
    #[error("cannot trust {address}: {cause}; {CERTIFICATES}")]
    Certificate { address: String, cause: String },
    #[error("cannot set up HTTPS: {0}; {CERTIFICATES}")]
    Tls(String),
    #[error("cannot connect to {address}: {cause}")]
    Connect { address: String, cause: String },
    #[error("timed out: no whole reply from the site in {limit:?} ({path})")]
    Timeout { limit: Duration, path: String },
    #[error("the connection broke: {cause} ({path})")]
    Broken { cause: String, path: String },
    #[error("the site's reply was cut off: {cause} ({path})")]
    CutOff { cause: String, path: String },
    #[error("the site's reply is over the limit of {mib} MiB ({path})")]
    TooLarge { mib: u64, path: String },
    #[error("the site sent an empty body for {0}")]
    EmptyInput(String),
    #[error("{cause} ({path})")]
    NotAnInput { cause: store::Error, path: String },
    #[error("the site's reply for {path} holds no {what}")]
    Lacks { path: String, what: &'static str },
    #[error("the site's reply is not a leaderboard: {0}")]
    NotALeaderboard(serde_json::Error),
    #[error(
        "no permission for leaderboard {id}: you are not a member, or the token from {origin} has expired"
    )]
    NotAMember { id: u64, origin: String },
    #[error(
        "no permission for leaderboard {0}: its link is incomplete, or its owner has made a new one"
    )]
    StaleLink(u64),
    #[error("{0} (the site is asked at most every 15 minutes)")]
    Remembered(String),
    #[error("not requested, after the failures before it")]
    Skipped,
}

impl Error {
    /// Whether the site may have acted on the request all the same.
    pub fn may_have_been_received(&self) -> bool {
        matches!(
            self,
            Self::Server { .. }
                | Self::Status { status: 500.., .. }
                | Self::Busy { .. }
                | Self::Timeout { .. }
                | Self::Broken { .. }
                | Self::CutOff { .. }
                | Self::TooLarge { .. }
        )
    }

    /// Whether the site is only out of reach for now. A 500 is not, as a bad token can cause it.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Connect { .. })
            || (self.may_have_been_received() && !matches!(self, Self::Server { .. }))
    }

    /// Whether the cause is in this computer's files or options, and not in the site or the token.
    pub fn is_local(&self) -> bool {
        matches!(
            self,
            Self::Store(_) | Self::Setting { .. } | Self::Offline | Self::NoPuzzleToday { .. }
        )
    }
}

fn renewal(origin: &str) -> String {
    if TOKEN_VARIABLES.contains(&origin) {
        format!(
            "renew or unset {origin}: it comes before the token that {} stores",
            command("login")
        )
    } else {
        format!("run {} with a fresh cookie", command("login"))
    }
}
