//! The values in a program's output, each with what stands around it.

use std::collections::HashMap;

use itertools::Itertools;
use regex_lite::Regex;

use super::screen;
use super::tokens::{Form, Token, tokens};
use crate::solver::answer::Answer;
use crate::solver::id::Part;
use crate::solver::number::as_typed;

/// So many words around a value make its wording.
const WORDING: usize = 8;

/// A value that may be an answer.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub text: String,
    /// The letter art that `text` was read from.
    pub art: Option<String>,
    pub form: Form,
    /// The part whose label it stands under.
    pub label: Option<Part>,
    /// Whether it has the form of the site's answers, and no other word but a label beside it.
    pub is_bare: bool,
    /// Whether the program itself calls it a test, or the expected value.
    pub is_aside: bool,
    pub line: usize,
    /// The words that lead up to it, without those that change with the input.
    pub(super) wording: String,
}

#[derive(Default)]
pub struct Output {
    pub candidates: Vec<Candidate>,
    /// Whether the `answers` expression found the candidates.
    pub is_matched: bool,
    /// Whether it is nothing but bare values without labels.
    pub is_plain: bool,
    pub lines: Vec<String>,
    pub is_abridged: bool,
    /// The lines that are a label alone.
    headings: Vec<usize>,
    /// The candidates of each wording, in order.
    pub(super) worded: HashMap<String, Vec<usize>>,
}

impl Candidate {
    pub fn is(&self, answer: &str) -> bool {
        self.text == answer
            || self.art.as_deref() == Some(answer)
            || (self.form == Form::Grouped && self.text.replace(',', "") == answer)
    }

    /// Whether it is a word of a sentence or a name, which is seldom an answer.
    pub fn is_prose(&self) -> bool {
        self.form == Form::Text && !self.is_bare && !is_changeable(&self.text)
    }

    fn alone(text: &str, line: usize) -> Self {
        let (form, answer) = match (screen::letters(text), &tokens(text)[..]) {
            (Some(letters), _) => (Form::Letters, letters),
            (None, [Token::Value(Form::Placeholder, _)]) => (Form::Placeholder, Answer::new(text)),
            _ => (Form::Other, Answer::new(as_typed(text))),
        };
        Self {
            text: answer.text.unwrap_or_default(),
            art: answer.art,
            form,
            label: None,
            is_bare: form == Form::Letters,
            is_aside: false,
            line,
            wording: format!("{form:?}"),
        }
    }
}

impl Output {
    /// `known` are the answers that must not be overlooked in a long output.
    pub fn read(stdout: &str, known: &[&str]) -> Self {
        let lines = screen::lines(stdout, &[known, &["Part", "part"]].concat());
        let mut output =
            Self { is_plain: true, is_abridged: screen::is_abridged(stdout), ..Self::default() };
        let mut heading = None;
        for (number, line) in lines.iter().enumerate() {
            if line.contains('\n') {
                let picture = Candidate { label: heading, ..Candidate::alone(line, number) };
                output.is_plain &= picture.is_bare;
                output.candidates.push(picture);
            } else {
                heading = output.read_line(line, number, heading);
            }
        }
        for (index, candidate) in output.candidates.iter().enumerate() {
            output.worded.entry(candidate.wording.clone()).or_default().push(index);
        }
        Self { lines, ..output }
    }

    /// The last match of each group of the `answers` expression. One run computes `parts`.
    pub fn matching(stdout: &str, pattern: &Regex, parts: &[Part]) -> Self {
        const SEARCHED_BYTES: usize = 1 << 20;
        let end =
            &stdout[stdout.floor_char_boundary(stdout.len().saturating_sub(SEARCHED_BYTES))..];
        let lines = end.lines().map(screen::last_written).collect_vec();
        let text = lines.join("\n") + "\n";
        let candidate = |&part: &Part| {
            let groups = pattern.captures_iter(&text).filter_map(|captures| {
                captures.name(part.key()).or(captures.name("answer").filter(|_| parts.len() == 1))
            });
            let group = groups.last().filter(|group| !group.as_str().trim().is_empty())?;
            let line = text[..group.start()].matches('\n').count();
            let value = Candidate::alone(group.as_str().trim_matches(['\'', '"']), line);
            Some(Candidate { label: Some(part), is_bare: true, ..value })
        };
        let candidates = parts.iter().filter_map(candidate).collect();
        let is_abridged = end.len() < stdout.len();
        Self { candidates, is_matched: true, lines, is_abridged, ..Self::default() }
    }

