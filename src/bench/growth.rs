//! How a solver's time grows with its input, and what that means for a real one.
//!
//! Generated inputs double in size until one is of real size or takes too long. The last runs give a
//! power of the size, since the first ones are mostly a program's start.

use std::ops::ControlFlow::Continue;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::backend::{
    self, Background, ErrorKind, Job, Known, Limits, Reference, SolverError, Solvers, Step,
};
use crate::solver::id::PuzzleId;
use crate::solver::outline::Variant;
use crate::solver::params::Params;
use crate::toolkit::Scale;

const THOUSANDTHS: [u64; 11] = [1, 2, 4, 8, 16, 32, 64, 125, 250, 500, 1000];
/// The next run would take some times as long.
const LONG_ENOUGH: Duration = Duration::from_secs(2);

#[derive(Clone, Serialize)]
pub struct Point {
    /// The share of a real input's size.
    pub scale: f64,
    pub bytes: usize,
    pub ns: u64,
    pub reference_ns: u64,
    pub is_right: bool,
}

#[derive(Default)]
pub struct Growth {
    pub points: Vec<Point>,
    /// The last input that got no answer, by its scale.
    pub failure: Option<(f64, SolverError)>,
}

/// `None` if the puzzle has no reference.
pub fn grow(
    puzzle: PuzzleId,
    (solvers, variant): (&mut Solvers, Variant),
    reference: &mut Reference,
    (params, limits, background): (&Params, Limits, &Arc<Background>),
) -> backend::Result<Option<Growth>> {
    let mut growth = Growth::default();
    for thousandths in THOUSANDTHS {
        let (scale, size) = (thousandths as f64 / 1e3, Scale::from_thousandths(thousandths));
        let Some(text) = reference.generate(puzzle, 2, size) else { return Ok(None) };
        let Some((expected, reference_ns)) = reference.timed(puzzle, variant.part, &text, params)
        else {
            continue;
        };
        let bytes = text.as_str().len();
        let job = Job {
            puzzle,
            input: Rc::new(text),
            params: params.clone(),
            steps: vec![Step::Solve(variant.into())],
            limits: Limits { time: limits.time.or(Some(10 * LONG_ENOUGH)), ..limits },
            known: Known::default(),
            background: Arc::clone(background),
        };
        match time(solvers, &job, &expected)? {
            Ok((ns, is_right)) => {
                growth.points.push(Point { scale, bytes, ns, reference_ns, is_right });
                growth.failure = None;
                if Duration::from_nanos(ns) > LONG_ENOUGH {
                    break;
                }
            }
            // A crash may only mean that the solver relies on the real size.
            Err(error) if error.kind != ErrorKind::Timeout => growth.failure = Some((scale, error)),
            Err(error) => return Ok(Some(Growth { failure: Some((scale, error)), ..growth })),
        }
    }
    Ok(Some(growth))
}

/// The best time of a few runs, and whether the answer is the `expected` one.
fn time(
    solvers: &mut Solvers,
    job: &Job,
    expected: &str,
) -> backend::Result<Result<(u64, bool), SolverError>> {
    let mut runs = Vec::new();
    while runs.len() < 3 && runs.iter().all(|&(ns, _)| ns < 200_000_000) {
        let finished = solvers.result(job, &mut || Continue(()))?;
        let Some((_, ns)) = finished.timed_answer() else {
            let silence = SolverError::new(ErrorKind::Program, "it gives no answer");
            return Ok(Err(finished.result.err().unwrap_or(silence)));
        };
        runs.push((ns, finished.gives(expected)));
    }
    Ok(Ok(runs.into_iter().min().expect("it has run")))
}

impl Growth {
    /// The power of the size that the solver's time follows.
    pub fn power(&self) -> Option<f64> {
        self.power_of(|point| point.ns)
    }

    pub fn reference_power(&self) -> Option<f64> {
        self.power_of(|point| point.reference_ns)
    }

    /// A line through the logarithms of the last runs, less the time that every run takes. Where only
    /// the last stands out, the whole time of the one before gives the least power that fits.
    fn power_of(&self, time: fn(&Point) -> u64) -> Option<f64> {
        let start = self.points.iter().map(time).min()?;
        let mut latest = self.points.iter().rev();
        let last = latest.next().filter(|it| time(it) > 2 * start)?;
        let standing_out = latest.clone().take(2).take_while(|it| time(it) > 2 * start).last();
        let (first, ns) = standing_out
            .map(|it| (it, time(it) - start))
            .or_else(|| latest.next().map(|it| (it, time(it))))?;
        Some(((time(last) - start) as f64 / ns as f64).log(last.scale / first.scale).max(0.0))
    }

    /// The seconds for an input of real size, measured or foreseen.
    pub fn real_seconds(&self) -> Option<f64> {
        let last = self.points.last()?;
        let factor = if last.scale == 1.0 { 1.0 } else { last.scale.powf(-self.power()?) };
        Some(last.ns as f64 / 1e9 * factor)
    }

    pub fn is_right(&self) -> bool {
        !self.points.is_empty() && self.points.iter().all(|point| point.is_right)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_behind_a_slow_start_is_foreseen() {
        let point = |&thousandths: &u64| Point {
            scale: thousandths as f64 / 1e3,
            bytes: 0,
            ns: 20_000_000 + 500_000 * thousandths.pow(2),
            reference_ns: 1000,
            is_right: true,
        };
        let growth = Growth { points: THOUSANDTHS[..7].iter().map(point).collect(), failure: None };
        assert!((growth.power().unwrap() - 2.0).abs() < 0.01);
        assert!((growth.real_seconds().unwrap() - 500.0).abs() < 25.0);
        assert_eq!(growth.reference_power(), None);
    }
}
