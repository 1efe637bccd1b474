//! What is known of a day, by which a program's output is understood.

use std::sync::Arc;

use super::expectation::Expectation;
use super::inputs::{Input, Inputs};
use crate::backend::{Background, Known, PartOne, Sample};
use crate::site::History;
use crate::solver::id::{Day, Part};
use crate::solver::outline::Outline;
use crate::store::answers::Settings;
use crate::store::guesses::Judgement;
use crate::store::name::Name;

pub fn known(expectation: &Expectation, is_own: bool) -> Known {
    let answer = |part| expectation.answer(part).or(expectation.guess(part)).map(String::from);
    Known { answers: Part::BOTH.map(answer), is_own }
}

/// A file that cannot be read is left out here. Its own row reports it.
pub fn background(inputs: &Inputs, history: &History, outline: &Outline) -> Arc<Background> {
    // Only programs take any parameter, and no other solver needs this.
    let Some(day) = outline.id.day().filter(|_| outline.takes_any_param) else {
        return Arc::default();
    };
    let answers = inputs.root.answers(outline.id);
    let sample = |input: Input, is_own| {
        let of = |answers| Expectation::of(inputs, outline, &input, answers, &Settings::new()).ok();
        let expectation = answers.as_ref().ok().and_then(of).unwrap_or_default();
        let known = known(&expectation, is_own);
        Sample { text: (*input.text).clone(), params: expectation.params, known }
    };
    let stored = |name: &Name| inputs.stored(outline.id, name).ok().flatten();
    let own = stored(&inputs.site.account).map(|input| sample(input, true));
    let names = inputs.names(outline.id, false).unwrap_or_default();
    let examples = names.iter().filter(|name| name.is_example()).filter_map(stored);
    let part_one = match &own {
        Some(own) if has_star(inputs, history, day, own) => PartOne::Starred,
        Some(own) if own.known.answer(Part::One).is_some() => PartOne::Recorded,
        _ => PartOne::Open,
    };
    let examples = examples.map(|input| sample(input, false)).collect();
    Arc::new(Background { own, examples, part_one })
}

fn has_star(inputs: &Inputs, history: &History, day: Day, own: &Sample) -> bool {
    let guesses = history.guesses(day, Some(&own.text.digest())).unwrap_or_default();
    let page = || inputs.site.saved_page(day).ok().flatten();
    guesses.iter().any(|guess| guess.judgement == Judgement::Right)
        || page().is_some_and(|page| page.accepted(Part::One).is_some())
}
