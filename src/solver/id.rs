//! Which puzzle, and which part of it.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

pub const FIRST_YEAR: u16 = 2015;

/// How many puzzles the event of `year` has.
pub fn days_in_event(year: u16) -> u8 {
    if year >= 2025 { 12 } else { 25 }
}

/// A day that an event has or will have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    pub year: u16,
    pub day: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchDay {
    #[error("there is no event of {0}: the first was in {FIRST_YEAR}")]
    Year(u16),
    #[error("there is no day {day} in {year}: that event has days 1 to {}", days_in_event(*year))]
    Day { year: u16, day: u8 },
}

impl Day {
    pub fn new(year: u16, day: u8) -> Result<Self, NoSuchDay> {
        let days = days_in_event(year);
        if !(FIRST_YEAR..=9999).contains(&year) {
            Err(NoSuchDay::Year(year))
        } else if !(1..=days).contains(&day) {
            Err(NoSuchDay::Day { year, day })
        } else {
            Ok(Self { year, day })
        }
    }

    /// An event's last day has one answer; its second star is claimed, not solved.
    pub fn is_last(self) -> bool {
        self.day == days_in_event(self.year)
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        PuzzleId::Day(*self).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PuzzleId {
    Day(Day),
    Named { collection: &'static str, name: &'static str },
}

impl PuzzleId {
    pub fn collection(self) -> String {
        match self {
            Self::Day(day) => day.year.to_string(),
            Self::Named { collection, .. } => collection.to_owned(),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Day(day) => format!("day{:02}", day.day),
            Self::Named { name, .. } => name.to_owned(),
        }
    }

    /// The puzzle called `name` in `collection`, which are kept for good if they are not a day's.
    pub fn from_names(collection: &str, name: &str) -> Option<Self> {
        match collection.parse() {
            Ok(year) => Day::new(year, name.strip_prefix("day")?.parse().ok()?).ok().map(Self::Day),
            Err(_) => Some(Self::Named {
                collection: collection.to_owned().leak(),
                name: name.to_owned().leak(),
            }),
        }
    }

    /// The day on the site, if the puzzle is there.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Day(day) => Some(day),
            Self::Named { .. } => None,
        }
    }
}

impl Display for PuzzleId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.collection(), self.name()))
    }
}

impl Serialize for PuzzleId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One of a puzzle's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Part {
    /// The first question.
    One,
    /// The question that the first star opens.
    Two,
}

impl Part {
    /// Part one and part two.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// The spelling in answers files and on the command line.
    pub(crate) fn key(self) -> &'static str {
        ["part1", "part2"][self.index()]
    }
}

impl From<Part> for u8 {
    fn from(part: Part) -> Self {
        part as u8 + 1
    }
}

impl TryFrom<u8> for Part {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err("a part is 1 or 2"),
        }
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", u8::from(*self))
    }
}
