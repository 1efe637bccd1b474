//! The input that a search starts from, and those whose answers it must keep to itself.

use std::rc::Rc;
use std::sync::Arc;

use super::contest::Contest;
use super::error::{Error, Result};
use super::secret::SMALL;
use crate::backend::Background;
use crate::runner::{self, Expectation, Input, InputChoice, Inputs, Request};
use crate::solver::outline::Outline;
use crate::solver::params::Params;
use crate::store::answers::Settings;
use crate::store::name::Name;
use crate::store::text::Text;

pub struct Origin {
    pub start: Option<Rc<Text>>,
    /// What results call it, unless it is the user's own.
    pub name: Option<String>,
    pub private: Vec<Rc<Text>>,
    pub params: Params,
    /// The parameters, as a case's table will have them.
    pub settings: Settings,
    pub background: Arc<Background>,
}

impl Origin {
    /// `outline` is that of the user's solver.
    pub fn find(
        request: &Request,
        inputs: &Inputs,
        contest: &Contest,
        outline: &Outline,
    ) -> Result<Self> {
        let puzzle = outline.id;
        request.download_if_wanted(inputs, puzzle)?;
        let own = inputs.own(puzzle)?;
        let start = match &request.inputs {
            InputChoice::Given(input) => Some(input.clone()),
            InputChoice::Named(name) => inputs.named(puzzle, name)?,
            _ => own.clone(),
        };
        if start.is_none() && contest.generators().is_empty() {
            return Err(Error::NoInputs { puzzle, advice: inputs.how_to_get_own(puzzle) });
        }
        let mut settings = Settings::new();
        if let Some(input) = &start {
            let answers = inputs.root.answers(puzzle).map_err(runner::Error::from)?;
            settings =
                Expectation::of(inputs, outline, input, &answers, &request.overrides)?.table_params;
        }
        settings.extend(
            request.overrides.clone().into_iter().filter(|(name, _)| runner::takes(outline, name)),
        );
        // Any other file may be a copy of a real input, unless it is small and the real one is here.
        let is_hand_made = |input: &Input| {
            own.as_ref().is_some_and(|own| own.text != input.text)
                && input.text.as_str().len() <= SMALL
        };
        let is_private =
            |input: &&Input| !input.name().is_some_and(Name::is_test_case) && !is_hand_made(input);
        let mut private: Vec<_> = own
            .iter()
            .chain(&start)
            .filter(is_private)
            .map(|input| Rc::clone(&input.text))
            .collect();
        private.dedup();
        let other = start.as_ref().filter(|input| input.name() != Some(&inputs.site.account));
        Ok(Self {
            name: other.map(Input::label),
            start: start.map(|input| input.text),
            private,
            params: runner::resolve(outline, &settings).map_err(runner::Error::from)?,
            settings,
            background: runner::background(inputs, &inputs.site.history(), outline),
        })
    }
}
