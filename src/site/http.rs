//! Single requests: spaced, bounded in time and size, and never redirected.

use std::cell::{Cell, OnceCell};
use std::io::{self, Read};

use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::{COOKIE, HeaderValue, RETRY_AFTER};

use super::config::Config;
use super::error::{Error, Result};
use super::once::get_or_try_init;
use super::throttle;
use super::token::Token;
use crate::store::home::Home;

const GET_ATTEMPTS: u32 = 3;
const MAX_BODY_BYTES: u64 = 16 << 20;
/// After this many failed requests in a row, a batch of downloads gives up.
const PATIENCE: u32 = 3 * GET_ATTEMPTS;

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
    /// The site named a time to come back, so an early retry would be rude.
    asks_for_pause: bool,
}

pub struct Http {
    pub token: Token,
    config: Config,
    home: Home,
    /// Built on first use, since loading certificates takes longer than most solvers.
    client: OnceCell<Client>,
    failures: Cell<u32>,
}

impl Http {
    pub fn new(config: Config, token: Token, home: Home) -> Self {
        Self { token, config, home, client: OnceCell::new(), failures: Cell::new(0) }
    }

    pub fn is_hopeless(&self) -> bool {
        self.failures.get() >= PATIENCE
    }

    /// Gets `path`, trying again after a network or server failure.
    pub fn get(&self, path: &str) -> Result<Response> {
        let mut result = self.get_once(path);
        for _ in 1..GET_ATTEMPTS {
            if result
                .as_ref()
                .is_ok_and(|response| response.status < 500 || response.asks_for_pause)
            {
                break;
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
        Response { status, body, .. }: Response,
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
        let mut builder = Client::builder()
            .user_agent(&self.config.user_agent)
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
        let mut cookie =
            HeaderValue::from_str(&self.token.cookie()).expect("tokens are plain ASCII");
        cookie.set_sensitive(true);
        let request = request(client, format!("{}{path}", self.config.address.base));
        throttle::take_turn(&self.home.last_request(), self.config.gap)?;
        // A request's own timeout covers its whole body; the client's would restart with each read.
        let result =
            self.exchange(request.header(COOKIE, cookie).timeout(self.config.timeout), path);
        let worked = result.as_ref().is_ok_and(|response| response.status < 500);
        self.failures.set(if worked { 0 } else { self.failures.get() + 1 });
        result
    }

    fn exchange(&self, request: RequestBuilder, path: &str) -> Result<Response> {
        let path = || path.to_owned();
        let stalled = || Error::Timeout { limit: self.config.timeout, path: path() };
        let response = request.send().map_err(|error| match root_cause(&error) {
            cause if error.is_connect() => {
                Error::Connect { address: self.config.address.base.clone(), cause }
            }
            _ if error.is_timeout() => stalled(),
            cause => Error::Broken { cause, path: path() },
        })?;
        let (status, asks_for_pause) =
            (response.status().as_u16(), response.headers().contains_key(RETRY_AFTER));
        let mut body = Vec::new();
        match response.take(MAX_BODY_BYTES + 1).read_to_end(&mut body) {
            Err(error) if is_timeout(&error) => Err(stalled()),
            Err(error) => Err(Error::CutOff { cause: root_cause(&error), path: path() }),
            Ok(size) if size as u64 > MAX_BODY_BYTES => {
                Err(Error::TooLarge { mib: MAX_BODY_BYTES >> 20, path: path() })
            }
            Ok(_) => Ok(Response { status, body, asks_for_pause }),
        }
    }
}

fn is_timeout(error: &io::Error) -> bool {
    let inner = error.get_ref().and_then(|inner| inner.downcast_ref::<reqwest::Error>());
    error.kind() == io::ErrorKind::TimedOut || inner.is_some_and(reqwest::Error::is_timeout)
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
