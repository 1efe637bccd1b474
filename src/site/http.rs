//! Single requests: spaced, bounded in time and size, and never redirected.

use std::cell::{Cell, OnceCell};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::{COOKIE, DATE, HeaderValue, RETRY_AFTER};

use super::calendar::{Clock, parse_http_time, spell_wait};
use super::config::{Config, UserSettings};
use super::error::{Error, Result};
use super::once::get_or_try_init;
use super::throttle;
use super::token::Token;
use crate::store::guesses::Timestamp;
use crate::store::home::Home;

const GET_ATTEMPTS: u32 = 3;
const MAX_BODY_BYTES: u64 = 16 << 20;
/// After this many failed requests in a row, a batch of downloads gives up.
const PATIENCE: u32 = 3 * GET_ATTEMPTS;

/// A longer pause that the site asks for is not waited out.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// What the user should hear of around a request.
pub enum Notice<'a> {
    /// The first request is about to go out, and would name no contact.
    NoContact(&'a Home),
    /// The token was found in this file, and git tracks it.
    TrackedToken(&'a Path),
    Waiting {
        why: &'static str,
        time: Duration,
    },
}

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
    /// The time by the site's clock.
    pub date: Option<Timestamp>,
    /// How long the site wants to be left alone.
    pause: Option<Duration>,
}

pub struct Http {
    pub token: Token,
    config: Config,
    home: Home,
    /// Built on first use, since loading certificates takes longer than most solvers.
    client: OnceCell<Client>,
    failures: Cell<u32>,
    tell: fn(Notice),
}

impl Http {
    pub fn new(config: Config, token: Token, home: Home, tell: fn(Notice)) -> Self {
        Self { token, config, home, client: OnceCell::new(), failures: Cell::new(0), tell }
    }

    pub fn is_hopeless(&self) -> bool {
        self.failures.get() >= PATIENCE
    }

    /// Gets `path`, trying again after a network or server failure.
    pub fn get(&self, path: &str) -> Result<Response> {
        let mut result = self.get_once(path);
        for _ in 1..GET_ATTEMPTS {
            match result {
                Ok(Response { status: ..500, .. }) => break,
                Ok(Response { pause: Some(time), .. }) if time > LONGEST_PAUSE => break,
                Ok(Response { pause: Some(time), .. }) => {
                    (self.tell)(Notice::Waiting { why: "the site is busy", time });
                    std::thread::sleep(time);
                }
                _ => {}
            }
            result = self.get_once(path);
        }
        result
    }

    pub fn get_once(&self, path: &str) -> Result<Response> {
        self.send(path, |client, url| client.get(url))
    }

    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Result<Response> {
        self.send(path, |client, url| client.post(url).form(form))
    }

    /// The body of a 200, or what any other status means.
    pub fn require_ok(
        &self,
        Response { status, body, pause, .. }: Response,
        path: &str,
    ) -> Result<Vec<u8>> {
        let (path, origin) = (path.to_owned(), self.token.source.clone());
        Err(match status {
            200 => return Ok(body),
            300..400 => self.refused(&format!("HTTP {status}, a redirect from {path}")),
            400 | 401 => self.refused(&format!("HTTP {status}")),
            403 => self.give_up(Error::Forbidden { origin }),
            404 if body.starts_with(b"Please don't repeatedly") => Error::StillLocked(path),
            404 => Error::NotFound(path),
            429 => self.give_up(Error::TooManyRequests(path)),
            500.. if let Some(pause) = pause => {
                self.give_up(Error::Busy { status, path, wait: spell_wait(pause) })
            }
            500 => Error::Server { path, origin },
            _ => Error::Status { status, path },
        })
    }

    pub fn refused(&self, evidence: &str) -> Error {
        self.give_up(Error::Refused {
            origin: self.token.source.clone(),
            evidence: evidence.into(),
        })
    }

    fn give_up(&self, error: Error) -> Error {
        self.failures.set(PATIENCE);
        error
    }

    fn client(&self) -> Result<&Client> {
        get_or_try_init(&self.client, || self.build_client())
    }

