//! Questions at a terminal. Without one, each goes unanswered.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use super::exit::{Error, Result};
use crate::backend::Doubt;
use crate::display::console::{self, one_line};
use crate::display::keys::{Key, Keys};
use crate::os::hint::command;
use crate::runner::Row;
use crate::site::Notice;
use crate::site::calendar::spell_wait;
use crate::site::config::{UserSettings, parse_contact};
use crate::solver::id::Part;
use crate::store;
use crate::store::home::Home;

/// Whether someone can see a question and type a line. `watch` has the keys to itself.
pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal() && !Keys::are_open()
}

pub fn line(question: &str) -> Result<String> {
    const MAX_BYTES: u64 = 4096;
    console::aside(question);
    let mut line = String::new();
    let read = io::stdin().lock().take(MAX_BYTES).read_line(&mut line);
    read.map_err(store::Error::io("read", Path::new("the terminal")))?;
    Ok(line.trim().to_owned())
}

/// Whether the answer is yes. Enter alone gives the `usual` one.
pub fn agrees(question: &str, usual: bool) -> Result<bool> {
    let answer = line(&format!("{question} {} ", if usual { "[Y/n]" } else { "[y/N]" }))?;
    Ok(if answer.is_empty() { usual } else { answer.starts_with(['y', 'Y']) })
}

/// Asks about a row's doubt, which an answer removes. `verb` is what would be done with the value.
pub fn settle(row: &mut Row, verb: &str, is_forced: bool, open_keys: Option<&Keys>) {
    row.doubt.take_if(|doubt| is_forced && doubt.can_be_forced());
    let Some(doubt) = row.doubt.clone() else { return };
    let own_keys = is_possible().then(Keys::open).flatten();
    let Some(keys) = open_keys.or(own_keys.as_ref()) else { return };
    let key = |question: String| {
        // What was typed while the program ran is no answer to this.
        while keys.poll(Duration::ZERO).is_some_and(|key| key != Key::Interrupt) {}
        console::aside(question);
        let key = std::iter::repeat_with(|| keys.poll(Duration::from_secs(60))).flatten().next();
        console::aside("\n");
        if let Some(Key::Char(key)) = key { key } else { ' ' }
    };
    match &doubt {
        Doubt::IgnoresInput { .. } => {
            let answer = one_line(row.answer.as_deref().unwrap_or_default());
            let question =
                format!("For {}, {doubt}.\n{verb} {answer} all the same? [y/N] ", row.part);
            row.doubt.take_if(|_| key(question).eq_ignore_ascii_case(&'y'));
        }
        Doubt::Unsure(unsure) => {
            let choices = unsure.shortlist();
            let mut question = format!("Which value is the answer to {}?\n", row.part);
            for (number, choice) in (1..).zip(choices) {
                let (answer, line) = (one_line(&choice.answer), one_line(&choice.line));
                let line =
                    if line.trim() == answer { String::new() } else { format!("in: {line}") };
                question += format!("  {number}  {answer:20.60} {line}").trim_end();
                question.push('\n');
            }
            let number =
                key(question + &format!("{verb} which? Any other key is none: ")).to_digit(10);
            let index = number.and_then(|number| (number as usize).checked_sub(1));
            index.and_then(|index| choices.get(index)).inspect(|choice| row.choose(choice));
        }
    }
}

/// Asks about the row that `submit` would take its answer from.
pub fn before_sending(
    rows: &mut [Row],
    (own, part): (&str, Part),
    is_forced: bool,
    keys: Option<&Keys>,
) {
    let row = rows.iter_mut().find(|row| row.input == own && row.part == part);
    row.into_iter().for_each(|row| settle(row, "Send", is_forced, keys));
}

pub fn contact() -> Result<String> {
    let typed =
        line("The site asks tools to name a contact. Your email or URL (Enter for none): ")?;
    parse_contact(&typed).map_err(Error::Contact)
}

/// Attends to what comes up around a request.
pub fn hear_site(notice: Notice) {
    match notice {
        Notice::Waiting { why, time } => {
            console::note(format!("{why}; asking again in {}", spell_wait(time)))
        }
        Notice::TrackedToken(path) => console::warning(format!(
            "git tracks {0}, which holds your token; run `git rm --cached {0}`, and log out of the site if it was pushed",
            path.display()
        )),
        // A request does not wait for a settings file that cannot be written.
        Notice::NoContact(home) => drop(mention_contact(home)),
    }
}

fn mention_contact(home: &Home) -> Result<()> {
    let settings = UserSettings::read(home)?;
    if is_possible() && !settings.was_asked {
        let contact = contact().inspect_err(|error| _ = error.report())?;
        UserSettings::edit(home, |settings| settings.answer(contact))?;
    } else if !settings.was_asked && !settings.was_told {
        console::note(format!(
            "the site may block tools that name no contact; {} or AOC_CONTACT sets one",
            command("login --contact EMAIL")
        ));
        UserSettings::edit(home, |settings| settings.was_told = true)?;
    }
    Ok(())
}
