//! What to run for a puzzle: which inputs, and which parts and variants on each.

use std::path::Path;

use itertools::Itertools;

use super::expectation::{Expectation, resolve};
use super::input::Input;
use super::selection::{Selection, nearest};
use super::workspace::Workspace;
use crate::outside::failure::{Failure, Outcome};
use crate::outside::store::answers::{Answers, Settings};
use crate::outside::store::name::Name;
use crate::vocabulary::id::{Day, Part};
use crate::vocabulary::solver::{DEFAULT_VARIANT, Outline, Variant};

#[derive(Clone, Debug)]
pub enum Inputs {
    /// Your own, else a download, else an example, else the sample.
    Best,
    /// The examples and then your own.
    ExamplesFirst,
    Examples,
    Named(Name),
    Given(Input),
    /// Each one in the root.
    Every,
}

#[derive(Clone, Debug)]
pub enum Variants {
    One(String),
    Every,
}

/// The puzzles to run, and how.
#[derive(Clone)]
pub struct Request {
    pub puzzles: Vec<&'static Outline>,
    pub is_single: bool,
    pub part: Option<Part>,
    pub inputs: Inputs,
    pub variants: Variants,
    pub overrides: Settings,
    pub may_download: bool,
}

/// One input with what to run on it.
#[derive(Clone)]
pub struct Case {
    pub outline: &'static Outline,
    pub input: Input,
    pub expectation: Expectation,
    pub variants: Vec<Variant>,
}

#[derive(Default)]
pub struct Plan {
    /// Empty if there is no input.
    pub cases: Vec<Case>,
    /// Whether an example or the sample stands in for the user's own input.
    pub fell_back: bool,
}

impl Plan {
    pub fn runnable(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !case.variants.is_empty())
    }
}

impl Request {
    pub fn new(workspace: &Workspace, selection: &Selection) -> Outcome<Self> {
        Ok(Self {
            puzzles: selection.registered(workspace.registry)?,
            is_single: selection.single().is_some(),
            part: selection.part,
            inputs: Inputs::Best,
            variants: Variants::One(DEFAULT_VARIANT.to_owned()),
            overrides: Settings::new(),
            may_download: true,
        })
    }

    /// Takes `--input`: a name, a path or `-`.
    pub fn choose_input(&mut self, workspace: &Workspace, choice: &Path) -> Outcome<()> {
        let names =
            || self.puzzles.iter().map(|outline| workspace.input_names(outline.id)).flatten_ok();
        let is_known = |name: &Name| *name == workspace.account || names().flatten().contains(name);
        if let Some(name) = choice.to_str().and_then(|text| text.parse().ok()).filter(is_known) {
            self.inputs = Inputs::Named(name);
            return Ok(());
        }
        let is_stdin = choice == Path::new("-");
        let input = match self.puzzles[..] {
            [_] if is_stdin => Some(Input::from_stdin()?),
            [outline] => workspace.input_at(outline.id, choice)?,
            _ if is_stdin || choice.is_file() => {
                return Err(Failure::usage(
                    "a file or standard input is the input of one puzzle: name it",
                ));
            }
            _ => None,
        };
        self.inputs = Inputs::Given(input.ok_or_else(|| {
            let guess =
                nearest(&choice.to_string_lossy(), names().flatten().map(|name| name.to_string()));
            let guess = guess.map(|guess| format!("; did you mean `{guess}`?")).unwrap_or_default();
            Failure::usage(format!(
                "--input {}: there is no such input or file{guess}",
                choice.display()
            ))
        })?);
        Ok(())
    }

