//! Proving that a part reads the input that it is given: two inputs gave different outcomes.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::answer::Finding;
use crate::backend::programs::read::{Form, Output, Place};
use crate::store::text::Digest;

/// What is known of one part, for as long as the program's files stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    #[default]
    NotRun,
    NoAnswer,
    /// Every input that was tried gave this.
    Constant(Sighting),
    /// A proof for a value that was not sure may be one for a timer, so it serves no sure value.
    Proved {
        is_sure: bool,
    },
}

/// A part's value for one input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    input: Digest,
    value: String,
    place: Place,
    is_sure: bool,
}

/// What another input's run says of a sighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Same,
    Differs,
    /// It crashed, hung or printed no answer, which may be the doing of the other part.
    Fails,
}

impl Sighting {
    pub fn of(output: &Output, finding: &Finding, input: &Digest) -> Option<Self> {
        let index = finding.candidate()?;
        let is_sure = matches!(finding, Finding::Sure(..));
        let value = if is_sure { output.candidates[index].text.clone() } else { values(output) };
        Some(Self { input: input.clone(), value, place: output.place_of(index), is_sure })
    }

    fn compare(&self, output: &Output, finding: &Finding) -> Outcome {
        let has_value = |index: usize| output.candidates[index].text == self.value;
        let found = finding.candidate().filter(|_| output.is_matched);
        match output.at(&self.place).or(found) {
            Some(_) if !self.is_sure && values(output) == self.value => Outcome::Same,
            Some(index) if has_value(index) => Outcome::Same,
            Some(_) => Outcome::Differs,
            None if !output.is_matched && (0..output.candidates.len()).any(has_value) => {
                Outcome::Same
            }
            None if matches!(finding, Finding::Sure(..)) => Outcome::Differs,
            None => Outcome::Fails,
        }
    }

    fn proof(&self) -> Proof {
        Proof::Proved { is_sure: self.is_sure }
    }
}

/// Where any value may be the answer, all stand for it together. Times are none.
fn values(output: &Output) -> String {
    let values = output.candidates.iter().filter(|it| it.form != Form::Other);
    let text = values.map(|it| &it.text).join(" ");
    if text.len() > 64 { Digest::of([text]).to_string() } else { text }
}

impl Proof {
    /// Brings it up to date with a run, and tells whether that settles the run's `sighting`.
    pub fn settles(&mut self, sighting: &Sighting) -> bool {
        match self {
            Self::Proved { is_sure } => *is_sure || !sighting.is_sure,
            Self::Constant(old) if old.place != sighting.place => false,
            Self::Constant(old) if old.value == sighting.value => true,
            Self::Constant(old) if old.input != sighting.input => {
                *self = sighting.proof();
                true
            }
            _ => false,
        }
    }
}

/// What the runs on other inputs have said of one sighting so far.
pub struct Tally(Vec<Outcome>);

impl Tally {
    pub fn new<'a>(
        sighting: &Sighting,
        runs: impl IntoIterator<Item = (&'a Output, &'a Finding)>,
    ) -> Self {
        Self(runs.into_iter().map(|(output, finding)| sighting.compare(output, finding)).collect())
    }

    /// The verdict, unless more inputs should be tried. After the `last` there always is one.
    pub fn verdict(&self, sighting: &Sighting, is_last: bool) -> Option<Proof> {
        let count = |outcome| self.0.iter().filter(|&&it| it == outcome).count();
        // Two inputs often have the same short answer, and seldom the same long one.
        let enough = if sighting.value.len() >= 4 { 2 } else { 5 };
        let same = count(Outcome::Same);
        if count(Outcome::Differs) > 0 || (is_last && count(Outcome::Fails) > 0 && same < 2) {
            Some(sighting.proof())
        } else {
            (is_last || same >= enough).then(|| Proof::Constant(sighting.clone()))
        }
    }
}
