//! From the words that a user types to a selection.

use itertools::Itertools;

use super::error::{Error, Result};
use super::selection::{Selection, Term, nearest};
use crate::site::calendar::Clock;
use crate::solver::id::{Day, Part, PuzzleId, days_in_event};

/// What names are resolved against.
pub struct Names<'a> {
    /// The puzzles that have a solver.
    pub known: Vec<PuzzleId>,
    pub year: u16,
    pub clock: &'a Clock,
}

pub fn parse_part(word: &str) -> Option<Part> {
    let lower = word.to_ascii_lowercase();
    Part::try_from(digits::<u8>(lower.strip_prefix("part").or(lower.strip_prefix('p'))?)?).ok()
}

fn digits<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().ok())?
}

fn day_number(word: &str) -> Option<u8> {
    digits(word.strip_prefix("day").unwrap_or(word))
}

/// The two ends of `1-5` or `1..5`.
fn range(word: &str) -> Option<(&str, &str)> {
    ["..=", "..", "-"].into_iter().find_map(|sign| word.split_once(sign))
}

/// A day, with the last one if it is a range.
fn days(word: &str) -> Option<(u8, Option<u8>)> {
    match range(word) {
        Some((first, last)) => Some((day_number(first)?, Some(day_number(last)?))),
        None => Some((day_number(word)?, None)),
    }
}

fn year_number(word: &str) -> Option<u16> {
    digits(word).filter(|_| word.len() == 4)
}

impl Names<'_> {
    pub fn select(&self, words: &[String], part: Option<Part>) -> Result<Selection> {
        let mut selection = Selection { terms: Vec::new(), part };
        let mut rest = words;
        while !rest.is_empty() {
            rest = &rest[self.read(rest, &mut selection)?..];
        }
        if selection.terms.is_empty() {
            selection.terms.push(Term::All);
        }
        Ok(selection)
    }

    /// Reads `PUZZLE [PART] [ANSWER]`.
    pub fn select_with_answer(
        &self,
        words: &[String],
        part: Option<Part>,
    ) -> Result<(Selection, Option<String>)> {
        let mut selection = Selection { terms: Vec::new(), part };
        let mut rest = words;
        while selection.terms.is_empty() && !rest.is_empty() {
            rest = &rest[self.read(rest, &mut selection)?..];
        }
        match rest {
            [word, _, ..] if word.eq_ignore_ascii_case("part") => {
                rest = &rest[self.read(rest, &mut selection)?..]
            }
            [word, _] if matches!(word.as_str(), "1" | "2") => {
                self.read(&[format!("part{word}")], &mut selection)?;
                rest = &rest[1..];
            }
            // A typo in the part must not be taken for an answer.
            [word, ..]
                if selection.part.is_none()
                    && (parse_part(word).is_some() || looks_like_part(word)) =>
            {
                rest = &rest[self.read(rest, &mut selection)?..];
            }
            _ => {}
        }
        match rest {
            [word] if parse_part(word).is_some() || word.eq_ignore_ascii_case("part") => {
                Err(Error::PartAsAnswer(word.clone()))
            }
            [] | [_] => Ok((selection, rest.first().cloned())),
            _ => Err(Error::TooManyWords),
        }
    }

    /// Reads one name from the front of `words`, and returns how many words it took.
    fn read(&self, words: &[String], selection: &mut Selection) -> Result<usize> {
        // A shell completes a day's folder as `./2022/day01/`, or as `.\2022\day01\`.
        let first = words[0].to_lowercase().replace('\\', "/").trim_start_matches("./").to_owned();
        let second = words.get(1).map(|word| word.to_lowercase()).unwrap_or_default();
        let (word, taken) = match first.as_str() {
            "part" | "day" | "days" if days(&second).is_some() => {
                (first.trim_end_matches('s').to_owned() + &second, 2)
            }
            _ if year_number(&first).is_some() && days(&second).is_some() => {
                (format!("{first}/{second}"), 2)
            }
            _ if self.named(&format!("{first}/{second}")).next().is_some() => {
                (format!("{first}/{second}"), 2)
            }
            _ => (first, 1),
        };
        match parse_part(&word) {
            Some(part) if selection.part.is_some_and(|other| other != part) => {
                return Err(Error::TwoParts);
            }
            Some(part) => selection.part = Some(part),
            None => selection.terms.push(self.term(word.trim_end_matches('/'))?),
        }
        Ok(taken)
    }

    fn term(&self, word: &str) -> Result<Term> {
        let between = |first, last| {
            if first <= last {
                Ok(Term::Days(first, last))
            } else {
                Err(Error::BackwardRange(word.to_owned()))
            }
        };
        let (year, rest) = match word.split_once('/') {
            Some((year, rest)) => (year_number(year), rest),
            None => (Some(self.year), word),
        };
        if word == "all" {
            return Ok(Term::All);
        } else if word == "today" {
            return Ok(Term::Puzzle(PuzzleId::Day(self.clock.today()?)));
        } else if let Some(year) = year_number(word) {
            return Ok(Day::new(year, 1).map(|_| Term::Year(year))?);
        } else if let Some((Some(first), Some(last))) =
            range(word).map(|(a, b)| (year_number(a), year_number(b)))
        {
            return between(Day::new(first, 1)?, Day::new(last, days_in_event(last))?);
        } else if let (Some(year), Some((first, last))) = (year, days(rest)) {
            let first = Day::new(year, first)?;
            return last.map_or(Ok(Term::Puzzle(PuzzleId::Day(first))), |last| {
                between(first, Day::new(year, last)?)
            });
        }
        for id in &self.known {
            if let PuzzleId::Named { collection, .. } = *id
                && collection == word
            {
                return Ok(Term::Collection(collection));
            }
        }
        match self.named(word).collect_vec() {
            ids if ids.len() > 1 => Err(Error::AmbiguousName(word.to_owned(), ids)),
            ids => ids.first().map(|&id| Term::Puzzle(id)).ok_or_else(|| self.unknown(word)),
        }
    }

    fn named(&self, word: &str) -> impl Iterator<Item = PuzzleId> {
        let ids = self.known.iter().copied().filter(|id| id.day().is_none()).unique();
        ids.filter(move |id| id.name() == word || id.to_string() == word)
    }

    fn unknown(&self, word: &str) -> Error {
        let spellings = self.known.iter().flat_map(|id| {
            let is_bare = id.day().is_none_or(|day| day.year == self.year);
            [is_bare.then(|| id.name()), Some(id.to_string()), Some(id.collection())]
        });
        let fixed = ["all", "today", "part1", "part2"].map(String::from);
        Error::UnknownName {
            word: word.to_owned(),
            meant: nearest(word, spellings.flatten().chain(fixed)),
        }
    }
}

