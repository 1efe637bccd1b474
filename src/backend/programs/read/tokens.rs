//! One line of output as labels, values and the words between them.

use crate::solver::id::Part;
use crate::solver::number::whole;

/// What a value looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Number,
    /// A word, a code or a list with commas.
    Text,
    /// Letter art that could be read.
    Letters,
    /// What a language or a template prints for a part that returns nothing yet.
    Placeholder,
    /// Digits in groups of three, which may be one number or a list.
    Grouped,
    /// A fraction, a number with a unit of time, or a picture.
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Label(Part),
    Value(Form, String),
    /// A word that only leads up to a value, as `answer is` does.
    Filler(String),
    /// A word that tells how the run goes, as `done` does.
    Status(String),
    /// A duration or a percentage.
    Measure,
}

const PART_WORDS: &str = "part pt star task problem puzzle level teil partie parte deel del";
/// These label a part only with a colon after the number, or with the number attached.
const ANSWER_WORDS: &str = "answer ans solution sol result res p";
const FILLERS: &str = "answer ans solution result output value is was the my for of to in final \
    solve solved day aoc year just right ok";
const STATUSES: &str = "done complete completed finished running starting started solving \
    computing calculating working processing loading parsing passed pass failed fail correct \
    incorrect wrong error bye success true false";
const TIME_WORDS: &str = "time timer timing took elapsed duration runtime ran";
const UNITS: &str = "ns us µs μs ms s sec secs second seconds millis millisecond milliseconds \
    micros microseconds nanos nanoseconds min mins minute minutes percent % kb mb kib mib";
const PLACEHOLDERS: &str =
    "none undefined null nil nothing unsolved todo tbd wip n/a nan unimplemented ✖";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// A run of characters between separators, with the separator that ends it.
#[derive(Clone, Copy)]
struct Piece<'a> {
    text: &'a str,
    end: char,
}

pub fn tokens(line: &str) -> Vec<Token> {
    // R numbers the lines that it prints.
    let pieces = pieces(line.strip_prefix("[1] ").unwrap_or(line));
    let lower: Vec<String> = pieces.iter().map(|piece| piece.text.to_lowercase()).collect();
    let (mut tokens, mut next) = (Vec::new(), 0);
    while let Some(&Piece { text, end }) = pieces.get(next) {
        let (word, before) = (&*lower[next], next.checked_sub(1).map_or("", |last| &*lower[last]));
        let after = lower.get(next + 1).map_or("", String::as_str);
        next += 1;
        if let Some(part) = label_of_two(word, end, after, pieces.get(next)) {
            tokens.push(Token::Label(part));
            next += 1;
        } else if let Some(part) = label_of_one(word) {
            tokens.push(Token::Label(part));
        } else if is_measure(word) {
            tokens.push(Token::Measure);
        } else if let Some((form, value)) = number(text) {
            let has_unit = end == ' ' && is_among(UNITS, after);
            if has_unit || is_among(TIME_WORDS, before) {
                tokens.extend([Token::Measure, Token::Value(Form::Other, value)]);
                next += usize::from(has_unit);
            } else if !is_date(before, word, &lower[next..]) || pieces[next.max(2) - 2].end == ':' {
                tokens.push(Token::Value(form, value));
            }
        } else if is_among(PLACEHOLDERS, word) {
            tokens.push(Token::Value(Form::Placeholder, text.to_owned()));
        } else if is_among(STATUSES, word) || is_among(TIME_WORDS, word) {
            tokens.push(Token::Status(word.to_owned()));
        } else if is_filler(text, word, end) {
            tokens.push(Token::Filler(word.to_owned()));
        } else {
            tokens.push(Token::Value(Form::Text, text.to_owned()));
        }
    }
    tokens
}

/// `Some(` and `np.int64(` only wrap a value. Three capitals may be an answer, whatever they spell.
fn is_filler(text: &str, word: &str, end: char) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_' || c == '-');
    let may_be_answer = word.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_among(FILLERS, word) && (!may_be_answer || end == ' '))
        || ["day", "aoc"].contains(&stem)
        || (end == '(' && word != "err")
}

/// The numbers of `Day 3` and of `2022 day 3`.
fn is_date(before: &str, word: &str, rest: &[String]) -> bool {
    let is_year = word.len() == 4 && word.starts_with("20");
    (before == "day" && word.len() <= 2)
        || (is_year && ["aoc", "year", "code"].contains(&before))
        || (is_year && rest.first().is_some_and(|next| next.starts_with("day")))
}

fn part_named(name: &str) -> Option<Part> {
    match name {
        "1" | "01" | "one" | "a" | "i" => Some(Part::One),
        "2" | "02" | "two" | "b" | "ii" => Some(Part::Two),
        _ => None,
    }
}

/// `Part 1`, `Answer 2:` and `first part`.
fn label_of_two(word: &str, end: char, after: &str, next: Option<&Piece>) -> Option<Part> {
    let has_colon = next.is_some_and(|next| [':', '='].contains(&next.end));
    match word {
        _ if end != ' ' => None,
        "first" | "1st" if is_among("part star answer", after) => Some(Part::One),
        "second" | "2nd" if is_among("part star answer", after) => Some(Part::Two),
        _ if is_among(PART_WORDS, word) || (has_colon && is_among(ANSWER_WORDS, word)) => {
            part_named(after)
        }
        _ => None,
    }
}

