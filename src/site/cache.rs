//! Pages that are asked for once and then read from the per-user folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::calendar::Clock;
use super::client::{Site, day_path};
use super::error::{Error, Result};
use super::leaderboard::{Leaderboard, Link};
use super::page::{self, PuzzlePage};
use super::token::Token;
use crate::solver::id::{Day, Part};
use crate::store::files;
use crate::store::guesses::{Judgement, Timestamp};

/// The site's rule for leaderboards. The calendar is held to it too.
const FRESH_SECONDS: i64 = 15 * 60;

#[derive(Default, Serialize, Deserialize)]
struct SavedPage {
    fetched_at: Timestamp,
    body: String,
    /// When the site was last asked in vain, and what went wrong.
    #[serde(default)]
    failed: Option<(Timestamp, String)>,
}

impl SavedPage {
    fn read(path: &Path) -> Result<Option<Self>> {
        Ok(files::read_state(path)?)
    }

    fn write(path: &Path, body: String, clock: &Clock) -> Result<()> {
        Ok(files::write_state(path, &Self { fetched_at: clock.now(), body, failed: None })?)
    }
}

fn is_fresh(asked_at: Timestamp, clock: &Clock) -> bool {
    clock.now().abs_diff(asked_at) < FRESH_SECONDS as u64
}

/// A year's stars and personal times, by day.
#[derive(Default)]
pub struct Progress {
    pub stars: BTreeMap<u8, u8>,
    pub times: BTreeMap<u8, [Option<String>; 2]>,
    /// Whether it is recent enough not to ask again.
    pub is_fresh: bool,
}

impl Site {
    pub fn saved_page(&self, day: Day) -> Result<Option<PuzzlePage>> {
        self.follow_token();
        let saved = SavedPage::read(&self.home()?.puzzle_page(day))?;
        Ok(saved.map(|saved| PuzzlePage::parse(&saved.body)))
    }

    /// The day's page. The saved one will do, unless a star earned here or a wish for `part` shows
    /// that it is out of date.
    pub fn page(&self, day: Day, part: Option<Part>) -> Result<PuzzlePage> {
        let saved = self.saved_page(day)?;
        let has_star = self
            .history()
            .guesses(day, None)?
            .iter()
            .any(|guess| guess.judgement == Judgement::Right);
        let parts_open = if has_star || part == Some(Part::Two) { 2 } else { 1 };
        let current = saved.filter(|page| self.is_offline || page.articles.len() >= parts_open);
        current.map_or_else(|| self.fresh_page(day), Ok)
    }

    /// Asks for the day's page and saves it.
    pub fn fresh_page(&self, day: Day) -> Result<PuzzlePage> {
        self.clock.require_unlocked(day)?;
        self.follow_token();
        let path = day_path(day);
        let body = self.logged_in_page(self.get_unlocked(day, &path)?, &path)?;
        let page = PuzzlePage::parse(&body);
        if page.articles.is_empty() {
            return Err(Error::Lacks { path, what: "puzzle" });
        }
        SavedPage::write(&self.home()?.puzzle_page(day), body, &self.clock)?;
        Ok(page)
    }

    /// The year as it was last seen.
    pub fn saved_progress(&self, year: u16) -> Result<Progress> {
        let home = self.home()?;
        let Some(calendar) = SavedPage::read(&home.calendar_page(year))? else {
            return Ok(Progress::default());
        };
        let times = SavedPage::read(&home.times_page(year))?.unwrap_or_default();
        Ok(Progress {
            stars: page::stars(&calendar.body),
            times: page::times(&times.body),
            is_fresh: is_fresh(calendar.fetched_at, &self.clock),
        })
    }

    /// Asks for the year's stars, and for its times if there are stars without one.
    pub fn fresh_progress(&self, year: u16) -> Result<Progress> {
        self.clock.require_unlocked(Day { year, day: 1 })?;
        let (home, path) = (self.home()?, format!("/{year}"));
        let body = self.get_page(&path)?;
        if page::stars(&body).is_empty() {
            return Err(Error::Lacks { path, what: "calendar" });
        }
        SavedPage::write(&home.calendar_page(year), body, &self.clock)?;
        let Progress { stars, times, .. } = self.saved_progress(year)?;
        let timed = times.values().flatten().flatten().count();
        // The stars are worth showing without their times.
        if stars.values().map(|&count| usize::from(count)).sum::<usize>() > timed
            && let Ok(body) = self.get_page(&format!("{path}/leaderboard/self"))
        {
            SavedPage::write(&home.times_page(year), body, &self.clock)?;
        }
        self.saved_progress(year)
    }

