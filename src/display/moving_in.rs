//! The list of days that `init` ends with.

use itertools::Itertools;

use super::console::{self, BAD, DIM, GOOD, NOTABLE, one_line, paint};
use super::table;
use crate::moving_in::{Outcome, Row, Trouble};

pub fn days(rows: &[Row]) {
    let line = |row: &Row| {
        format!("{}\t{}\t{}\t{}", row.day, row.language, one_line(&row.source), result(row))
    };
    console::write(table::align(&rows.iter().map(line).collect_vec()));
}

fn result(row: &Row) -> String {
    let Some(verdict) = &row.verdict else { return paint(DIM, "not tried") };
    let said = |outcome: &Outcome| match outcome {
        Outcome::Right => paint(GOOD, "works"),
        Outcome::Runs => paint(GOOD, "runs") + ", and no answer is known to compare with",
        Outcome::Fails(trouble @ Trouble::NoInput) => {
            format!("{}: {trouble}", paint(DIM, "not tried"))
        }
        Outcome::Fails(trouble @ Trouble::Timeout(_)) => {
            format!("{}: {trouble}", paint(NOTABLE, "is unconfirmed"))
        }
        Outcome::Fails(trouble) => {
            format!("{}: {}", paint(BAD, "does not work"), one_line(trouble))
        }
    };
    match verdict.parts.iter().map(|(_, outcome)| said(outcome)).all_equal_value() {
        Ok(both) if verdict.parts.len() > 1 || verdict.working() == 0 || row.day.is_last() => both,
        _ => verdict
            .parts
            .iter()
            .map(|(part, outcome)| format!("{part} {}", said(outcome)))
            .join("; "),
    }
}
