//! What a program's run comes to for each part, and what of its output is shown as prints.

use itertools::Itertools;

use super::decide::{Finding, Lesson};
use super::doubt::{Choice, Doubt, Unsure};
use super::program::Entry;
use super::read::Form;
use super::run::last_lines;
use super::solve::{Observed, Solved};
use crate::backend::error::Result;
use crate::backend::failure::{ErrorKind, SolverError};
use crate::backend::job::{Cost, Job, Listener, StepResult, Value};
use crate::solver::id::Part;

const MAX_CHOICES: usize = 1000;

pub fn unsolved() -> StepResult {
    of(Ok(Value::Answer { text: None, art: None, cost: Cost { ns: 0, is_shared: false } }))
}

pub fn of(result: Result<Value, SolverError>) -> StepResult {
    StepResult { parse: None, result, doubt: None }
}

impl Solved {
    /// The result of each `wanted` part, after passing on the prints.
    pub fn results(
        mut self,
        (job, entry): (&Job, &Entry),
        wanted: &[Part],
        listen: &mut Listener,
    ) -> Result<Vec<StepResult>> {
        let result = |(index, &part)| self.result(job, entry, part, index > 0);
        let results = wanted.iter().enumerate().map(result).collect_vec();
        let failure = self.failure();
        let Observed { run, output, .. } = &mut self.observed;
        let sure = self.findings.iter().filter(|finding| matches!(finding, Finding::Sure(..)));
        let answers = sure.filter_map(|it| Some(&output.candidates[it.candidate()?])).collect_vec();
        let is_told = |result: &StepResult| {
            result.result.is_err() || matches!(result.doubt, Some(Doubt::Unsure(_)))
        };
        let stdout = if run.shown > 0 || output.is_abridged {
            run.stdout.split_off(run.shown)
        } else if failure.is_none()
            && results
                .iter()
                .all(|it| it.result.as_ref().is_err_and(|it| it.kind == ErrorKind::Program))
        {
            Vec::new()
        } else {
            let shown =
                self.findings.iter().filter_map(|it| Some(&output.candidates[it.candidate()?]));
            let said = if output.is_plain { shown.collect() } else { answers };
            [output.prints(&said).as_bytes(), &run.stdout[run.stdout.len() - run.unfinished..]]
                .concat()
        };
        let stderr = match failure {
            None => std::mem::take(&mut run.stderr),
            Some(_) if results.iter().any(is_told) => Vec::new(),
            Some(error) => format!("[after that, {}]\n", error.message).into(),
        };
        [stdout, stderr].iter().try_for_each(|bytes| run.prints.pass_on(bytes, listen))?;
        Ok(results)
    }

    fn failure(&self) -> Option<SolverError> {
        let run = &self.observed.run;
        let error = run.result.clone().err()?;
        Some(SolverError { message: error.message + &last_lines(&run.stderr), ..error })
    }