/// `p1`, `ans2`, `partOne` and `solve_part_b`.
fn label_of_one(word: &str) -> Option<Part> {
    let word = word.rfind("_part").map_or(word, |start| &word[start + 1..]);
    let after = |stem| word.strip_prefix(stem).map(|name| name.trim_start_matches(['_', '-']));
    let numbered = PART_WORDS.split(' ').chain(ANSWER_WORDS.split(' ')).filter_map(after);
    let numbered = numbered.filter(|name| name.starts_with(['0', '1', '2']));
    numbered.chain(["part", "answer"].into_iter().filter_map(after)).find_map(part_named)
}

/// `14.5ms`, `50%`, `1m3s` and `0:00:01.2`.
fn is_measure(word: &str) -> bool {
    let amount = word.trim_end_matches(|c: char| c.is_alphabetic() || c == '%');
    amount.starts_with(|c: char| c.is_ascii_digit())
        && amount.chars().all(|c| c.is_ascii_digit() || ".,:mh".contains(c))
        && (amount.contains(':') || is_among(UNITS, &word[amount.len()..]))
}

fn number(text: &str) -> Option<(Form, String)> {
    let digits = text.strip_prefix(['-', '+', '\u{2212}']).unwrap_or(text);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_group = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = digits.split_once(',').is_some_and(|(first, rest)| {
        first.len() <= 3
            && is_group(first)
            && rest.split(',').all(|it| it.len() == 3 && is_group(it))
    });
    match whole(text) {
        Some(number) if !number.may_be_rounded => Some((Form::Number, number.digits)),
        // `submit` says what is wrong with it.
        Some(_) => Some((Form::Number, text.to_owned())),
        None if is_grouped => Some((Form::Grouped, text.to_owned())),
        None if text.contains(['.', '/']) || text.contains("e-") => {
            Some((Form::Other, text.to_owned()))
        }
        None => None,
    }
}

fn pieces(line: &str) -> Vec<Piece<'_>> {
    let is_inside = |c: char| c.is_alphanumeric() || "_,.-+=%/:\u{2212}✖".contains(c);
    let (mut pieces, mut depth) = (Vec::new(), 0_usize);
    for chunk in line.split_inclusive(|c| !is_inside(c)) {
        let end = chunk.chars().next_back().filter(|&c| !is_inside(c));
        let text = &chunk[..chunk.len() - end.map_or(0, char::len_utf8)];
        split(Piece { text, end: end.unwrap_or('\n') }, depth > 0, &mut pieces);
        match end {
            Some('(' | '[' | '{') => depth += 1,
            Some(')' | ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    pieces
}

/// Splits at the colons, equals signs and commas that are no part of an answer.
fn split<'a>(mut rest: Piece<'a>, is_in_brackets: bool, pieces: &mut Vec<Piece<'a>>) {
    loop {
        let (field, after) = match rest.text.find([':', '=']) {
            Some(at) if !is_one_piece(rest.text, pieces.last()) => rest.text.split_at(at),
            Some(_) => return pieces.push(rest),
            None if is_one_piece(rest.text, pieces.last()) => return pieces.push(rest),
            None => (rest.text, ""),
        };
        let end = after.chars().next().unwrap_or(rest.end);
        if let Some(last) = pieces.last_mut().filter(|_| field.is_empty() && !after.is_empty()) {
            last.end = end;
        }
        // No list that is an answer has long numbers in it.
        let is_long = |item: &str| item.len() > 3 && item.bytes().all(|byte| byte.is_ascii_digit());
        let is_list = is_in_brackets || !after.is_empty() || field.split(',').any(is_long);
        let items = field.split(|c| c == ',' && is_list).map(trimmed);
        pieces.extend(items.filter(|text| !text.is_empty()).map(|text| Piece { text, end }));
        let Some(text) = after.get(1..) else { return };
        rest.text = text;
    }
}

/// A time such as `0:00:01`, or the answer of the one puzzle that has `=` and `-` as digits.
fn is_one_piece(text: &str, before: Option<&Piece>) -> bool {
    let is_of = |signs: &str| {
        text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(|c| signs.contains(c))
    };
    let has_two_digits = |field: &str| field.split('.').next().is_some_and(|it| it.len() == 2);
    let is_clock =
        is_of("0123456789:.") && text.contains(':') && text.split(':').skip(1).all(has_two_digits);
    let awaits_name = |last: &Piece| {
        let word = last.text.to_lowercase();
        last.end == ' ' && (is_among(PART_WORDS, &word) || is_among(ANSWER_WORDS, &word))
    };
    (is_clock || is_of("012=-")) && !before.is_some_and(awaits_name)
}

/// Without the punctuation around it, but with a minus sign.
fn trimmed(text: &str) -> &str {
    let text = text.trim_end_matches([',', '.', '-', '+', '_', '/']);
    let inner = text.trim_start_matches([',', '.', '-', '_', '/']);
    if text.len() == inner.len() + 1 && text.starts_with('-') { text } else { inner }
}
