//! What a watch does next, and which answer waits for the end of a cooldown.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::runner::{InputChoice, Row, Status};
use crate::solver::id::Part;
use crate::submit::Candidate;

/// Why a run was broken off, or the wait after one has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Rerun,
    Stress,
    Quit,
}

/// What has become of the queued answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Queued {
    /// The code was saved, and must give it again.
    Waits(String),
    Cancelled(String),
    Outdated(String),
}

pub struct State {
    /// The name of the user's input.
    own: String,
    pub part: Option<Part>,
    pub is_examples_only: bool,
    /// The rows on the screen, which are all that a key may submit.
    pub rows: Vec<Row>,
    next: Option<Task>,
    queued: Option<Candidate>,
    /// Whether the code was saved, and has not given the queued answer since.
    is_stale: bool,
}

impl State {
    pub fn new(own: &str, part: Option<Part>) -> Self {
        let (own, rows, next) = (own.to_owned(), Vec::new(), Some(Task::Rerun));
        Self { own, part, is_examples_only: false, rows, next, queued: None, is_stale: false }
    }

    /// A task that is waiting already comes first, but nothing comes before quitting.
    pub fn ask_for(&mut self, task: Task) {
        self.next = self.next.filter(|_| task != Task::Quit).or(Some(task));
    }

    pub fn is_quitting(&self) -> bool {
        self.next == Some(Task::Quit)
    }

    /// Whether what is under way may go on.
    pub fn flow(&self) -> ControlFlow<()> {
        if self.next.is_some() { Break(()) } else { Continue(()) }
    }

    /// The task to begin now, unless the watch is over.
    pub fn begin(&mut self) -> Option<Task> {
        if self.next == Some(Task::Rerun) {
            self.rows.clear();
        }
        self.next.take().filter(|&task| task != Task::Quit)
    }

    /// The inputs of a rerun, unless the command line's are to stay.
    pub fn inputs(&self, has_chosen: bool) -> Option<InputChoice> {
        match self.is_examples_only {
            true => Some(InputChoice::Examples),
            false => (!has_chosen).then_some(InputChoice::Everything),
        }
    }

    /// The named part, or else the first whose answer for the user's input is not known to be right.
    pub fn part_to_stress(&self) -> Option<Part> {
        let is_open = |row: &&Row| row.input == self.own && row.status != Status::Correct;
        self.part.or_else(|| Some(self.rows.iter().find(is_open)?.part))
    }

    pub fn note_save(&mut self) -> Option<Queued> {
        self.rows.clear();
        self.ask_for(Task::Rerun);
        let queued = self.queued.as_ref().filter(|queued| !queued.is_typed() && !self.is_stale)?;
        self.is_stale = true;
        Some(Queued::Waits(queued.answer.clone()))
    }

    pub fn note_row(&mut self, row: &Row) -> Option<Queued> {
        self.rows.push(row.clone());
        let is_about =
            |it: &&Candidate| it.part == row.part && !it.is_typed() && row.input == self.own;
        self.queued.as_ref().filter(is_about)?;
        self.is_stale = false;
        let new = Candidate::computed(row.part, std::slice::from_ref(row), &self.own, false).ok();
        let old = self.queued.take_if(|old| new.is_none_or(|new| new.answer != old.answer))?;
        Some(Queued::Outdated(old.answer))
    }

    pub fn queue(&mut self, candidate: Candidate) {
        (self.queued, self.is_stale) = (Some(candidate), false);
    }

    pub fn cancel(&mut self) -> Option<Queued> {
        Some(Queued::Cancelled(self.queued.take()?.answer))
    }

    /// The queued answer, if it still holds, no task is waiting, and the cooldown `is_over`.
    pub fn due(&mut self, is_over: impl FnOnce() -> bool) -> Option<Candidate> {
        self.queued.take_if(|_| self.next.is_none() && !self.is_stale && is_over())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_task_is_kept_but_quitting_overrules_it() {
        let mut state = State::new("mine", None);
        assert_eq!((state.begin(), state.flow()), (Some(Task::Rerun), Continue(())));
        state.ask_for(Task::Stress);
        state.note_save();
        assert_eq!((state.flow(), state.begin()), (Break(()), Some(Task::Stress)));
        [Task::Rerun, Task::Quit, Task::Rerun].into_iter().for_each(|task| state.ask_for(task));
        assert_eq!(state.begin(), None);
    }
}
