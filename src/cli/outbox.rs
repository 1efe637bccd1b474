//! Submitting from `watch`, where an answer may wait for the end of a cooldown.

use super::exit::Result;
use super::project::Project;
use super::{page, stressing};
use crate::display::{self, console};
use crate::runner::{Inputs, Row};
use crate::site::Site;
use crate::site::calendar::spell_wait;
use crate::solver::id::{Day, Part, PuzzleId};
use crate::submit::{self, Candidate, Submission, Verdict};

#[derive(Default)]
pub struct Outbox {
    queued: Option<Candidate>,
    /// Whether the code was saved, and has not given the queued answer since.
    is_stale: bool,
    /// Whether part one has been found solved since this was last taken.
    pub has_first_star: bool,
}

impl Outbox {
    /// Sends the answer, or queues it during a cooldown, and after a first star shows part two.
    pub fn send(
        &mut self,
        project: &Project,
        inputs: &Inputs,
        day: Day,
        candidate: Candidate,
    ) -> Result<()> {
        let (mut submission, part) = (Submission::open(inputs, day)?, candidate.part);
        console::line(console::paint(console::DIM, format!("Submitting {part} ...")));
        let delivered = submit::deliver(&mut submission, &candidate, &mut display::site::event);
        delivered.iter().for_each(|verdict| display::site::verdict(day, &candidate, verdict));
        if let Ok(Verdict::Wrong { .. }) = delivered {
            stressing::suggest(project, PuzzleId::Day(day), || "the key t".to_owned());
        }
        if part == Part::One && submission.accepted(part)?.is_some() {
            self.has_first_star = true;
            page::go_on_to_part_two(inputs, day)?;
            // Part two's text has pushed the verdict off the screen.
            if let Ok(Verdict::Right(_)) = delivered {
                display::site::star(day, &candidate);
            }
        }
        match delivered {
            Err(error) if error.is_cooldown() => {
                let wait = spell_wait(inputs.site.cooldown()?.unwrap_or_default());
                console::note(format!(
                    "{} goes out when the cooldown ends, in {wait}; c cancels that",
                    candidate.answer
                ));
                (self.queued, self.is_stale) = (Some(candidate), false);
                Ok(())
            }
            Err(error) | Ok(Verdict::Right(Err(error))) => Err(error.into()),
            Ok(_) => Ok(()),
        }
    }

    pub fn cancel(&mut self) {
        self.queued.take().inspect(|old| console::note(format!("{} will not be sent", old.answer)));
    }

    /// After a save, the queued answer waits until the solver gives it again.
    pub fn note_save(&mut self) {
        let waiting = self.queued.as_ref().filter(|queued| !queued.is_typed() && !self.is_stale);
        if let Some(queued) = waiting {
            console::note(format!("{} goes out only if your input gives it again", queued.answer));
            self.is_stale = true;
        }
    }

    /// `own` is the name of the user's input.
    pub fn note_row(&mut self, row: &Row, own: &str) {
        let is_about = |queued: &Candidate| queued.part == row.part && !queued.is_typed();
        if row.input != own || !self.queued.as_ref().is_some_and(is_about) {
            return;
        }
        let new = Candidate::computed(row.part, std::slice::from_ref(row), own, false).ok();
        let has_changed = |old: &mut Candidate| new.is_none_or(|new| new.answer != old.answer);
        if let Some(old) = self.queued.take_if(has_changed) {
            console::note(format!("{} will not be sent, as the answer has changed", old.answer));
        }
        self.is_stale = false;
    }

    /// The queued answer, once its time has come.
    pub fn due(&mut self, site: &Site) -> Option<Candidate> {
        self.queued.take_if(|_| !self.is_stale && site.cooldown().is_ok_and(|left| left.is_none()))
    }
}
