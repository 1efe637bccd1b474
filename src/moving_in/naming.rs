//! The ways in which a path may name a day, and a day's path as a pattern for all days.

use itertools::Itertools;

use crate::backend::programs::Found;
use crate::solver::id::{Day, Part};

const DAY_WORDS: [&str; 8] = ["day", "d", "dia", "tag", "jour", "dag", "dec", "december"];
/// A number after one of these may be a day's, though no other file is named alike.
const PUZZLE_WORDS: [&str; 7] =
    ["aoc", "advent", "puzzle", "problem", "task", "challenge", "solution"];
const PART_WORDS: [&str; 2] = ["part", "pt"];
const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
/// A path with many numbers has too many readings to weigh them all.
const MAX_READINGS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub pattern: String,
    pub found: Found,
    /// Whether the day's number stands alone or after a word for a day, unlike the 2 of `vec2`.
    pub is_marked: bool,
}

/// The numbers, the words (`dayOne` is two) and each other character.
fn pieces(text: &str) -> Vec<&str> {
    let joins = |a: char, b: char| {
        (a.is_ascii_digit() && b.is_ascii_digit())
            || (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
    };
    let ends = text.char_indices().tuple_windows().filter(|&((_, a), (_, b))| !joins(a, b));
    let ends = [0].into_iter().chain(ends.map(|(_, (end, _))| end)).chain([text.len()]);
    ends.tuple_windows().map(|(start, end)| &text[start..end]).collect()
}

pub fn words(text: &str) -> impl Iterator<Item = String> {
    pieces(text)
        .into_iter()
        .filter(|it| it.starts_with(char::is_alphanumeric))
        .map(str::to_lowercase)
}

/// The word that leads up to a piece, as `day` does in `day7` and `Day_7`.
fn word_before(before: &[&str]) -> String {
    let word = before.iter().rev().find(|piece| !["_", "-", " ", "."].contains(piece));
    word.filter(|it| it.starts_with(char::is_alphabetic)).unwrap_or(&"").to_lowercase()
}

/// The day of `day_twenty_one` or `DaySeven`.
fn spelled_day(path: &str) -> Option<u8> {
    let after = words(path).skip_while(|word| word != "day").skip(1).take(2).collect_vec();
    let number = |word: &str| Some(NUMBERS.iter().position(|it| *it == word)? as u8 + 1);
    match after.first()?.strip_prefix("twenty") {
        Some("") => Some(20 + after.get(1).and_then(|it| number(it)).unwrap_or(0)),
        Some(rest) => Some(20 + number(rest)?),
        None => number(&after[0]),
    }
}

/// Each way to take the numbers in `path` for a year, a day and a part, or for themselves.
pub fn readings(path: &str) -> Vec<Reading> {
    let (stem, ending) = path.rsplit_once('.').unwrap_or((path, ""));
    let (pieces, day) = (pieces(stem), spelled_day(stem));
    let found = Found { day, ..Found::default() };
    let mut all = vec![Reading { found, is_marked: day.is_some(), ..Reading::default() }];
    for (index, piece) in pieces.iter().enumerate() {
        let further = |reading: &Reading| reading.with(piece, &pieces[..index]);
        all = all.iter().flat_map(further).take(MAX_READINGS).collect();
    }
    all.retain(|reading| reading.found.day.is_some());
    all.iter_mut().for_each(|reading| reading.pattern += &format!(".{ending}"));
    all
}

impl Reading {
    fn with(&self, piece: &str, before: &[&str]) -> Vec<Self> {
        let (word, Found { year, day, part }) = (word_before(before), self.found);
        let (after_day, after_part) = (DAY_WORDS.contains(&&*word), PART_WORDS.contains(&&*word));
        let is_marked = after_day
            || PUZZLE_WORDS.contains(&&*word)
            || !before.last().is_some_and(|it| it.starts_with(char::is_alphabetic));
        let mut all = Vec::new();
        let mut add = |text: &str, new: Found| {
            let agrees = new.year.is_none_or(|it| Day::new(it, 1).is_ok() && it < 2050)
                && new.day.is_none_or(|it| (1..=25).contains(&it))
                && year.zip(new.year).is_none_or(|(a, b)| a == b)
                && day.zip(new.day).is_none_or(|(a, b)| a == b)
                && part.zip(new.part).is_none_or(|(a, b)| a == b);
            all.extend(agrees.then(|| Self {
                pattern: self.pattern.clone() + text,
                found: Found {
                    year: year.or(new.year),
                    day: day.or(new.day),
                    part: part.or(new.part),
                },
                is_marked: self.is_marked || (new.day.is_some() && is_marked),
            }));
            agrees
        };
        let (none, may_be_part) = (Found::default(), after_part || (day.is_some() && !after_day));
        let of_day = |number: u32| Found { day: u8::try_from(number).ok().or(Some(0)), ..none };
        let is_taken = match (piece.parse::<u32>(), piece.len()) {
            (Ok(number), 4) => add("{year}", Found { year: Some(number as u16), ..none }),
            (Ok(number), 6) => add(
                "{year}{dd}",
                Found { year: Some((number / 100) as u16), ..of_day(number % 100) },
            ),
            (Ok(number), length @ 1..=3) => {
                let zeros = |digits: usize| "0".repeat(length - digits);
                let is_part = may_be_part
                    && (1..=2).contains(&number)
                    && add(&(zeros(1) + "{part}"), Found { part: Some(number as u8), ..none });
                let is_day = !after_part
                    && (length > 1 && add(&(zeros(2) + "{dd}"), of_day(number)))
                        | (!piece.starts_with('0') && add("{day}", of_day(number)));
                if length == 2 && day.is_none() && !after_day && !after_part {
                    add("{yy}", Found { year: Some(2000 + number as u16), ..none });
                }
                (after_part && is_part) || (after_day && is_day)
            }
            _ => {
                let names = [("{part_letter}", ["a", "b"]), ("{part_word}", ["one", "two"])];
                for (placeholder, names) in
                    names.into_iter().filter(|_| may_be_part && word != "twenty")
                {
                    if let Some(index) = names.iter().position(|it| it.eq_ignore_ascii_case(piece))
                    {
                        add(placeholder, Found { part: Some(index as u8 + 1), ..none });
                    }
                }
                false
            }
        };
        if !is_taken {
            add(piece, none);
        }
        all
    }

    /// The pattern, and each one that has `*` for some of the titles after the day.
    pub fn patterns(&self) -> Vec<String> {
        let (stem, ending) = self.pattern.rsplit_once('.').unwrap_or_default();
        let (start, rest) = stem.split_at(stem.find("{d").unwrap_or(stem.len()));
        let mut all = vec![start.to_owned()];
        for chunk in rest.split_inclusive(['{', '}', '/']) {
            let (text, end) = chunk.split_at(chunk.find(['{', '/']).unwrap_or(chunk.len()));
            let is_title =
                !chunk.ends_with('}') && text.contains(char::is_alphabetic) && all.len() < 16;
            let choices = [Some(text), is_title.then_some("*")].into_iter().flatten();
            all = all
                .iter()
                .cartesian_product(choices)
                .map(|(it, text)| [it, text, end].concat())
                .collect();
        }
        all.into_iter().map(|stem| format!("{stem}.{ending}")).collect()
    }
}

/// `text` with a placeholder for the year, and for the `numbered` day and part. A day from 10 on
/// is `{dd}` if others are `padded`.
pub fn generalise(text: &str, day: Day, numbered: Option<(Option<Part>, bool)>) -> String {
    let pieces = pieces(text);
    let general = |(index, &piece): (usize, &&str)| {
        let word = word_before(&pieces[..index]);
        let is = |number: u16| piece == number.to_string();
        let placeholder = match numbered {
            _ if is(day.year) => "{year}",
            None => piece,
            Some((Some(part), _))
                if word.starts_with('p') && word.len() <= 4 && is(u8::from(part).into()) =>
            {
                "{part}"
            }
            _ if PART_WORDS.contains(&&*word) => piece,
            Some((_, false)) if is(day.day.into()) => "{day}",
            _ if piece == format!("{:02}", day.day) => "{dd}",
            _ if is(day.day.into()) => "{day}",
            _ => piece,
        };
        placeholder.to_owned()
    };
    pieces.iter().enumerate().map(general).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_may_be_spelled() {
        for (path, day) in
            [("DayOne", 1), ("day_twenty_two/main", 22), ("dayTwenty/x", 20), ("day-twentyone", 21)]
        {
            assert_eq!(spelled_day(path), Some(day), "{path}");
        }
        assert_eq!(spelled_day("day7/part_one"), None);
    }

    #[test]
    fn only_this_days_numbers_become_placeholders() {
        let day = Day { year: 2022, day: 1 };
        let general = |text, part| generalise(text, day, Some((part, true)));
        assert_eq!(general("2022/day01/in1_v12", None), "{year}/day{dd}/in{day}_v12");
        assert_eq!(general("day1_part1", Some(Part::One)), "day{day}_part{part}");
        assert_eq!(general("day1_part1", None), "day{day}_part1");
        assert_eq!(generalise("2022/vec1.h", day, None), "{year}/vec1.h");
    }
}