    /// How many stars each year has, as the site's list of events says.
    pub fn stars_by_year(&self, is_forced: bool) -> Result<BTreeMap<u16, usize>> {
        let file = self.home()?.pages().join("events.json");
        let saved = SavedPage::read(&file)?.unwrap_or_default();
        if (is_fresh(saved.fetched_at, &self.clock) && !is_forced) || !self.is_available()? {
            return Ok(page::events(&saved.body));
        }
        let body = self.get_page(&format!("/{}/events", self.clock.latest_event()))?;
        let events = page::events(&body);
        SavedPage::write(&file, body, &self.clock).map(|()| events)
    }

    /// Lets leaderboards that were refused be asked for again, as a new login may change that.
    pub(super) fn forget_refusals(&self) -> Result<()> {
        let folder = self.home()?.leaderboards();
        for file in files::names_in(&folder)?.iter().map(|name| folder.join(name)) {
            if SavedPage::read(&file)
                .is_ok_and(|saved| saved.is_some_and(|saved| saved.failed.is_some()))
            {
                files::remove(&file)?;
            }
        }
        Ok(())
    }

    /// A private leaderboard. Every request counts against the site's limit, failed ones too.
    pub fn leaderboard(&self, link: &Link) -> Result<Leaderboard> {
        self.clock.require_unlocked(Day { year: link.year, day: 1 })?;
        let file = self.home()?.leaderboard(link.year, link.id);
        if link.key.is_some() {
            let guest = self.with_token(Token::none("the link"))?;
            guest.require_token()?;
            return guest.saved_leaderboard(link, file.with_extension("link.json"));
        }
        self.require_token()?;
        self.follow_token();
        self.saved_leaderboard(link, file)
    }

    fn saved_leaderboard(&self, link: &Link, file: PathBuf) -> Result<Leaderboard> {
        let _lock = files::lock(&file)?;
        let saved = SavedPage::read(&file)?.unwrap_or_default();
        if is_fresh(saved.fetched_at, &self.clock) {
            return Leaderboard::parse(&saved.body, saved.fetched_at);
        }
        if let Some((_, why)) = saved.failed.as_ref().filter(|(at, _)| is_fresh(*at, &self.clock)) {
            return Err(Error::Remembered(why.clone()));
        }
        match self.ask_for_leaderboard(link) {
            Ok((board, body)) => SavedPage::write(&file, body, &self.clock).map(|()| board),
            Err(error) if error.is_local() => Err(error),
            Err(error) => {
                let failed = Some((self.clock.now(), error.to_string()));
                files::write_state(&file, &SavedPage { failed, ..saved })?;
                Err(error)
            }
        }
    }

    fn ask_for_leaderboard(&self, link: &Link) -> Result<(Leaderboard, String)> {
        let Link { year, id, key } = link;
        let query = key.as_ref().map(|key| format!("?view_key={key}")).unwrap_or_default();
        let path = format!("/{year}/leaderboard/private/view/{id}.json");
        let http = self.http()?;
        let response = http.get_once(&format!("{path}{query}"))?;
        // A 403 that does not speak of permission is a refusal of this client, whatever it asks for.
        let says = |word| String::from_utf8_lossy(&response.body).contains(word);
        if (300..403).contains(&response.status) || (response.status == 403 && says("permission")) {
            let (id, origin) = (*id, http.token.source.clone());
            return Err(if key.is_some() {
                Error::StaleLink(id)
            } else {
                Error::NotAMember { id, origin }
            });
        }
        let body = String::from_utf8_lossy(&http.require_ok(response, &path)?).into_owned();
        Ok((Leaderboard::parse(&body, self.clock.now())?, body))
    }
}
