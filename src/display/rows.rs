//! A run's rows as they come: in a table, as JSON or as bare answers, and their totals.

use std::collections::BTreeMap;

use anstyle::Style;
use indicatif::ProgressBar;
use itertools::Itertools;
use textwrap::core::display_width;

use super::console::{self, BAD, BOLD, DIM, GOOD, NOTABLE, one_line, paint, plain};
use super::prints::Prints;
use super::{progress, span, units};
use crate::os::hint::command;
use crate::runner::{Event, Notice, Remark, Row, RowError, Status};
use crate::solver::outline::{DEFAULT_VARIANT, Variant};

/// A longer answer stands under its row, so that the columns after it stay in line.
const ANSWER_WIDTH: usize = 20;

#[derive(Clone, Copy)]
pub enum Format {
    Table,
    /// A table with each solver's prints under its row.
    Watch,
    /// Some other form of each row, such as JSON or its bare answer.
    Each(fn(&Row)),
}

pub struct Printer {
    format: Format,
    prints: Prints,
    downloads: Option<ProgressBar>,
    /// The widths of the columns for the puzzle and for the input.
    widths: (usize, usize),
    /// The error of the row before, once there is a row.
    last_error: Option<Option<String>>,
}

impl Printer {
    pub fn new(format: Format) -> Self {
        let prints = Prints::new(matches!(format, Format::Watch));
        Self { format, prints, downloads: None, widths: (12, 9), last_error: None }
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Downloading { day, done, of } => {
                let bar = self.downloads.get_or_insert_with(|| progress::bar(of));
                bar.set_position(done as u64);
                bar.set_message(format!("downloading {day}"));
            }
            Event::Planned(rows) => {
                self.downloads = None;
                for (puzzle, input, variant) in rows {
                    self.widths.0 = self.widths.0.max(puzzle.to_string().len());
                    self.widths.1 =
                        self.widths.1.max(display_width(&input_and_variant(input, *variant)));
                }
            }
            Event::Waiting(case) => self.prints.add(case, &[]),
            Event::Prints(case, prints) => self.prints.add(case, prints),
            Event::Row(row) => {
                self.prints.before_row();
                match self.format {
                    Format::Each(print) => print(row),
                    Format::Table | Format::Watch => self.add_to_table(row),
                }
                self.prints.after_row(row.case.as_deref());
            }
            Event::Notice(what) => notice(what),
        }
    }

    fn add_to_table(&mut self, row: &Row) {
        let (left, middle) = self.widths;
        if self.last_error.is_none() {
            let header = format!(
                "{:left$} part {:middle$} {:ANSWER_WIDTH$} {:9} {:>8} {:>8}",
                "puzzle", "input", "answer", "status", "parse", "solve"
            );
            console::line(paint(DIM, header));
        }
        let answer = row
            .answer
            .as_deref()
            .map_or("", |answer| if fits_in_row(answer) { answer } else { "(below)" });
        let (style, status) = look(row.status);
        let [parse, solve] = [row.parse, row.solve]
            .map(|cost| cost.map(|cost| units::time(cost.ns)).unwrap_or_default());
        let line = format!(
            "{:left$} {:<4} {} {} {} {parse:>8} {solve:>8}",
            row.puzzle,
            u8::from(row.part),
            padded(&input_and_variant(&row.input, row.variant), middle),
            paint(BOLD, padded(&one_line(answer), ANSWER_WIDTH)),
            paint(if row.doubts_guess() { NOTABLE } else { style }, format!("{status:9}")),
        );
        // One broken file is explained once, not for each part.
        let error = error_text(row);
        let is_repeat = self
            .last_error
            .replace(error.clone())
            .flatten()
            .is_some_and(|last| Some(last) == error);
        console::write(format!(
            "{}\n{}",
            line.trim_end(),
            if is_repeat { String::new() } else { details(row) }
        ));
    }

    /// Prints the totals under a table. Variants of a part count as one answer, the worst of them.
    pub fn finish(&self, rows: &[Row], is_debug_build: bool) {
        if !matches!(self.format, Format::Table) || rows.is_empty() {
            return;
        }
        let worst = rows
            .iter()
            .map(|row| ((row.puzzle, &row.input, row.part), row.status))
            .into_grouping_map()
            .max();
        let mut counts: BTreeMap<Status, usize> =
            worst.values().copied().counts().into_iter().collect();
        let mut summary =
            format!("{} of {} correct", counts.remove(&Status::Correct).unwrap_or(0), worst.len());
        for (status, count) in counts.into_iter().rev() {
            let (style, word) = look(status);
            summary += &format!(", {}", paint(style, format!("{count} {word}")));
        }
        let parses =
            rows.iter().filter(|row| row.parse.is_some()).unique_by(|row| (row.puzzle, &row.input));
        let parse: u64 = parses.filter_map(|row| row.parse).map(|cost| cost.ns).sum();
        let solve: u64 = rows
            .iter()
            .filter_map(|row| row.solve)
            .filter(|cost| !cost.is_shared)
            .map(|cost| cost.ns)
            .sum();
        let [parse, solve, total] = [parse, solve, parse + solve].map(units::time);
        let build = if is_debug_build { " (debug build)" } else { "" };
        console::line(format!("{summary}; total {total}: parse {parse}, solve {solve}{build}"));
    }
}