    fn build_client(&self) -> Result<Client> {
        #[expect(deprecated, reason = "it lacks only post-quantum key exchange")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        if !UserSettings::has_contact(&self.home)? {
            (self.tell)(Notice::NoContact(&self.home));
        }
        let mut builder = Client::builder()
            // Read again, as a contact may have been given just now.
            .user_agent(Config::find(&self.home)?.user_agent)
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never())
            // Requests are seconds apart; a reused connection could be closed under a POST.
            .pool_max_idle_per_host(0)
            // Shorter than the request's own limit, so that "never sent" can be told from "lost".
            .connect_timeout(self.config.timeout.mul_f64(0.7));
        if self.config.address.is_loopback {
            builder = builder.no_proxy();
        }
        if self.config.address.base.starts_with("http:") {
            // Without TLS the system's certificates need not load, nor exist.
            builder = builder.tls_certs_only([]);
        }
        builder.build().map_err(|error| Error::Tls(root_cause(&error)))
    }

    fn send(
        &self,
        path: &str,
        request: impl FnOnce(&Client, String) -> RequestBuilder,
    ) -> Result<Response> {
        let client = self.client()?;
        let mut request = request(client, format!("{}{path}", self.config.address.base));
        if let Some(cookie) = self.token.cookie() {
            let mut cookie = HeaderValue::from_str(&cookie).expect("tokens are plain ASCII");
            cookie.set_sensitive(true);
            request = request.header(COOKIE, cookie);
        }
        // A query may hold a key, which no message shows.
        let path = path.split('?').next().unwrap_or(path);
        throttle::take_turn(&self.home.last_request(), self.config.gap)?;
        // A request's own timeout covers its whole body; the client's would restart with each read.
        let result = self.exchange(request.timeout(self.config.timeout), path);
        let worked = result.as_ref().is_ok_and(|response| response.status < 500);
        self.failures.set(if worked { 0 } else { self.failures.get() + 1 });
        result
    }

    fn exchange(&self, request: RequestBuilder, path: &str) -> Result<Response> {
        let path = || path.to_owned();
        let stalled = || Error::Timeout { limit: self.config.timeout, path: path() };
        let response = request.send().map_err(|error| match root_cause(&error) {
            cause if error.is_connect() && cause.contains("certificate") => {
                Error::Certificate { address: self.config.address.base.clone(), cause }
            }
            cause if error.is_connect() => {
                Error::Connect { address: self.config.address.base.clone(), cause }
            }
            _ if error.is_timeout() => stalled(),
            cause => Error::Broken { cause, path: path() },
        })?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let (status, date) = (response.status().as_u16(), header(DATE).and_then(parse_http_time));
        let pause = header(RETRY_AFTER).map(|text| pause_of(text, date));
        let mut body = Vec::new();
        match response.take(MAX_BODY_BYTES + 1).read_to_end(&mut body) {
            Err(error) if is_timeout(&error) => Err(stalled()),
            Err(error) => Err(Error::CutOff { cause: root_cause(&error), path: path() }),
            Ok(size) if size as u64 > MAX_BODY_BYTES => {
                Err(Error::TooLarge { mib: MAX_BODY_BYTES >> 20, path: path() })
            }
            Ok(_) => Ok(Response { status, body, date, pause }),
        }
    }
}

/// Retry-After is a number of seconds, or a time.
fn pause_of(text: &str, date: Option<Timestamp>) -> Duration {
    let until = || Some(parse_http_time(text)? - date.unwrap_or(Clock::default().now()));
    let seconds: Option<i64> = text.trim().parse().ok().or_else(until);
    Duration::from_secs(seconds.unwrap_or(60).clamp(0, 86_400).unsigned_abs())
}

fn is_timeout(error: &io::Error) -> bool {
    let inner = error.get_ref().and_then(|inner| inner.downcast_ref::<reqwest::Error>());
    error.kind() == io::ErrorKind::TimedOut || inner.is_some_and(reqwest::Error::is_timeout)
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
