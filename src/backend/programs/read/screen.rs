//! A program's output as the lines that a terminal would show.

use crate::solver::answer::Answer;

/// Of a long output, this much is read at each end.
const END_BYTES: usize = 64 << 10;
/// Between the ends, so many lines are read for each word that is looked for.
const MAX_HITS: usize = 100;

/// The lines that are not blank, without colours and without what a carriage return wrote over.
/// Letter art counts as one line. Of a long output's middle, only lines that hold one of the
/// `sought` words are kept.
pub fn lines(text: &str, sought: &[&str]) -> Vec<String> {
    let all: Vec<String> = worth_reading(text, sought).into_iter().map(last_written).collect();
    let mut joined = Vec::new();
    for run in all.chunk_by(|a, b| is_art_row(a) && is_art_row(b)) {
        match run.len() {
            6.. => joined.push(run.join("\n")),
            _ => joined.extend(run.iter().filter(|line| !line.trim().is_empty()).cloned()),
        }
    }
    joined
}

pub fn last_written(line: &str) -> String {
    let line = line.rsplit('\r').find(|piece| !piece.is_empty()).unwrap_or_default();
    anstream::adapter::strip_str(line).to_string()
}

pub fn is_abridged(text: &str) -> bool {
    text.len() > 2 * END_BYTES
}

fn worth_reading<'a>(text: &'a str, sought: &[&str]) -> Vec<&'a str> {
    if !is_abridged(text) {
        return text.lines().collect();
    }
    let line_start = |at| text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    let (head, tail) = (line_start(END_BYTES), line_start(text.len() - END_BYTES));
    let hits = sought.iter().flat_map(|word| text[head..tail].match_indices(word).take(MAX_HITS));
    let mut starts: Vec<usize> = hits.map(|(offset, _)| line_start(head + offset)).collect();
    starts.sort_unstable();
    starts.dedup();
    let middle = starts.into_iter().filter_map(|start| text[start..].lines().next());
    let end_of =
        |line: &'a str| &line[line.floor_char_boundary(line.len().saturating_sub(END_BYTES))..];
    text[..head].lines().chain(middle).chain(text[tail..].lines()).map(end_of).collect()
}

/// The answer that `text` spells, if it is letter art.
pub fn letters(text: &str) -> Option<Answer> {
    let art = (text.trim_matches('\n').lines().count() >= 6)
        .then(|| text.replace(|c| !is_dark(c) && c != '\n', "#").replace(is_dark, "."))?;
    // Two characters for each dot make it square on a screen.
    let halved = art.lines().flat_map(|row| row.chars().step_by(2).chain(['\n'])).collect();
    [art, halved].into_iter().map(Answer::new).find(|answer| answer.art.is_some())
}

fn is_dark(c: char) -> bool {
    " .·░_⬛".contains(c)
}

fn is_art_row(line: &str) -> bool {
    line.chars().all(|c| is_dark(c) || "#█▓■@*⬜".contains(c))
        && line.chars().count() >= 4
        && !line.chars().all(is_dark)
}
