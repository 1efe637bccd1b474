//! What the site said: verdicts, accepted answers, guesses and leaderboards.

use std::time::Duration;

use super::console::{self, BAD, CODE, DIM, GOOD, NOTABLE, one_line, paint};
use super::table;
use crate::os::hint::command;
use crate::runner::{Change, Recorded};
use crate::site::calendar::{Clock, days_of, spell_wait};
use crate::site::leaderboard::Leaderboard;
use crate::solver::id::{Day, Part};
use crate::solver::number::compare;
use crate::store::guesses::{Guess, Judgement, Timestamp};
use crate::submit::{Candidate, Event, Verdict};

pub fn event(event: Event) {
    match event {
        Event::Recorded(recorded) => accepted_answers(&recorded),
        Event::AssumedPartOne => console::note("if you solved part 1 in the browser, name `part2`"),
        Event::LikeGuessedExample(name) => console::warning(format!(
            "this is also the answer that was guessed for the example `{name}`; sending it all the same"
        )),
    }
}

pub fn star(day: Day, Candidate { part, answer, .. }: &Candidate) {
    console::line(paint(GOOD, format!("{answer} is right: a star for {day} {part}.")));
}

pub fn verdict(
    day: Day,
    candidate @ Candidate { part, answer, .. }: &Candidate,
    verdict: &Verdict,
) {
    match verdict {
        Verdict::Right(recorded) => {
            star(day, candidate);
            recorded.iter().for_each(accepted_answer);
        }
        Verdict::FinalStar => {
            console::line(paint(GOOD, format!("That is the final star: {} is complete.", day.year)))
        }
        Verdict::AlreadySolved if day.is_last() && *part == Part::Two => {
            console::say(format!("The final star of {} is already yours.", day.year))
        }
        Verdict::AlreadySolved => {
            console::say(format!("{day} {part} is already solved, with {answer}."))
        }
        &Verdict::Wrong { judgement, is_someone_elses, wait } => {
            let hint = if judgement == Judgement::Wrong {
                String::new()
            } else {
                format!(": {}", words_for(judgement))
            };
            let wrong = paint(BAD, format!("{answer} is wrong{hint}."));
            console::line(format!("{wrong} The next answer can go in {}.", spell_wait(wait)));
            if is_someone_elses {
                let again = command(format!("fetch {day} --force"));
                console::note(format!(
                    "it is right for someone else's input; if yours may be another account's, run {again}"
                ));
            }
        }
    }
}

fn words_for(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Right => "right",
        Judgement::Wrong => "wrong",
        Judgement::TooHigh => "too high",
        Judgement::TooLow => "too low",
        Judgement::Unknown => "no verdict",
    }
}

/// Says what became of answers that came from the site.
pub fn accepted_answers(recorded: &[Recorded]) {
    recorded.iter().for_each(accepted_answer);
}

fn accepted_answer(Recorded { puzzle, part, answer, table, change, set_aside }: &Recorded) {
    if let Some(kept) = set_aside {
        console::note(format!(
            "the answers for the earlier text of [{table}] are kept as [{kept}]"
        ));
    }
    match change {
        Change::Unchanged => {}
        Change::Added => {
            console::note(format!("stored {answer}, which the site accepted for {puzzle} {part}"))
        }
        Change::Replaced(old) => {
            console::warning(format!("stored {answer} for {puzzle} {part} in place of {old}"))
        }
        Change::Refused(stored) => console::warning(format!(
            "the site's answer for {puzzle} {part} is {answer}, but {stored} is stored and differs; {} replaces it",
            command(format!("record {puzzle} {} {answer} --input {table} --force", part.key()))
        )),
    }
}

/// The highest answer that was too low, and the lowest that was too high.
pub fn bounds(guesses: &[Guess]) -> [Option<&str>; 2] {
    let judged = |judgement| {
        guesses
            .iter()
            .filter(move |guess| guess.judgement == judgement)
            .map(|guess| guess.answer.as_str())
    };
    let order = |a: &&str, b: &&str| compare(a, b).unwrap_or(std::cmp::Ordering::Equal);
    [judged(Judgement::TooLow).max_by(order), judged(Judgement::TooHigh).min_by(order)]
}

pub fn guesses(day: Day, part: Part, guesses: &[Guess], clock: &Clock) {
    let range = match bounds(guesses) {
        _ if guesses.is_empty() => "nothing was sent".to_owned(),
        _ if guesses.iter().any(|guess| guess.judgement == Judgement::Right) => "solved".to_owned(),
        [Some(low), Some(high)] => format!("above {low} and below {high}"),
        [Some(low), None] => format!("above {low}"),
        [None, Some(high)] => format!("below {high}"),
        [None, None] => "no bounds".to_owned(),
    };
    console::say(format!("{day} {part}: {range}"));
    let line = |guess: &Guess| {
        format!(
            "    {}\t{}\t{} ago",
            one_line(&guess.answer),
            words_for(guess.judgement),
            age(guess.sent_at, clock)
        )
    };
    console::write(table::align(&guesses.iter().map(line).collect::<Vec<_>>()));
}

fn age(moment: Timestamp, clock: &Clock) -> String {
    spell_wait(Duration::from_secs(clock.now().abs_diff(moment)))
}

pub fn leaderboard(board: &Leaderboard, year: u16, clock: &Clock) {
    let days = || days_of(year).map(|day| day.day);
    let units: String = days().map(|day| char::from(b'0' + day % 10)).collect();
    console::line(paint(DIM, format!("rank  score  {units}  name")));
    for member in &board.members {
        let rank =
            1 + board.members.partition_point(|other| other.local_score > member.local_score);
        let looks = [(DIM, '.'), (CODE, '+'), (NOTABLE, '*')];
        let stars: String = days()
            .map(|day| looks[usize::from(member.stars(day))])
            .map(|(style, sign)| paint(style, sign))
            .collect();
        let name =
            member.name.clone().unwrap_or_else(|| format!("(anonymous user #{})", member.id));
        console::line(format!("{rank:4}  {:5}  {stars}  {}", member.local_score, one_line(name)));
    }
    console::line(paint(
        DIM,
        format!("{year}, as of {} ago; * both stars, + the first", age(board.fetched_at, clock)),
    ));
}