    /// Adds the line's values, and returns the heading that the next line stands under.
    fn read_line(&mut self, line: &str, number: usize, heading: Option<Part>) -> Option<Part> {
        let tokens = tokens(line);
        let has_label = tokens.iter().any(|token| matches!(token, Token::Label(_)));
        let is_status = tokens.iter().any(|token| matches!(token, Token::Status(_)));
        let is_test = tokens.iter().any(|token| says(token, &["test", "example", "sample"]));
        let (first, mut label, mut start) = (self.candidates.len(), heading, 0);
        // In `42 (part 1) 43 (part 2)` the labels come after their values.
        let mut are_labels_first = true;
        for field in tokens.chunk_by(|_, next| !matches!(next, Token::Label(_))) {
            let values = field.iter().filter_map(answer_form).collect_vec();
            match field[0] {
                Token::Label(part) => label = Some(part).filter(|_| are_labels_first),
                _ if has_label => {
                    (label, are_labels_first) = (None, !values.contains(&Form::Number))
                }
                _ => {}
            }
            let is_row = label.is_none() && values.iter().all(|&form| form == Form::Number);
            let is_bare = match field[0] {
                Token::Label(_) => values.len() == 1 && are_labels_first,
                _ => (values.len() == 1 || is_row) && !has_label && !is_status,
            };
            for (index, token) in field.iter().enumerate() {
                let Token::Value(form, text) = token else { continue };
                let before = &tokens[..start + index];
                let is_expected = before
                    .iter()
                    .rev()
                    .take(2)
                    .any(|word| says(word, &["expect", "should", "want"]));
                self.candidates.push(Candidate {
                    text: text.clone(),
                    art: None,
                    form: *form,
                    label,
                    is_bare: is_bare && answer_form(token).is_some() && *form != Form::Grouped,
                    is_aside: is_test || is_expected,
                    line: number,
                    wording: wording(label, before, text, &tokens[start + index + 1..]),
                });
            }
            start += field.len();
        }
        let added = &self.candidates[first..];
        self.is_plain &= !has_label
            && added.iter().any(|value| value.is_bare)
            && added.iter().all(|value| value.is_bare || value.form == Form::Other);
        if !has_label {
            return heading;
        }
        // `Part 1 done` and `Part 1: 3 ms` as often come after the answer as before it.
        let is_closing = is_status || tokens.contains(&Token::Measure);
        let is_heading = added.iter().all(|value| value.is_prose() || value.form == Form::Other)
            && (!is_closing || line.trim_end().ends_with(':'));
        self.headings.extend((is_heading && added.is_empty()).then_some(number));
        label.filter(|_| is_heading && !is_test)
    }

    pub fn has_heading(&self) -> bool {
        !self.headings.is_empty()
    }

    /// All but the lines that say nothing more than the `answers` do.
    pub fn prints(&self, answers: &[&Candidate]) -> String {
        let is_said = |line: &usize| {
            answers.iter().any(|answer| answer.is_bare && answer.line == *line)
                || self.headings.contains(line)
        };
        let rest = self.lines.iter().enumerate().filter(|(line, _)| !is_said(line));
        rest.map(|(_, text)| format!("{text}\n")).collect()
    }
}

/// The form of a token that counts as a word or a value of its line.
fn answer_form(token: &Token) -> Option<Form> {
    if let Token::Value(form, _) = token {
        Some(*form).filter(|&it| it != Form::Other)
    } else {
        None
    }
}

fn says(token: &Token, stems: &[&str]) -> bool {
    let starts = |text: &str, stem: &str| {
        text.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
    };
    matches!(token, Token::Value(Form::Text, text) if stems.iter().any(|stem| starts(text, stem)))
}

/// Whether a word looks like a value, and so may be another for another input.
fn is_changeable(text: &str) -> bool {
    text.contains(',')
        || text.starts_with(|c: char| c.is_ascii_digit())
        || (text.len() >= 3 && !text.contains(char::is_lowercase))
}

fn wording(label: Option<Part>, before: &[Token], value: &str, after: &[Token]) -> String {
    let word = |token: &Token| match token {
        Token::Label(part) => Some(part.key().to_owned()),
        Token::Filler(word) | Token::Status(word) => Some(word.clone()),
        Token::Value(Form::Text, text) if !is_changeable(text) => Some(text.to_lowercase()),
        Token::Value(..) | Token::Measure => None,
    };
    let near = before[before.len().saturating_sub(WORDING)..].iter().filter_map(word).join(" ");
    // What follows a value often changes with it, as `1 step` does.
    let after = after.iter().take(WORDING).filter(|_| near.is_empty()).filter_map(word).join(" ");
    let kind = if before.last() == Some(&Token::Measure) {
        '~'
    } else if value.contains(char::is_alphabetic) {
        '$'
    } else {
        '#'
    };
    format!("{}|{near}{kind}{after}", label.map_or("", Part::key))
}
