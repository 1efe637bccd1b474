//! A puzzle's functions, gathered under its id.
//!
//! Each function is boxed as it is added, behind a value of type `dyn Any`. That keeps the generic
//! code of a day to a few small closures, so that saving or adding a day recompiles no other.

use std::marker::PhantomData;

use super::answer::IntoAnswer;
use super::cases::Cases;
use super::entry::{BoxedPart, Entry, Parsed, typed};
use super::error::Result;
use super::fast::Fast;
use super::id::{Day, Part, PuzzleId};
use super::outline::{DEFAULT_VARIANT, Variant};
use super::params::{Param, ParamValue};
use super::promises::Promises;
use super::signature::{DrawFn, Parse, PartFn, Plain};
use crate::toolkit::{Rng, Scale};

/// Builds a [`Solution`] from plain functions.
///
/// The parser is a `fn(&str) -> Result<T>`, and `T` may borrow from the input. A part takes `&T`
/// (or `&[U]` for a `Vec<U>`, `&str` for text), optionally [`&Params`](crate::Params), and returns
/// anything that is [`IntoAnswer`]. A part that is not written yet may take nothing.
///
/// ```
/// use advent_runner::{Part, Result, Solution, Solver};
///
/// pub fn solution() -> impl Solution {
///     Solver::new(2025, 1, parse).part1(longest).variant(Part::One, "sorted", sorted)
/// }
/// fn parse(input: &str) -> Result<Vec<&str>> {
///     Ok(input.lines().collect())
/// }
/// fn longest(lines: &[&str]) -> Option<usize> {
///     lines.iter().map(|line| line.len()).max()
/// }
/// fn sorted(lines: &[&str]) -> Option<usize> {
///     let mut lengths: Vec<usize> = lines.iter().map(|line| line.len()).collect();
///     lengths.sort();
///     lengths.pop()
/// }
/// assert_eq!(longest(&parse("a\nbcd\n")?), Some(3));
/// # Ok::<(), advent_runner::Error>(())
/// ```
#[must_use]
pub struct Solver<P: Parse> {
    entry: Box<Entry>,
    parser: PhantomData<P>,
}

