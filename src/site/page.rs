//! What a puzzle's page and a year's calendar say.

use std::collections::BTreeMap;

use super::html::Element;
use crate::solver::id::Part;

#[derive(Clone, Debug)]
pub struct PuzzlePage {
    /// The statement of each part that is open.
    pub articles: Vec<Element>,
    accepted: Vec<String>,
    pub is_complete: bool,
    /// How many stars the last day's second part still wants.
    pub stars_needed: Option<u32>,
}

impl PuzzlePage {
    pub fn parse(html: &str) -> Self {
        let tree = Element::parse(html);
        let is_statement = |element: &Element| element.classes().any(|class| class == "day-desc");
        let blocks = tree.select(&|element| element.tag == "p" || is_statement(element));
        let (articles, remarks): (Vec<_>, Vec<_>) =
            blocks.into_iter().partition(|block| is_statement(block));
        let remark =
            |start: &'static str| remarks.iter().filter(move |p| p.sentence().starts_with(start));
        let accepted = remark("Your puzzle answer was")
            .filter_map(|p| Some(p.all("code").first()?.sentence()));
        let text = tree.sentence();
        let needed = text
            .split_once("You don't have enough stars")
            .and_then(|(_, rest)| rest.split_once("You need ")?.1.split(' ').next()?.parse().ok());
        Self {
            accepted: accepted.take(2).collect(),
            is_complete: remark("Both parts of this puzzle are complete").next().is_some(),
            stars_needed: needed,
            articles: articles.into_iter().take(2).cloned().collect(),
        }
    }

    /// The last part that is open.
    pub fn newest_part(&self) -> Part {
        if self.articles.len() > 1 { Part::Two } else { Part::One }
    }

    pub fn accepted(&self, part: Part) -> Option<&str> {
        self.accepted.get(part.index()).map(String::as_str)
    }
}

/// The stars of each open day on a calendar page.
pub fn stars(html: &str) -> BTreeMap<u8, u8> {
    let of_link = |link: &Element| {
        let day =
            link.classes().find_map(|class| class.strip_prefix("calendar-day")?.parse().ok())?;
        let has = |name| link.classes().any(|class| class == name);
        Some((
            day,
            if has("calendar-verycomplete") { 2 } else { u8::from(has("calendar-complete")) },
        ))
    };
    let tree = Element::parse(html);
    let is_perfect = !tree
        .select(&|element| element.classes().any(|class| class == "calendar-perfect"))
        .is_empty();
    let days = tree.all("a").into_iter().filter_map(of_link);
    days.map(|(day, stars)| (day, if is_perfect { 2 } else { stars })).collect()
}

/// The stars of each year that has any, on the list of events.
pub fn events(html: &str) -> BTreeMap<u16, usize> {
    let of_entry = |entry: &str| {
        let (year, rest) = entry.split_once(']')?;
        Some((year.parse().ok()?, rest.split_once('*')?.0.trim().parse().ok()?))
    };
    Element::parse(html).text().split('[').filter_map(of_entry).collect()
}

/// How long after the unlock each star was earned, from the page of personal times. Its rows are a
/// day and then, for each part, a time with or without a rank and a score.
pub fn times(html: &str) -> BTreeMap<u8, [Option<String>; 2]> {
    let of_row = |row: &str| {
        let words: Vec<&str> = row.split_whitespace().collect();
        let time = |(index, time): (usize, &&str)| match words
            .get(index + 1)
            .map(|it| it.parse::<u32>())
        {
            Some(Ok(rank)) => format!("{time} (rank {rank})"),
            _ => time.to_string(),
        };
        let mut times = words.iter().enumerate().filter(|it| it.1.contains([':', 'h'])).map(time);
        Some((words.first()?.parse().ok()?, [Some(times.next()?), times.next()]))
    };
    let table: String = Element::parse(html).all("pre").iter().map(|block| block.text()).collect();
    table.lines().filter_map(of_row).collect()
}