fn looks_like_part(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit())
        && strsim::damerau_levenshtein(
            &word.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase(),
            "part",
        ) <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_names<T>(test: impl FnOnce(Names) -> T) -> T {
        let known = [("2022", "day12"), ("golf", "lullaby")]
            .map(|(of, name)| PuzzleId::from_names(of, name).unwrap());
        test(Names {
            known: known.into(),
            year: 2022,
            clock: &Clock::set_to("2022-12-13T04:59:59Z").unwrap(),
        })
    }

    fn words(line: &str) -> Vec<String> {
        line.split(' ').map(String::from).collect()
    }

    fn select(line: &str) -> Result<Selection> {
        with_names(|names| names.select(&words(line), None))
    }

    #[test]
    fn every_spelling_names_the_same_day() {
        for line in [
            "day12",
            "Day12",
            "12",
            "2022/12",
            "2022/day12",
            "2022 day12",
            "day 12",
            "today",
            r"2022\day12",
            r".\2022\day12\",
            "./2022/12/",
        ] {
            assert_eq!(
                select(line).unwrap().one_day().unwrap(),
                Day { year: 2022, day: 12 },
                "{line}"
            );
        }
        for line in ["12 part2", "p2 12", "12 Part 2"] {
            assert_eq!(select(line).unwrap().part, Some(Part::Two), "{line}");
        }
    }

    #[test]
    fn a_range_names_each_day_in_it() {
        for line in ["3-5", "day3-5", "day03-day05", "2022/3-5", "2022 3..5", "days 3-5", "3 4-5 5"]
        {
            assert_eq!(
                select(line).unwrap().days().unwrap(),
                [3, 4, 5].map(|day| Day { year: 2022, day }),
                "{line}"
            );
        }
        assert_eq!(select("2024-2025").unwrap().days().unwrap().len(), 37);
        assert!(select("5-3").is_err() && select("20-26").is_err());
    }

    #[test]
    fn typos_get_a_suggestion() {
        for (typo, meant) in
            [("lulaby", "`lullaby`"), ("dya12", "`day12`"), ("12 prat2", "`part2`")]
        {
            assert!(select(typo).unwrap_err().to_string().contains(meant), "{typo}");
        }
        assert!(select("2025/13").unwrap_err().to_string().contains("days 1 to 12"));
    }

    #[test]
    fn an_answer_is_told_from_a_part() {
        let read = |line| {
            with_names(|names| names.select_with_answer(&words(line), None))
                .map(|(s, a)| (s.part, a))
                .ok()
        };
        assert_eq!(read("2022 12 part2 7"), Some((Some(Part::Two), Some("7".into()))));
        assert_eq!(read("12 2"), Some((None, Some("2".into()))));
        assert_eq!(read("12 2 -5"), Some((Some(Part::Two), Some("-5".into()))));
        assert!(read("12 prat2").is_none() && read("12 part3").is_none());
    }

    #[test]
    fn any_words_give_a_real_day_or_an_error() {
        with_names(|names| {
            for line in crate::fuzzing::mutations(&[
                "2022 day12 part2 7",
                "golf/lullaby p1",
                "2025/12 part 2",
                "today all day 3",
            ]) {
                let with_answer =
                    names.select_with_answer(&words(&line), None).map(|(selection, _)| selection);
                for selection in
                    [names.select(&words(&line), None), with_answer].into_iter().flatten()
                {
                    assert!(
                        selection
                            .one_day()
                            .ok()
                            .is_none_or(|day| Day::new(day.year, day.day).is_ok()),
                        "{line}"
                    );
                }
            }
        });
    }
}