    fn result(&self, job: &Job, entry: &Entry, part: Part, is_shared: bool) -> StepResult {
        let (Observed { run, output, .. }, finding) =
            (&self.observed, &self.findings[part.index()]);
        let candidate = finding.candidate().map(|index| &output.candidates[index]);
        let is_unsure = matches!(finding, Finding::Unsure(_));
        // Before a crash, only a bare first value may be an answer and not just a debug print.
        let may_be_kept = |is_bare: bool| {
            is_bare
                && finding.candidate().is_some_and(|it| !output.place_of(it).is_in_list())
                && part == Part::One
                && entry.parts().len() > 1
                && job.known.answer(part).is_none()
        };
        let candidate = match (candidate, self.failure()) {
            (Some(it), Some(error)) if is_unsure && !may_be_kept(it.is_bare) => {
                return of(Err(error));
            }
            (None, Some(error)) if !self.is_unwritten(part) => return of(Err(error)),
            (Some(candidate), _) => candidate,
            (None, _) if self.has_any_part() => return unsolved(),
            (None, _) => return of(Err(self.no_answer(entry, part))),
        };
        let doubt = match finding {
            _ if self.ignores_input[part.index()] => {
                Some(Doubt::IgnoresInput { advice: advice(entry), is_sure: !is_unsure })
            }
            Finding::Unsure(ranked) => Some(Doubt::Unsure(Box::new(self.unsure(part, ranked)))),
            _ => None,
        };
        if let Some(doubt @ Doubt::IgnoresInput { .. }) =
            doubt.as_ref().filter(|_| !job.known.is_own)
        {
            return of(Err(SolverError::new(ErrorKind::IgnoresInput, doubt)));
        }
        // `46,308` is a list, unless the answers of this part are known to be numbers.
        let model = job.known.answer(part).or(self.models[part.index()].as_deref());
        let is_number =
            candidate.form == Form::Grouped && model.is_some_and(|it| !it.contains(','));
        let text = if is_number { candidate.text.replace(',', "") } else { candidate.text.clone() };
        let cost = Cost { ns: run.time.as_nanos() as u64, is_shared };
        StepResult {
            doubt,
            ..of(Ok(Value::Answer { text: Some(text), art: candidate.art.clone(), cost }))
        }
    }

    fn is_unwritten(&self, part: Part) -> bool {
        let candidates = self.observed.output.candidates.iter();
        candidates.filter(|it| it.label == Some(part)).any(|it| it.form == Form::Placeholder)
    }

    /// Whether the program answers or names some part, so that one without an answer is simply not
    /// written yet.
    fn has_any_part(&self) -> bool {
        let output = &self.observed.output;
        self.findings.iter().any(|finding| finding.candidate().is_some())
            || output.has_heading()
            || output.candidates.iter().any(|it| it.form == Form::Placeholder || it.label.is_some())
    }

    fn unsure(&self, part: Part, ranked: &[usize]) -> Unsure {
        let Observed { output, input, .. } = &self.observed;
        let has_values = !output.candidates[ranked[0]].is_prose();
        let values = ranked.iter().filter(|&&it| !(has_values && output.candidates[it].is_prose()));
        let spellings = values.flat_map(|&index| {
            let candidate = &output.candidates[index];
            let digits = (candidate.form == Form::Grouped).then(|| candidate.text.replace(',', ""));
            digits.into_iter().chain([candidate.text.clone()]).map(move |answer| (index, answer))
        });
        let choice = |(index, answer): (usize, String)| Choice {
            line: output.lines[output.candidates[index].line].chars().take(60).collect(),
            lesson: Lesson::new(output, &[index], input, &answer),
            answer,
        };
        let choices =
            spellings.unique_by(|it| it.1.clone()).take(MAX_CHOICES).map(choice).collect();
        Unsure { part, choices, failure: self.failure(), memory: self.memory.clone() }
    }

    fn no_answer(&self, entry: &Entry, part: Part) -> SolverError {
        let sought = match &entry.recipe.answers {
            Some(pattern) => {
                format!("a match of `{}`", pattern.as_str().trim_start_matches("(?m)"))
            }
            None => format!("a line such as `Part {}: 42`, or any other value", u8::from(part)),
        };
        let output = Some(last_lines(&self.observed.run.stdout)).filter(|lines| !lines.is_empty());
        let output =
            output.map_or("it printed nothing".to_owned(), |lines| format!("it printed:{lines}"));
        SolverError::new(
            ErrorKind::Program,
            format!("no answer found: looked for {sought}, and {output}"),
        )
    }
}

fn advice(entry: &Entry) -> &'static str {
    match entry.recipe.build.is_empty() || entry.recipe.embeds_input {
        true => {
            "have it read standard input or a path inside the project, and name that as `input_file` in advent.toml"
        }
        false => {
            "have it read standard input, or name its file as `input_file` in advent.toml, with `embeds_input = true` if the build compiles it in"
        }
    }
}
