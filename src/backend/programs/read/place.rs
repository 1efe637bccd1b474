//! Where a value stands in an output, in a form that holds for the output of another input.

use serde::{Deserialize, Serialize};

use super::output::Output;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    wording: String,
    /// Which of the `count` values with this wording it is.
    index: usize,
    count: usize,
}

impl Place {
    /// Whether its words alone find it, so that an edit elsewhere in the program cannot move it.
    pub fn is_worded(&self) -> bool {
        self.count == 1 && self.wording.contains(char::is_alphabetic)
    }

    /// Whether it is one of many like it, as the lines of a debug print in a loop are.
    pub fn is_in_list(&self) -> bool {
        self.count >= 3
    }

    /// Its index among `count` values. A list may be longer for another input, so a place is then
    /// known only near one of its ends.
    fn among(&self, count: usize) -> Option<usize> {
        let from_end = self.count.checked_sub(self.index + 1)?;
        match self.index {
            index if count == self.count => Some(index),
            _ if !self.is_in_list() => None,
            index if from_end <= 2 && from_end < index => count.checked_sub(from_end + 1),
            index if index <= 1 && index < from_end => Some(index),
            _ => None,
        }
    }
}

impl Output {
    pub fn place_of(&self, candidate: usize) -> Place {
        let wording = self.candidates[candidate].wording.clone();
        let alike = self.worded.get(&wording).map_or(&[][..], Vec::as_slice);
        Place { index: alike.partition_point(|&it| it < candidate), count: alike.len(), wording }
    }

    /// The candidate that stands at `place`.
    pub fn at(&self, place: &Place) -> Option<usize> {
        let alike = self.worded.get(&place.wording)?;
        alike.get(place.among(alike.len())?).copied()
    }
}
