//! What is made of one input: is it valid, and do the two solvers agree on it?

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::contest::{Contest, Side};
use crate::backend::{
    Background, Doubt, Error, ErrorKind, Job, Known, Limits, Result, SolverError, Step, StepResult,
    Tick, Value, VariantName,
};
use crate::runner::Status;
use crate::solver::id::{Part, PuzzleId};
use crate::solver::params::Params;
use crate::store::text::Text;

#[derive(Clone, Debug)]
pub enum Trial {
    /// The input breaks this promise, or has no answer to compare with for this reason.
    Invalid(String),
    /// The solver was stopped, though it may only be slow.
    TooSlow,
    Ran(Run),
}

#[derive(Clone, Debug)]
pub struct Run {
    pub failure: Option<Failure>,
    /// How long the solver took, if it gave an answer.
    pub time: Option<Duration>,
    /// Whether it took a process of its own, which is dearer than a call.
    pub is_program: bool,
    /// Whether it reached the time limit. A program may have answered one part before it hung in the other.
    pub was_stopped: bool,
}

impl Trial {
    pub fn was_stopped(&self) -> bool {
        matches!(self, Self::TooSlow | Self::Ran(Run { was_stopped: true, .. }))
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: Status,
    pub answer: Option<String>,
    pub error: Option<SolverError>,
    /// The answer of the solver that it was compared with.
    pub expected: String,
    /// The reference's answer, or without a reference the same.
    pub right: String,
}

impl Failure {
    /// Whether the solver may be unwritten or unable to start, whatever the input.
    pub fn is_silence(&self) -> bool {
        self.status == Status::Unsolved
            || self.error.as_ref().is_some_and(|error| error.kind == ErrorKind::Program)
    }
}

/// What all runs of one search share.
#[derive(Clone)]
pub struct Terms {
    pub params: Params,
    pub memory_mib: u64,
    pub is_strict: bool,
    /// The time that any run but the user's solver's may take.
    pub patience: Duration,
    pub background: Arc<Background>,
}

pub struct Judge {
    puzzle: PuzzleId,
    terms: Terms,
    checks_promises: bool,
    other_part: Option<Part>,
    yours: Side,
    rival: Option<Side>,
    reference: Option<Side>,
}

#[derive(Clone, Copy)]
enum Role {
    Yours,
    Rival,
    /// The reference, or without one the user's solvers.
    Rules,
}

impl Judge {
    pub fn new(contest: &Contest, terms: &Terms) -> Self {
        Self {
            puzzle: contest.puzzle,
            terms: terms.clone(),
            checks_promises: contest.rules.checks_promises,
            other_part: contest.rules.parts().into_iter().find(|&part| part != contest.part()),
            yours: contest.your_side(),
            rival: contest.rival_side(),
            reference: contest.reference_side(),
        }
    }

    /// Compares the solvers on `text`, if it keeps the puzzle's promises.
    pub fn trial(&mut self, text: &Text, limit: Duration, tick: &mut Tick) -> Result<Trial> {
        if let Some(promise) = self.broken_promise(text, self.part(), tick)? {
            return Ok(Trial::Invalid(promise));
        }
        let trial = self.compare(text, limit, tick)?;
        // A program may do both parts in one run, and owes nothing to an input that is not for both.
        if let Trial::Ran(Run { is_program: true, failure: Some(failure), .. }) = &trial
            && failure.status != Status::Wrong
            && let Some(other) = self.other_part
            && let Some(promise) = self.unfit_for(other, text, tick)?
        {
            return Ok(Trial::Invalid(promise));
        }
        Ok(trial)
    }

    pub fn broken_promise(
        &mut self,
        text: &Text,
        part: Part,
        tick: &mut Tick,
    ) -> Result<Option<String>> {
        if !self.checks_promises {
            return Ok(None);
        }
        let step = Step::CheckPromises { part, is_strict: self.terms.is_strict };
        Ok(self.ask_rules(text, step, tick)?.err().map(|error| error.message))
    }

    /// What real inputs have and `text` lacks, if it keeps the statement's promises.
    pub fn oddity(&mut self, text: &Text) -> Result<Option<String>> {
        let (part, tick) = (self.part(), &mut || ControlFlow::Continue(()));
        let Some(broken) = self.broken_promise(text, part, tick)? else { return Ok(None) };
        let strictly = self.ask_rules(text, Step::CheckPromises { part, is_strict: true }, tick)?;
        Ok(strictly.is_ok().then_some(broken))
    }

    fn unfit_for(&mut self, part: Part, text: &Text, tick: &mut Tick) -> Result<Option<String>> {
        match self.broken_promise(text, part, tick)? {
            None if self.reference.is_some() => {
                let solved = self.solve(Role::Rules, part, text, self.terms.patience, tick)?;
                Ok(solved.result.err().map(|error| error.message))
            }
            broken => Ok(broken),
        }
    }

