//! The site as one account sees it.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::calendar::{Clock, unlock_time};
use super::config::{Address, Config};
use super::dotenv;
use super::error::{Error, Result};
use super::http::{Http, Notice, Response};
use super::once::get_or_try_init;
use super::reply::Reply;
use super::token::Token;
use crate::os::env::variable;
use crate::solver::id::{Day, Part};
use crate::store::home::Home;
use crate::store::name::Name;
use crate::store::root::Root;
use crate::store::text::Text;

/// Making one reads no file and sends nothing, so it costs a run without a token nothing.
pub struct Site {
    /// The account, whose name is also that of its input.
    pub account: Name,
    pub clock: Clock,
    pub is_offline: bool,
    /// The root that the command line names.
    root: Option<PathBuf>,
    /// The token in the root's `.env`, once that was looked at.
    in_root: OnceCell<Option<Token>>,
    tell: fn(Notice),
    http: OnceCell<Http>,
    /// Is set once the token has been followed, with the refusal that this met, if any.
    pub(super) followed: OnceCell<Cell<Option<Error>>>,
}

impl Site {
    pub fn new(
        account: Name,
        root: Option<PathBuf>,
        is_offline: bool,
        tell: fn(Notice),
    ) -> Result<Self> {
        // A forgotten variable must not send the real site a request for a locked day.
        let clock = match variable("AOC_NOW") {
            Some(time) if Address::find()?.is_loopback => {
                let cause = "expected a time such as 2025-12-01T05:00:00Z".into();
                Clock::set_to(&time).ok_or(Error::Setting { name: "AOC_NOW".into(), cause })?
            }
            _ => Clock::default(),
        };
        Ok(Self {
            account,
            clock,
            is_offline,
            root,
            in_root: OnceCell::new(),
            tell,
            http: OnceCell::new(),
            followed: OnceCell::new(),
        })
    }

    /// The same account, with its token still to be read and no failures behind it.
    pub fn anew(&self) -> Self {
        let (account, clock) = (self.account.clone(), self.clock.clone());
        Self {
            account,
            clock,
            is_offline: self.is_offline,
            root: self.root.clone(),
            in_root: OnceCell::new(),
            tell: self.tell,
            http: OnceCell::new(),
            followed: OnceCell::new(),
        }
    }

    /// The same account with a token that is not stored yet.
    pub(super) fn with_token(&self, token: Token) -> Result<Self> {
        Ok(Self { http: self.connect(token)?.into(), ..self.anew() })
    }

    pub fn home(&self) -> Result<Home> {
        Ok(Home::find(self.account.clone())?)
    }

    fn connect(&self, token: Token) -> Result<Http> {
        let home = self.home()?;
        Ok(Http::new(Config::find(&home)?, token, home, self.tell))
    }

    pub(super) fn token(&self) -> Result<Option<Token>> {
        match (self.http.get(), self.home()) {
            (Some(http), _) => Ok(Some(http.token.clone())),
            (None, Ok(home)) => match Token::find(&home)? {
                None if home.is_default_account() => self.token_in_root(home),
                found => Ok(found),
            },
            (None, Err(_)) => Ok(None),
        }
    }

    fn token_in_root(&self, home: Home) -> Result<Option<Token>> {
        let find = || match Root::find(self.root.as_deref(), || Ok(home)) {
            Ok(root) => dotenv::token(root.folder(), self.tell),
            Err(_) => Ok(None),
        };
        get_or_try_init(&self.in_root, find).cloned()
    }

    pub(super) fn http(&self) -> Result<&Http> {
        if self.is_offline {
            return Err(Error::Offline);
        }
        get_or_try_init(&self.http, || {
            let is_default_account = self.account == Name::mine();
            self.connect(self.token()?.ok_or(Error::NoToken { is_default_account })?)
        })
    }

    /// Fails unless requests can be sent.
    pub fn require_token(&self) -> Result<()> {
        self.http().map(drop)
    }

    /// Whether there is a token and `--offline` was not given.
    pub fn is_available(&self) -> Result<bool> {
        match self.http() {
            Err(Error::Offline | Error::NoToken { .. }) => Ok(false),
            other => other.map(|_| true),
        }
    }

    /// Whether more requests are pointless: the token was refused, or the site keeps failing.
    pub fn is_hopeless(&self) -> bool {
        self.http.get().is_some_and(Http::is_hopeless)
    }

    /// The day's input, byte for byte.
    pub fn input(&self, day: Day) -> Result<Vec<u8>> {
        self.clock.require_unlocked(day)?;
        self.followed.get().and_then(Cell::take).map_or(Ok(()), Err)?;
        let (http, path) = (self.http()?, format!("{}/input", day_path(day)));
        let body = http.require_ok(self.get_unlocked(day, &path)?, &path)?;
        match Text::read(body.clone(), Path::new("the site's reply")) {
            Ok(Some(_)) => Ok(body),
            Ok(None) => Err(Error::EmptyInput(path)),
            Err(cause) => Err(Error::NotAnInput { cause, path }),
        }
    }

    /// Gets a path of a day that is open by this computer's clock, which may be ahead of the site's.
    pub(super) fn get_unlocked(&self, day: Day, path: &str) -> Result<Response> {
        const RETRIES: u32 = 4;
        const MAX_SECONDS_AHEAD: i64 = 300;
        let mut response = self.http()?.get(path)?;
        for _ in 0..RETRIES {
            let left = response.date.map_or(0, |date| unlock_time(day) - date);
            let is_early = left > 0 || self.clock.now() - unlock_time(day) < 60;
            if response.status != 404 || !is_early || left > MAX_SECONDS_AHEAD {
                break;
            }
            let time = Duration::from_secs(left.max(1).unsigned_abs());
            (self.tell)(Notice::Waiting {
                why: "by the site's clock the day is still locked",
                time,
            });
            self.clock.sleep(time);
            response = self.http()?.get(path)?;
        }
        Ok(response)
    }

    /// Posts an answer, once.
    pub fn answer(&self, day: Day, part: Part, answer: &str) -> Result<Reply> {
        self.clock.require_unlocked(day)?;
        let path = format!("{}/answer", day_path(day));
        let form = [("level", &*u8::from(part).to_string()), ("answer", answer)];
        Ok(Reply::parse(&self.logged_in_page(self.http()?.post(&path, &form)?, &path)?))
    }

    /// The day's address, for a browser.
    pub fn url(day: Day) -> Result<String> {
        Ok(Address::find()?.base + &day_path(day))
    }

    pub(super) fn get_page(&self, path: &str) -> Result<String> {
        self.logged_in_page(self.http()?.get(path)?, path)
    }

    pub(super) fn logged_in_page(&self, response: Response, path: &str) -> Result<String> {
        let http = self.http()?;
        let page = http.token.redact(&String::from_utf8_lossy(&http.require_ok(response, path)?));
        if page.contains("[Log In]") || page.contains("To play, please identify yourself") {
            return Err(http.refused("the page is logged out"));
        }
        Ok(page)
    }
}

pub(super) fn day_path(Day { year, day }: Day) -> String {
    format!("/{year}/day/{day}")
}
