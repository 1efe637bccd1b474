//! Doing a job: the only place where solvers are called.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Instant;

use super::heap;
use super::protocol::{Message, Request};
use crate::backend::failure::{ErrorKind, SolverError};
use crate::backend::job::{Cost, Place, Step, Value, VariantName};
use crate::backend::sampling::sample;
use crate::solver::answer::Answer;
use crate::solver::entry::{Entry, Parsed};
use crate::solver::error::{Error, Result};
use crate::solver::id::PuzzleId;
use crate::solver::outline::{DEFAULT_VARIANT, REFERENCE_VARIANT};
use crate::solver::params::Params;
use crate::solver::picture::Picture;
use crate::solver::promises::Promises;
use crate::solver::registry::Registry;
use crate::toolkit::Rng;

const MAX_ANSWER_BYTES: usize = 1 << 20;

/// The first panic of the current step, on whichever thread: its place and its message.
static PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

/// A thread with room for deep recursion. Untouched stack costs nothing.
pub fn solver_thread() -> std::thread::Builder {
    std::thread::Builder::new().name("solver".to_owned()).stack_size(256 << 20)
}

pub fn perform(registry: &Registry, job: &Request, input: String, send: &mut dyn FnMut(Message)) {
    let input: &'static str = input.leak();
    let parsed = guarded(None, input, || {
        let names = job.puzzle.split_once('/');
        let entry =
            names.and_then(|(within, name)| registry.find(PuzzleId::from_names(within, name)?));
        let entry =
            entry.ok_or_else(|| Error::new("the program was rebuilt without this puzzle"))?;
        for (name, text) in &job.params.0 {
            let declared = entry.outline.params.iter().find(|param| param.name == name);
            if declared.is_some_and(|param| (param.canonical)(text).is_none()) {
                return Err(Error::new(format!(
                    "`{text}` is not a value for the parameter `{name}`"
                )));
            }
        }
        let (parsed, cost) = timed(|| entry.parse(input));
        Ok((Loaded { entry, parsed: parsed?, params: &job.params, input }, cost))
    });
    match parsed {
        Ok((loaded, cost)) => {
            send(Message::Parsed(cost));
            for step in &job.steps {
                send(
                    guarded(Some(step), input, || loaded.step(step))
                        .map_or_else(Message::Failed, Message::Done),
                );
            }
            // A destructor that panics has no row left to spoil.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(loaded)));
        }
        Err(error) => send(Message::Failed(error)),
    }
}

/// A solution with its input parsed.
struct Loaded<'a> {
    entry: &'a Entry,
    parsed: Parsed,
    params: &'a Params,
    input: &'static str,
}

impl Loaded<'_> {
    fn step(&self, step: &Step) -> Result<Value> {
        match step {
            Step::Solve(name) => {
                let position = self.position(name);
                let (answer, cost) = timed(|| self.solve(position));
                let Answer { text, art } = answer?;
                if text.as_ref().is_some_and(|text| text.len() > MAX_ANSWER_BYTES) {
                    return Err(Error::new(format!(
                        "the answer is over {} MiB long",
                        MAX_ANSWER_BYTES >> 20
                    )));
                }
                Ok(Value::Answer { text, art, cost })
            }
            Step::Time { variant, budget } => {
                let (start, run) = (Instant::now(), self.repeatable(variant.as_ref()));
                sample(*budget, || start.elapsed(), run).map(Value::Timing)
            }
            Step::Weigh(variant) => {
                let (result, bytes) = heap::peak_during(self.repeatable(variant.as_ref()));
                result.map(|()| Value::PeakBytes(bytes))
            }
            Step::TimeStartUp { .. } => Ok(Value::Unsupported),
            &Step::Draw { part, animated } => {
                let mut picture = Picture::new(animated);
                self.entry.draw(&self.parsed, part, &mut picture, self.params)?;
                Ok(Value::Drawing(Box::new(picture.finish())))
            }
            &Step::CheckPromises { part, is_strict } => {
                let promises = Promises { part, params: self.params, is_strict };
                self.entry.check.map_or(Ok(()), |check| check(self.input, &promises))?;
                Ok(Value::PromisesKept)
            }
            &Step::Shrink { count } => {
                let rng = &mut Rng::new(self.input.len() as u64);
                let smaller = (0..count).filter_map(|_| self.entry.shrink?(self.input, rng));
                Ok(Value::Inputs(smaller.collect()))
            }
        }
    }

    fn position(&self, VariantName(part, name): &VariantName) -> Option<usize> {
        let variants = || self.entry.outline.variants.iter();
        let named =
            |name| variants().position(|variant| (variant.part, variant.name) == (*part, name));
        let is_alias = self.entry.outline.variant(*part, name).is_some();
        named(name.as_str())
            .or_else(|| named(DEFAULT_VARIANT).filter(|_| name == REFERENCE_VARIANT || is_alias))
    }

    fn solve(&self, position: Option<usize>) -> Result<Answer> {
        let unsolved = Answer { text: None, art: None };
        position
            .map_or(Ok(unsolved), |position| self.entry.solve(&self.parsed, position, self.params))
    }

    /// One whole call of the variant, or with `None` of the parser.
    fn repeatable(&self, variant: Option<&VariantName>) -> impl Fn() -> Result<()> {
        let position = variant.map(|name| self.position(name));
        move || match position {
            Some(position) => self.solve(position).map(drop),
            None => std::hint::black_box(self.entry.parse(self.input)).map(drop),
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    let start = Instant::now();
    let result = work();
    (result, Cost { ns: start.elapsed().as_nanos() as u64, is_shared: false })
}

fn guarded<T>(
    step: Option<&Step>,
    input: &str,
    work: impl FnOnce() -> Result<T>,
) -> Result<T, SolverError> {
    static HOOK: Once = Once::new();
    HOOK.call_once(note_panics);
    let take_panic = || PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
    take_panic();
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(error)) => Err(SolverError {
            offset: error.offset_in(input),
            ..SolverError::new(ErrorKind::Error, error)
        }),
        Err(_) => {
            let (location, message) = take_panic().unwrap_or_default();
            Err(SolverError::new(
                ErrorKind::Crash,
                format!("{} panicked at {location}: {message}", Place(step)),
            ))
        }
    }
}

fn note_panics() {
    let print = panic::take_hook();
    let wants_backtrace = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    panic::set_hook(Box::new(move |info| {
        let location = info.location().map(ToString::to_string).unwrap_or_default();
        let message = info.payload_as_str().unwrap_or("no message").to_owned();
        PANIC.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert((location, message));
        // A panic that nobody will catch has only this chance to be seen.
        if wants_backtrace || cfg!(panic = "abort") || std::thread::current().name() == Some("main")
        {
            print(info);
        }
    }));
}
