//! When puzzles unlock. The only user of chrono.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use chrono::{DateTime, Datelike, FixedOffset, TimeZone, Utc};

use super::error::{Error, Result};
use crate::solver::id::{Day, days_in_event};
use crate::store::guesses::Timestamp;

/// The site keeps to UTC-5 all year.
const SITE_ZONE: FixedOffset = FixedOffset::west_opt(5 * 3600).expect("five hours are an offset");

/// The wall clock, or a set one that moves only while the program sleeps.
#[derive(Clone, Debug, Default)]
pub struct Clock(Option<Rc<Cell<DateTime<Utc>>>>);

impl Clock {
    pub fn set_to(rfc3339: &str) -> Option<Self> {
        Some(Self(Some(Rc::new(Cell::new(DateTime::parse_from_rfc3339(rfc3339).ok()?.to_utc())))))
    }

    fn instant(&self) -> DateTime<Utc> {
        self.0.as_ref().map_or_else(Utc::now, |set| set.get())
    }

    pub fn now(&self) -> Timestamp {
        self.instant().timestamp()
    }

    /// The time left until `moment`, if it is still ahead.
    pub fn until(&self, moment: Timestamp) -> Option<Duration> {
        let left = DateTime::from_timestamp(moment, 0)? - self.instant();
        left.to_std().ok().filter(|left| !left.is_zero())
    }

    /// Waits for `moment`, telling `tick` what is left. It takes short naps and reads the wall
    /// clock after each, since one long sleep would not count the time that a laptop is suspended.
    pub fn wait_until(&self, moment: Timestamp, mut tick: impl FnMut(Duration)) {
        const NAP: Duration = Duration::from_millis(250);
        while let Some(left) = self.until(moment) {
            tick(left);
            self.sleep(left.min(NAP));
        }
    }

    pub fn sleep(&self, time: Duration) {
        std::thread::sleep(time);
        if let Some(set) = &self.0 {
            set.set(set.get() + time);
        }
    }

    /// The year of the newest event that has begun.
    pub fn latest_event(&self) -> u16 {
        let date = self.instant().with_timezone(&SITE_ZONE);
        (date.year() - i32::from(date.month() < 12)) as u16
    }

    /// The event that a new project is for: the latest, or from November the coming one.
    pub fn season(&self) -> u16 {
        self.latest_event() + u16::from(self.instant().with_timezone(&SITE_ZONE).month() == 11)
    }

    pub fn today(&self) -> Result<Day> {
        let date = self.instant().with_timezone(&SITE_ZONE);
        let day =
            Day::new(date.year() as u16, date.day() as u8).ok().filter(|_| date.month() == 12);
        day.ok_or_else(|| Error::NoPuzzleToday {
            date: date.date_naive().to_string(),
            next: self.next_unlock(),
        })
    }

    pub fn next_unlock(&self) -> Day {
        let year = self.latest_event();
        let rest_of_event = days_of(year).find(|&day| !self.is_unlocked(day));
        rest_of_event.unwrap_or(Day { year: year + 1, day: 1 })
    }

    /// The day that someone who sits down now has in mind: today's until noon at UTC-5, and the
    /// next one after that. The last day of an event stays until its midnight.
    pub fn day_at_hand(&self) -> Day {
        let is_fresh = |day: &Day| day.is_last() || self.now() < unlock_time(*day) + 12 * 3600;
        self.today().ok().filter(is_fresh).unwrap_or_else(|| self.next_unlock())
    }

    pub fn is_unlocked(&self, day: Day) -> bool {
        self.until(unlock_time(day)).is_none()
    }

    pub fn require_unlocked(&self, day: Day) -> Result<()> {
        let left = self.until(unlock_time(day));
        left.map_or(Ok(()), |left| Err(Error::Locked { day, wait: spell_wait(left) }))
    }
}

pub fn parse_time(rfc3339: &str) -> Option<Timestamp> {
    Some(DateTime::parse_from_rfc3339(rfc3339).ok()?.timestamp())
}

/// The time in an HTTP header.
pub fn parse_http_time(text: &str) -> Option<Timestamp> {
    Some(DateTime::parse_from_rfc2822(text).ok()?.timestamp())
}

pub fn days_of(year: u16) -> impl Iterator<Item = Day> {
    (1..=days_in_event(year)).map(move |day| Day { year, day })
}

pub fn unlock_time(Day { year, day }: Day) -> Timestamp {
    let midnight = SITE_ZONE.with_ymd_and_hms(year.into(), 12, day.into(), 0, 0, 0).single();
    midnight.expect("every day of an event is a date").timestamp()
}

/// A wait in its two largest units, rounded up to the second.
pub fn spell_wait(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        s @ ..60 => format!("{s}s"),
        s @ ..3600 => format!("{}m {}s", s / 60, s % 60),
        s @ ..86_400 => format!("{}h {}m", s / 3600, s / 60 % 60),
        s => format!("{}d {}h", s / 86_400, s / 3600 % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Clock {
        Clock::set_to(time).unwrap()
    }

    #[test]
    fn a_day_opens_at_five_utc() {
        let day = Day { year: 2022, day: 12 };
        assert!(!at("2022-12-12T04:59:59.999Z").is_unlocked(day));
        assert!(at("2022-12-12T05:00:00Z").is_unlocked(day));
    }

    #[test]
    fn events_have_twelve_days_from_2025() {
        assert_eq!(at("2024-12-13T06:00:00Z").today().unwrap().day, 13);
        assert!(at("2025-12-13T06:00:00Z").today().is_err());
        assert_eq!(at("2025-12-13T06:00:00Z").next_unlock(), Day { year: 2026, day: 1 });
    }

    #[test]
    fn the_evening_belongs_to_the_next_day() {
        assert_eq!(at("2025-12-03T05:10:00Z").day_at_hand().day, 3);
        assert_eq!(at("2025-12-04T04:50:00Z").day_at_hand().day, 4);
        assert_eq!(at("2025-12-01T04:50:00Z").day_at_hand(), Day { year: 2025, day: 1 });
    }

    #[test]
    fn a_wait_ends_at_once_after_the_laptop_slept_through_it() {
        let clock = at("2025-12-01T01:00:00Z");
        let mut ticks = 0;
        clock.wait_until(unlock_time(Day { year: 2025, day: 1 }), |_| {
            ticks += 1;
            let set = clock.0.as_ref().unwrap();
            set.set(set.get() + Duration::from_secs(5 * 3600));
        });
        assert_eq!(ticks, 1);
    }
}