impl Solver<Plain<fn(&'static str) -> &'static str>> {
    /// A solver without a parser, whose parts take the input as `&str`.
    ///
    /// ```
    /// let solver = advent_runner::Solver::text(2025, 1).part1(|input: &str| input.lines().count());
    /// ```
    #[track_caller]
    pub fn text(year: u16, day: u8) -> Self {
        Self::plain(year, day, |input| input)
    }
}

impl<F: Fn(&'static str) -> T + Send + Sync + 'static, T: 'static> Solver<Plain<F>> {
    /// A solver whose parser returns its value without a `Result`.
    ///
    /// ```
    /// let solver = advent_runner::Solver::plain(2025, 1, |input| input.lines().collect::<Vec<_>>())
    ///     .part1(|lines: &[&str]| lines.len());
    /// ```
    #[inline]
    #[track_caller]
    pub fn plain(year: u16, day: u8, parse: F) -> Self {
        Self::with_id(PuzzleId::Day(Day { year, day }), Plain(parse))
    }
}

impl<P: Parse> Solver<P> {
    /// A solver for a day of Advent of Code.
    #[inline]
    #[track_caller]
    pub fn new<R>(year: u16, day: u8, parse: P) -> Self
    where
        P: Fn(&'static str) -> R,
    {
        Self::with_id(PuzzleId::Day(Day { year, day }), parse)
    }

    /// A solver for a puzzle that is not on the site, such as `golf/lullaby`. Both names are
    /// lower-case words.
    #[inline]
    #[track_caller]
    pub fn named(collection: &'static str, name: &'static str, parse: P) -> Self {
        Self::with_id(PuzzleId::Named { collection, name }, parse)
    }

    #[inline]
    #[track_caller]
    fn with_id(id: PuzzleId, parse: P) -> Self {
        let parse = move |input| Ok(Box::new(parse.parse(input)?) as Parsed);
        Self { entry: Entry::new(id, Box::new(parse)), parser: PhantomData }
    }

    /// Sets the default solver of part one.
    #[inline]
    pub fn part1<F, Form>(self, solve: F) -> Self
    where
        F: PartFn<P::Output, Form, Output: IntoAnswer> + Send + Sync + 'static,
    {
        self.variant(Part::One, DEFAULT_VARIANT, solve)
    }

    /// Sets the default solver of part two.
    #[inline]
    pub fn part2<F, Form>(self, solve: F) -> Self
    where
        F: PartFn<P::Output, Form, Output: IntoAnswer> + Send + Sync + 'static,
    {
        self.variant(Part::Two, DEFAULT_VARIANT, solve)
    }

    /// Adds another way to solve `part`. `check` holds it to the same answers and `bench` times it
    /// beside the default.
    #[inline]
    pub fn variant<F, Form>(mut self, part: Part, name: &'static str, solve: F) -> Self
    where
        F: PartFn<P::Output, Form, Output: IntoAnswer> + Send + Sync + 'static,
    {
        let solve: BoxedPart =
            Box::new(move |parsed, params| solve.call(typed(parsed), params).into_answer());
        self.entry.add_variant(Variant::new(part, name), solve);
        self
    }

    /// Declares a parameter that answers tables and `--param` may set.
    #[inline]
    pub fn param<T: ParamValue>(mut self, param: Param<T>) -> Self {
        self.entry.outline.params.push(param.declaration());
        self
    }

    /// Sets the function behind `generate`, for any [`Scale`] from a few lines upward.
    #[inline]
    pub fn scaled_generator(mut self, generate: fn(&mut Rng, Scale) -> String) -> Self {
        (self.entry.outline.generates, self.entry.generator) = (true, Some(generate));
        self
    }

    /// Sets the check that `stress` holds its cases to, beyond what the parser and the part refuse.
    /// It is given only inputs that parse. See [`Promises`].
    #[inline]
    pub fn promises(mut self, check: fn(&str, &Promises) -> Result<()>) -> Self {
        (self.entry.outline.checks_promises, self.entry.check) = (true, Some(check));
        self
    }

    /// Adds a step to the shrinking of `stress`, for an input whose pieces refer to each other. It
    /// makes one smaller input at random, and is called many times. It is given only valid inputs,
    /// and what it makes is checked.
    #[inline]
    pub fn shrinker(mut self, shrink: fn(&str, &mut Rng) -> Option<String>) -> Self {
        (self.entry.outline.shrinks, self.entry.shrink) = (true, Some(shrink));
        self
    }

    /// Sets the function behind `show`: a `fn(&T, Part, &mut Picture) -> Result<()>`, optionally
    /// with `&Params` last. See [`Picture`](crate::Picture).
    #[inline]
    pub fn picture<F, Form>(mut self, draw: F) -> Self
    where
        F: DrawFn<P::Output, Form> + Send + Sync + 'static,
    {
        self.entry.outline.draws = true;
        self.entry.draw = Some(Box::new(move |parsed, part, picture, params| {
            draw.draw(typed(parsed), part, picture, params)
        }));
        self
    }

    /// Sets what `list` says of this puzzle alone: how its rules are read, and its limits.
    #[inline]
    pub fn notes(mut self, write: fn() -> String) -> Self {
        self.entry.notes = Some(write);
        self
    }

    /// Adds all that a bundled day knows of its inputs.
    #[doc(hidden)]
    #[inline]
    pub fn cases(mut self, cases: Cases) -> Self {
        (self.entry.outline.shrinks, self.entry.shrink) = (cases.shrink.is_some(), cases.shrink);
        self.entry.notes = cases.notes;
        self.scaled_generator(cases.generate).promises(cases.check)
    }

    /// Adds a bundled day's tuned form. It comes after the parts and the picture.
    #[doc(hidden)]
    #[inline]
    pub fn fast<T: 'static>(mut self, fast: Fast<T>) -> Self {
        fast.add_to::<P::Output>(&mut self.entry);
        self
    }
}

/// A finished [`Solver`], ready for a [`Registry`](crate::Registry).
pub trait Solution: IntoEntry + Send + Sync + 'static {}

impl<P: Parse> Solution for Solver<P> {}

pub trait IntoEntry {
    fn into_entry(self) -> Box<Entry>
    where
        Self: Sized;
}

impl<P: Parse> IntoEntry for Solver<P> {
    #[inline]
    fn into_entry(self) -> Box<Entry> {
        self.entry
    }
}