pub fn notice(notice: Notice) {
    match notice {
        Notice::NoOwnInput { advice } => console::note(advice),
        Notice::BundledSolver => console::note(format!(
            "these answers are the bundled solver's, not those of your code; {} in your solutions' folder sets that up",
            command("init .")
        )),
        Notice::SetAside(kept) => console::warning(format!(
            "the stored input is not the one that the site has for you; the site's has taken its place, and the other is kept as {}",
            kept.display()
        )),
        Notice::IgnoredFile { ignored, used } => console::warning(format!(
            "{} is ignored, as {} stands for the same thing; rename one",
            ignored.display(),
            used.display()
        )),
    }
}

pub fn look(status: Status) -> (Style, &'static str) {
    match status {
        Status::Correct => (GOOD, "correct"),
        Status::Unchecked => (NOTABLE, "unchecked"),
        Status::Unsolved => (DIM, "unsolved"),
        Status::Missing => (DIM, "missing"),
        Status::Wrong => (BAD, "wrong"),
        Status::Error => (BAD, "error"),
        Status::Panic => (BAD, "panic"),
        Status::Timeout => (BAD, "timeout"),
    }
}

fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}

fn fits_in_row(answer: &str) -> bool {
    !answer.contains('\n') && display_width(answer) <= ANSWER_WIDTH
}

fn input_and_variant(input: &str, variant: Variant) -> String {
    match variant.name {
        DEFAULT_VARIANT => one_line(input),
        variant => one_line(format!("{input} ({variant})")),
    }
}

pub fn error_text(row: &Row) -> Option<String> {
    Some(match (row.error.as_ref()?, &row.case) {
        (RowError::Solver(error), Some(case)) => span::explain(error, &case.input),
        (RowError::Solver(error), None) => error.message.clone(),
        (RowError::NotRun(error), _) => error.to_string(),
    })
}

pub fn remark_text(row: &Row) -> Option<String> {
    let Some(remark) = &row.remark else {
        if let Some(doubt) = row.doubt.as_ref().filter(|_| row.is_in_doubt()) {
            return Some(doubt.to_string());
        }
        return (row.status == Status::Missing && row.expected.is_some())
            .then(|| "an answer is stored, but there is no such input".into());
    };
    let fix = |how| {
        command(format!("read {} {} --input {} {how}", row.puzzle, row.part.key(), row.input))
    };
    Some(match remark {
        Remark::OtherParams(table) => format!("the answers in [{table}] are for other parameters"),
        Remark::OtherText(table) => {
            format!("the answers in [{table}] are for other text: its sha256 differs")
        }
        Remark::RuledOut(text) | Remark::Recorded(text) => text.clone(),
        Remark::Disagrees { variant, answer } => {
            format!("the variants disagree: `{variant}` gives {answer}")
        }
        Remark::Guess { answer: Some(guess) } => {
            format!(
                "the answer guessed from the page is {guess}; {} settles that, and --param sets the example's sizes",
                fix("--answer X")
            )
        }
        Remark::Guess { answer: None } => {
            format!("this example is only a guess; {} drops it", fix("--remove"))
        }
        Remark::ConfirmsGuess => return None,
    })
}

/// What does not fit in the row: pictures, the expected answer, the error.
pub fn details(row: &Row) -> String {
    let long_answer = row.answer.clone().filter(|answer| !fits_in_row(answer));
    let mismatch =
        row.answer.as_ref().zip(row.expected.as_ref()).filter(|_| row.status == Status::Wrong);
    let mismatch =
        mismatch.map(|(answer, expected)| match answer.contains('\n') || expected.contains('\n') {
            true => format!("expected:\n{expected}"),
            false if row.doubt.is_some() => {
                format!("expected {expected}, which the program did not print")
            }
            false => format!("expected {expected}, got {answer}"),
        });
    let details = [row.art.clone(), long_answer, mismatch, error_text(row), remark_text(row)];
    textwrap::indent(
        &plain(details.into_iter().flatten().map(|detail| detail + "\n").join("")),
        "    ",
    )
}

/// A row in words, for where there is no table.
pub fn heading(row: &Row) -> String {
    format!(
        "{} {} on {}: {}",
        row.puzzle,
        row.part,
        input_and_variant(&row.input, row.variant),
        look(row.status).1
    )
}

/// Explains a row on standard error, if anything is amiss with it.
pub fn trouble(row: &Row) {
    if row.is_failure() || row.doubts_guess() {
        console::aside(format!("{}\n{}", heading(row), details(row)));
    }
}

/// The answer alone on standard output.
pub fn bare_answer(row: &Row) {
    if row.is_failure() || row.doubts_guess() || row.is_in_doubt() {
        console::aside(format!("{}\n{}", heading(row), details(row)));
    }
    row.answer.iter().for_each(console::say);
}