    /// Takes `--variant`, and drops the puzzles that lack it.
    pub fn choose_variant(&mut self, name: &str) -> Outcome<()> {
        let part = self.part;
        let names = |outline: &'static Outline| {
            outline
                .variants
                .iter()
                .filter(move |variant| part.is_none_or(|part| part == variant.part))
                .map(|variant| variant.name)
        };
        let known = self.puzzles.iter().flat_map(|outline| names(outline)).unique().join(", ");
        self.puzzles.retain(|outline| name == DEFAULT_VARIANT || names(outline).contains(&name));
        if self.puzzles.is_empty() {
            return Err(Failure::usage(format!("there is no variant `{name}`, only: {known}")));
        }
        self.variants = Variants::One(name.to_owned());
        Ok(())
    }

    /// Takes a `--param`, which applies to each puzzle that declares it.
    pub fn set_param(&mut self, name: &str, value: &str) -> Outcome<()> {
        let setting = Settings::from([(name.to_owned(), value.to_owned())]);
        let declares = |outline: &&&Outline| outline.params.iter().any(|param| param.name == name);
        let judge = self.puzzles.iter().find(declares).or(self.puzzles.first());
        judge.map(|outline| resolve(outline, &setting)).transpose().map_err(Failure::usage)?;
        self.overrides.extend(setting);
        Ok(())
    }

    pub fn parts(&self, outline: &Outline) -> Vec<Part> {
        outline
            .parts()
            .into_iter()
            .filter(|&part| self.part.is_none_or(|only| only == part))
            .collect()
    }

    /// The input that a row names when there is none to run.
    pub fn wanted_name<'a>(&'a self, workspace: &'a Workspace) -> &'a Name {
        if let Inputs::Named(name) = &self.inputs { name } else { &workspace.account }
    }

    /// The day to download before `outline` can run, if any.
    pub fn download_needed(
        &self,
        workspace: &Workspace,
        outline: &Outline,
    ) -> Outcome<Option<Day>> {
        let wants_own = match &self.inputs {
            Inputs::Best | Inputs::ExamplesFirst => true,
            Inputs::Named(name) => *name == workspace.account,
            Inputs::Examples | Inputs::Given(_) | Inputs::Every => false,
        };
        // A day that was started early should not fail a run of the whole calendar.
        let is_due = |day: &Day| self.is_single || workspace.clock.is_unlocked(*day);
        let Some(day) = outline.id.day().filter(is_due).filter(|_| wants_own && self.may_download)
        else {
            return Ok(None);
        };
        Ok((!workspace.has_own_input(day)? && workspace.site_if_possible()?.is_some())
            .then_some(day))
    }

    /// The cases of one puzzle. An input that cannot be read is a failure of its own, beside them.
    pub fn plan(
        &self,
        workspace: &Workspace,
        outline: &'static Outline,
        unreadable: &mut Vec<(Name, Failure)>,
    ) -> Outcome<Plan> {
        let planner = Planner {
            request: self,
            workspace,
            outline,
            answers: workspace.root.answers(outline.id)?,
        };
        let named = |name: &Name| match workspace.named_input(outline.id, name)? {
            Some(input) => Ok(Some(input)),
            None if *name != workspace.account => Ok(None),
            None => match self.download_needed(workspace, outline)? {
                Some(day) => {
                    workspace.download(day).and_then(|_| workspace.root_input(outline.id, name))
                }
                None => Ok(None),
            },
        };
        let inputs = match &self.inputs {
            Inputs::Best => match named(&workspace.account)? {
                Some(own) => vec![own],
                None => return Ok(Plan { cases: planner.stand_ins()?, fell_back: true }),
            },
            Inputs::ExamplesFirst | Inputs::Examples => {
                let mut cases = planner.cases(workspace.examples(outline.id)?)?;
                cases.retain(|case| {
                    case.variants.iter().any(|variant| case.is_meant_for(variant.part))
                });
                let mut fell_back = false;
                if matches!(self.inputs, Inputs::ExamplesFirst) {
                    match named(&workspace.account) {
                        Ok(Some(own)) => cases.push(planner.case(own)?),
                        Ok(None) => fell_back = true,
                        Err(failure) => unreadable.push((workspace.account.clone(), failure)),
                    }
                }
                return Ok(Plan { cases, fell_back });
            }
            Inputs::Named(name) => named(name)?.into_iter().collect(),
            Inputs::Given(input) => vec![input.clone()],
            Inputs::Every => {
                let mut inputs = Vec::new();
                for name in workspace.root.input_names(outline.id)? {
                    match workspace.root_input(outline.id, &name) {
                        Ok(input) => inputs.extend(input),
                        Err(failure) => unreadable.push((name, failure)),
                    }
                }
                let mut cases = planner.cases(inputs)?;
                cases.iter_mut().for_each(Case::keep_to_its_parts);
                return Ok(Plan { cases, fell_back: false });
            }
        };
        Ok(Plan { cases: planner.cases(inputs)?, fell_back: false })
    }
}

impl Case {
    /// An example with an answer for one part only is no input for the other.
    fn is_meant_for(&self, part: Part) -> bool {
        let has_answer = |part| self.expectation.answer(part).is_some();
        !self.input.name().is_some_and(Name::is_example)
            || has_answer(part)
            || !Part::BOTH.into_iter().any(has_answer)
    }

    fn keep_to_its_parts(&mut self) {
        self.variants = self
            .variants
            .iter()
            .copied()
            .filter(|variant| self.is_meant_for(variant.part))
            .collect();
    }
}

struct Planner<'a> {
    request: &'a Request,
    workspace: &'a Workspace,
    outline: &'static Outline,
    answers: Answers,
}

impl Planner<'_> {
    fn cases(&self, inputs: impl IntoIterator<Item = Input>) -> Outcome<Vec<Case>> {
        inputs.into_iter().map(|input| self.case(input)).collect()
    }

    fn case(&self, input: Input) -> Outcome<Case> {
        let expectation = self.workspace.expectation(
            self.outline,
            &input,
            &self.answers,
            &self.request.overrides,
        )?;
        let variants = self
            .request
            .parts(self.outline)
            .into_iter()
            .flat_map(|part| self.variants(part))
            .collect();
        let mut case = Case { outline: self.outline, input, expectation, variants };
        // A part that was asked for by name runs on any input.
        if self.request.part.is_none() {
            case.keep_to_its_parts();
        }
        Ok(case)
    }

    /// A part without a solver still has its default, which runs as `unsolved`.
    fn variants(&self, part: Part) -> Vec<Variant> {
        let default = Variant { part, name: DEFAULT_VARIANT };
        let others = self
            .outline
            .variants
            .iter()
            .copied()
            .filter(|&variant| variant.part == part && variant != default);
        let all = [default].into_iter().chain(others);
        match &self.request.variants {
            Variants::One(name) => all.filter(|variant| variant.name == name).collect(),
            Variants::Every => all.collect(),
        }
    }

    /// For each part, the first example that is meant for it; with no examples, the sample.
    fn stand_ins(&self) -> Outcome<Vec<Case>> {
        let mut cases = self.cases(self.workspace.examples(self.outline.id)?)?;
        let mut open = self.request.parts(self.outline);
        if !cases.iter().any(|case| open.iter().any(|&part| case.is_meant_for(part))) {
            let sample =
                self.cases(self.workspace.named_input(self.outline.id, &Name::sample())?)?;
            return Ok(sample.into_iter().chain(cases).take(1).collect());
        }
        for case in &mut cases {
            case.keep_to_its_parts();
            case.variants.retain(|variant| open.contains(&variant.part));
            open.retain(|&part| case.variants.iter().all(|variant| variant.part != part));
        }
        cases.retain(|case| !case.variants.is_empty());
        cases.sort_by_key(|case| case.variants[0].part);
        Ok(cases)
    }
}
