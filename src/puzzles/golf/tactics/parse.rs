//! A title, a grid, and the lines under it.

use std::num::NonZeroU64;

use advent_runner::toolkit::{Grid, Point, Scanner};
use advent_runner::{Error, Result};

use super::Map;
use crate::puzzles::common::notation::{parse_grid, words};

type Cost = Option<NonZeroU64>;

/// The start, the goal and the speed, each of which may be given once.
#[derive(Default)]
struct Facts {
    start: Option<Point>,
    goal: Option<Point>,
    speed: Option<u128>,
}

fn set_once<T>(slot: &mut Option<T>, value: T, source: &str, what: &str) -> Result<()> {
    slot.replace(value).map_or(Ok(()), |_| Err(Error::at(source, format!("a second {what}"))))
}

pub fn parse(input: &str) -> Result<Map> {
    let body = without_title(input.trim_start());
    let grid_length =
        body.split_inclusive('\n').take_while(|line| keyword(line).is_none()).map(str::len).sum();
    let (grid, footer) = body.split_at(grid_length);
    if grid.is_empty() {
        return Err(Error::at(footer, "expected the grid first, and this line under it"));
    }
    let mut facts = Facts::default();
    let costs = parse_grid(grid, |word, (row, column)| {
        let here = Point::new(column as i32, row as i32);
        match unmark(word) {
            (Some('['), _) => set_once(&mut facts.start, here, word, "start")?,
            (Some(_), _) => set_once(&mut facts.goal, here, word, "goal")?,
            (None, _) => {}
        }
        cost(word).ok_or_else(|| match word.starts_with('-') {
            true => Error::at(word, "a cost cannot be negative"),
            false => Error::at(word, format!("expected a cost up to {}, `X` or `null`", u64::MAX)),
        })
    })?;
    for line in footer.lines().filter(|line| !line.trim().is_empty()) {
        read_fact(line, &costs, &mut facts)?;
    }
    let missing = |what, mark| {
        Error::new(format!(
            "there is no {what}: add `From (r, c) to (r, c)`, or mark a cell as {mark}"
        ))
    };
    let start = facts.start.ok_or_else(|| missing("start", "[1]"))?;
    Ok(Map {
        costs,
        start,
        goal: facts.goal.ok_or_else(|| missing("goal", "<1>"))?,
        speed: facts.speed,
    })
}

/// The word's opening mark, if it has one, and what is inside.
fn unmark(word: &str) -> (Option<char>, &str) {
    let inside = |(open, close)| Some((Some(open), word.strip_prefix(open)?.strip_suffix(close)?));
    [('[', ']'), ('<', '>')].into_iter().find_map(inside).unwrap_or((None, word))
}

fn cost(word: &str) -> Option<Cost> {
    let (_, word) = unmark(word);
    let is_blocked = || word.eq_ignore_ascii_case("x") || word.eq_ignore_ascii_case("null");
    word.parse().ok().map(NonZeroU64::new).or_else(|| is_blocked().then_some(None))
}

/// The keyword that the line opens with, and the rest of it.
fn keyword(line: &str) -> Option<(&'static str, &str)> {
    let line = line.trim_start();
    let (word, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_alphabetic).count());
    let keyword =
        ["speed", "from", "output"].into_iter().find(|known| known.eq_ignore_ascii_case(word))?;
    Some((keyword, rest))
}

fn read_fact(line: &str, costs: &Grid<Cost>, facts: &mut Facts) -> Result<()> {
    let (keyword, rest) =
        keyword(line).ok_or_else(|| Error::at(line, "expected `Speed:`, `From` or `Output:`"))?;
    let mut scanner = Scanner::new(rest);
    scanner.eat(":");
    match keyword {
        "speed" => set_once(&mut facts.speed, scanner.integer()?, line, "speed")?,
        "from" => {
            set_once(&mut facts.start, position(&mut scanner, costs)?, line, "start")?;
            if !scanner.eat("To") && !scanner.eat("TO") {
                scanner.expect("to")?;
            }
            set_once(&mut facts.goal, position(&mut scanner, costs)?, line, "goal")?;
        }
        _ => return Ok(()),
    }
    scanner.end_line()
}

fn position(scanner: &mut Scanner, costs: &Grid<Cost>) -> Result<Point> {
    let source = scanner.rest();
    let (row, column) = (scanner.integer_after("(")?, scanner.integer_after(",")?);
    scanner.expect(")")?;
    let (rows, columns) = (costs.height(), costs.width());
    let point = Some(Point::new(column, row)).filter(|&point| costs.contains(point));
    point.ok_or_else(|| {
        Error::at(
            source,
            format!("({row}, {column}) is off the grid of {rows} rows and {columns} columns"),
        )
    })
}

/// Drops the first line if it is a title. A line that could be a row with a typo in its first cell
/// stays, to be reported: dropping a row would move every position.
fn without_title(text: &str) -> &str {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let Some(first) = words(line).next() else { return text };
    let letters =
        first.chars().take_while(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
    if cost(first).is_some() || (letters.is_empty() && !first.starts_with('#')) {
        return text;
    }
    let is_near_a_cell = letters.chars().count() <= 1
        || letters.trim_matches('x').is_empty()
        || ["null", "nil", "none"].iter().any(|blocked| letters.starts_with(blocked))
        || strsim::damerau_levenshtein(&letters, "null") <= 1;
    let width = rest.trim_start().lines().next().map_or(0, |row| words(row).count());
    let fills_a_row = width > 2 && words(line).count() == width;
    let is_row =
        words(line).skip(1).all(|word| cost(word).is_some()) && (is_near_a_cell || fills_a_row);
    let has_two_typos = !letters.is_empty()
        && is_near_a_cell
        && fills_a_row
        && words(line).any(|word| cost(word).is_some());
    let is_fact = keyword(line).is_some_and(|(_, rest)| rest.trim_start().starts_with([':', '(']));
    if is_row || has_two_typos || is_fact { text } else { rest }
}
