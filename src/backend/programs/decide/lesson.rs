//! Where a known answer stood, and what that says of the output for another input.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::backend::programs::read::{Output, Place};
use crate::store::text::Digest;

/// An answer that is printed more often than this says nothing of its place.
const MAX_PLACES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub input: Digest,
    pub answer: String,
    /// One of these is the answer's own place.
    pub places: Vec<Place>,
    /// Whether the program was edited since.
    pub is_old: bool,
}

impl Lesson {
    /// `hits` are the candidates that equal the answer.
    pub fn new(output: &Output, hits: &[usize], input: &Digest, answer: &str) -> Option<Self> {
        (1..=MAX_PLACES).contains(&hits.len()).then(|| Self {
            input: input.clone(),
            answer: answer.to_owned(),
            places: hits.iter().map(|&hit| output.place_of(hit)).collect(),
            is_old: false,
        })
    }

    /// The candidates among which this lesson has the answer, if it applies.
    fn candidates(&self, output: &Output, input: &Digest) -> Option<Vec<usize>> {
        let mut found = Vec::new();
        for place in &self.places {
            match output.at(place) {
                // A test that the program runs on the example shows that answer for every input.
                Some(it) if output.candidates[it].is(&self.answer) && *input != self.input => {}
                Some(it) => found.push(it),
                None if place.is_in_list() => {}
                None => return None,
            }
        }
        (!found.is_empty()).then_some(found)
    }

    /// The candidate that all of the lessons that apply point to.
    pub fn agreed(lessons: &[&Self], output: &Output, input: &Digest) -> Option<usize> {
        let each = lessons.iter().filter_map(|lesson| lesson.candidates(output, input));
        let text = |&index: &usize| &output.candidates[index].text;
        let common = each.reduce(|mut common, next| {
            common.retain(|index| next.iter().map(text).contains(&text(index)));
            common
        })?;
        common.last().copied().filter(|_| common.iter().map(text).all_equal())
    }
}
