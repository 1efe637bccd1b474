//! What the runs of one way show.

use itertools::Itertools;

use super::trouble::Trouble;
use crate::backend::Known;
use crate::backend::programs::Attempt;
use crate::solver::id::Part;

/// How one part has done.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Fails(Trouble),
    /// It answers what it is given, and no right answer is known.
    Runs,
    Right,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    /// Those that the solution has a file for.
    pub parts: Vec<(Part, Outcome)>,
    /// Whether two inputs were seen to give different results.
    pub reads_input: bool,
}

/// One part's run on one input.
pub type Seen = (Known, Attempt);

impl Verdict {
    /// `parts` has each part's runs so far.
    pub fn of(parts: &[(Part, Vec<Seen>)]) -> Self {
        let reads_input = parts.iter().any(|(part, seen)| reads_input(*part, seen));
        Self {
            parts: parts
                .iter()
                .map(|(part, seen)| (*part, outcome(*part, seen, reads_input)))
                .collect(),
            reads_input,
        }
    }

    pub fn failed(trouble: Trouble) -> Self {
        Self { parts: vec![(Part::One, Outcome::Fails(trouble))], reads_input: false }
    }

    pub fn working(&self) -> usize {
        self.parts.iter().filter(|(_, outcome)| *outcome >= Outcome::Runs).count()
    }

    pub fn is_whole(&self) -> bool {
        self.working() == self.parts.len()
    }

    pub fn troubles(&self) -> impl Iterator<Item = &Trouble> {
        self.parts.iter().filter_map(|(_, it)| {
            if let Outcome::Fails(trouble) = it { Some(trouble) } else { None }
        })
    }

    /// The better, the greater. Of two failures, the better says more.
    pub fn rank(&self) -> impl Ord + use<> {
        let telling = self.troubles().max().filter(|_| self.working() == 0).map(Trouble::weight);
        (self.working(), self.reads_input, telling)
    }
}

fn reads_input(part: Part, seen: &[Seen]) -> bool {
    let answers = || seen.iter().map(|(_, attempt)| &attempt.answers[part.index()]);
    // An input may be too slow for it, which says nothing of the others.
    let has_crashed = |(_, it): &Seen| {
        it.answers[part.index()].is_none() && matches!(Trouble::of(it), Some(Trouble::Crash(_)))
    };
    let is_sure_hit =
        |(known, it): &Seen| it.is_right[part.index()] && !known.is_own && is_telling(known, part);
    answers().flatten().unique().count() > 1
        || (answers().any(Option::is_some) && seen.iter().any(has_crashed))
        || seen.iter().any(is_sure_hit)
}

/// A short answer may stand in an output by chance.
fn is_telling(known: &Known, part: Part) -> bool {
    known.answer(part).is_some_and(|answer| answer.len() > 2)
}

fn outcome(part: Part, seen: &[Seen], does_any_read: bool) -> Outcome {
    let index = part.index();
    let (hits, reads_input) =
        (seen.iter().filter(|it| it.1.is_right[index]).collect_vec(), reads_input(part, seen));
    let answered = seen
        .iter()
        .filter_map(|(known, it)| Some((known, it.answers[index].as_ref()?, it.is_right[index])));
    let missed = answered
        .clone()
        .rev()
        .filter(|it| !it.2)
        .find_map(|(known, answer, _)| Some((answer, known.answer(part)?)));
    let failure = seen.iter().rev().filter_map(|it| Trouble::of(&it.1)).max_by_key(Trouble::weight);
    let has_own_answer = answered.clone().any(|it| it.0.is_own);
    Outcome::Fails(match (missed, failure) {
        _ if reads_input && (hits.len() > 1 || hits.iter().any(|it| is_telling(&it.0, part))) => {
            return Outcome::Right;
        }
        (None, _) if reads_input && !hits.is_empty() => return Outcome::Right,
        (None, _) if reads_input && has_own_answer => return Outcome::Runs,
        _ if seen.is_empty() => Trouble::NoInput,
        (_, Some(Trouble::Stderr)) => Trouble::Stderr,
        (Some((answer, expected)), _) if does_any_read => {
            Trouble::Wrong { answer: answer.clone(), expected: expected.into() }
        }
        (_, Some(trouble)) => trouble,
        _ if answered.count() > 0 => Trouble::Deaf,
        _ => Trouble::Unsolved,
    })
}
