//! What is stored about an account's past: its guesses, and whose each input is.

use std::cell::OnceCell;

use super::client::Site;
use super::error::Result;
use super::once::get_or_try_init;
use super::users::{Owner, View};
use crate::solver::id::Day;
use crate::store::guesses::{Guess, Guesses, Judgement};
use crate::store::text::Digest;

/// The files grow with every star, so each is read once, at the first question that needs it. After
/// a download or a submit, ask the site for a new history.
pub struct History<'a> {
    site: &'a Site,
    guesses: OnceCell<Guesses>,
    view: OnceCell<View>,
}

impl Site {
    pub fn history(&self) -> History<'_> {
        History { site: self, guesses: OnceCell::new(), view: OnceCell::new() }
    }
}

impl History<'_> {
    /// Whose the input with this digest is.
    pub fn owner_of(&self, input: &Digest) -> Result<Owner> {
        Ok(self.view()?.owner(None, input))
    }

    /// Whether this text was downloaded, or has earned a star.
    pub fn is_from_site(&self, day: Day, input: &Digest) -> Result<bool> {
        let is_star = |guess: &Guess| guess.judgement == Judgement::Right;
        Ok(self.view()?.was_downloaded(input)
            || self.guesses(day, Some(input))?.iter().any(is_star))
    }

    /// The current user's guesses for a day, oldest first. A rejection still counts when the input
    /// file was repaired since, but a star counts only for the text that earned it.
    pub fn guesses(&self, day: Day, input: Option<&Digest>) -> Result<Vec<Guess>> {
        let all = get_or_try_init(&self.guesses, || Ok(Guesses::read(&self.site.home()?)?))?;
        let mut own: Vec<Guess> = all.of_day(day).cloned().collect();
        if own.is_empty() {
            return Ok(own);
        }
        let view = self.view()?;
        own.retain(|guess| {
            let is_same_text = input == Some(&guess.sha256);
            let is_yours = view.owner(guess.user.as_ref(), &guess.sha256) != Owner::SomeoneElse;
            let is_your_text = view.owner(None, &guess.sha256) != Owner::SomeoneElse;
            match guess.judgement {
                // Two people may be given the same input, and each has a star to earn.
                Judgement::Right | Judgement::Unknown if !is_yours => false,
                Judgement::Right => is_same_text || (input.is_none() && is_your_text),
                _ => is_same_text || (is_yours && is_your_text),
            }
        });
        Ok(own)
    }

    fn view(&self) -> Result<&View> {
        get_or_try_init(&self.view, || self.site.view())
    }
}