    pub fn compare(&mut self, text: &Text, limit: Duration, tick: &mut Tick) -> Result<Trial> {
        let (part, mut answers) = (self.part(), Vec::new());
        for role in self.authorities() {
            let limit = limit.max(self.terms.patience);
            let StepResult { result, doubt, .. } = self.solve(role, part, text, limit, tick)?;
            match result {
                Ok(_) if let Some(doubt) = doubt => return Ok(Trial::Invalid(doubt.to_string())),
                Ok(Value::Answer { text: Some(answer), .. }) => answers.push(answer),
                Ok(_) => return Ok(Trial::Invalid("there is no answer to compare with".into())),
                Err(error) => return Ok(Trial::Invalid(error.message)),
            }
        }
        let (right, expected) = (answers[0].clone(), answers[answers.len() - 1].clone());
        let finished = self.solve(Role::Yours, part, text, limit, tick)?;
        let is_right = finished.gives(&expected);
        let StepResult { parse, mut result, doubt } = finished;
        if let Some(Doubt::Unsure(unsure)) = doubt {
            result = unsure.failure.filter(|_| !is_right).map_or(result, Err);
        }
        let is_program = parse.is_none();
        let (status, answer, error, time) = match result {
            Ok(Value::Answer { text: Some(answer), cost, .. }) => {
                let time = Duration::from_nanos(cost.ns + parse.map_or(0, |cost| cost.ns));
                let status = if is_right { Status::Correct } else { Status::Wrong };
                (status, Some(answer), None, Some(time))
            }
            Ok(_) => (Status::Unsolved, None, None, None),
            Err(error) => (error.kind.into(), None, Some(error), None),
        };
        let failure = Failure { status, answer, error, expected, right };
        Ok(Trial::Ran(Run {
            failure: (status != Status::Correct).then_some(failure),
            time,
            is_program,
            was_stopped: status == Status::Timeout || time.is_some_and(|time| time >= limit),
        }))
    }

    /// The reference's answers to both parts, which are worth a star each.
    pub fn stars(&mut self, text: &Text, tick: &mut Tick) -> Result<Vec<String>> {
        let mut answers = Vec::new();
        for &part in if self.reference.is_some() { &Part::BOTH[..] } else { &[] } {
            let solved = self.solve(Role::Rules, part, text, self.terms.patience, tick)?;
            if let Ok(Value::Answer { text: Some(answer), .. }) = solved.result {
                answers.push(answer);
            }
        }
        Ok(answers)
    }

    /// Runs a step that is about the puzzle and not about a solver.
    pub fn ask_rules(
        &mut self,
        text: &Text,
        step: Step,
        tick: &mut Tick,
    ) -> Result<Result<Value, SolverError>> {
        Ok(self.run(Role::Rules, step, text, self.terms.patience, tick)?.result)
    }

    fn part(&self) -> Part {
        self.yours.variant.0
    }

    /// Those who must have an answer for an input to count. The last is compared with.
    fn authorities(&self) -> Vec<Role> {
        let reference = self.reference.as_ref().map(|_| Role::Rules);
        reference.into_iter().chain(self.rival.as_ref().map(|_| Role::Rival)).collect()
    }

    fn side(&mut self, role: Role) -> &mut Side {
        let side = match role {
            Role::Yours => None,
            Role::Rival => self.rival.as_mut(),
            Role::Rules => self.reference.as_mut(),
        };
        side.unwrap_or(&mut self.yours)
    }

    fn solve(
        &mut self,
        role: Role,
        part: Part,
        text: &Text,
        limit: Duration,
        tick: &mut Tick,
    ) -> Result<StepResult> {
        let step = Step::Solve(VariantName(part, self.side(role).variant.1.clone()));
        self.run(role, step, text, limit, tick)
    }

    fn run(
        &mut self,
        role: Role,
        step: Step,
        text: &Text,
        limit: Duration,
        tick: &mut Tick,
    ) -> Result<StepResult> {
        let job = Job {
            puzzle: self.puzzle,
            input: Rc::new(text.clone()),
            params: self.terms.params.clone(),
            steps: vec![step],
            limits: Limits { time: Some(limit), memory_mib: self.terms.memory_mib },
            known: Known::default(),
            background: Arc::clone(&self.terms.background),
        };
        let finished = self.side(role).solvers.result(&job, tick)?;
        match finished.result {
            Err(error) if error.kind == ErrorKind::IgnoresInput => {
                Err(Error::IgnoresInput(error.message))
            }
            _ => Ok(finished),
        }
    }
}
