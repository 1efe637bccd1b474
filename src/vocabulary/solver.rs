//! A puzzle's functions, gathered under its id.

use std::hint::black_box;

use super::answer::{Answer, IntoAnswer};
use super::error::Result;
use super::id::{Day, Part, PuzzleId};
use super::params::{Declaration, Param, ParamValue, Params};
use super::picture::Picture;
use super::signature::{DrawFn, Parse, Parsed, PartFn, Returned};
use super::toolkit::Rng;

pub const DEFAULT_VARIANT: &str = "default";

pub type Generator = fn(&mut Rng, usize) -> String;
type BoxedPart<P> = Box<dyn for<'a> Fn(&Parsed<'a, P>, &Params) -> Result<Answer> + Send + Sync>;
type BoxedDraw<P> =
    Box<dyn for<'a> Fn(&Parsed<'a, P>, Part, &mut Picture, &Params) -> Result<()> + Send + Sync>;

/// Builds a [`Solution`] from plain functions.
///
/// The parser is a `fn(&str) -> Result<T>`, and `T` may borrow from the input. A part takes `&T`
/// (or `&[U]` for a `Vec<U>`, `&str` for text), optionally [`&Params`](Params), and returns
/// anything that is [`IntoAnswer`].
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
pub struct Solver<P: for<'a> Parse<'a>> {
    outline: Outline,
    parse: P,
    /// In the order of `outline.variants`.
    parts: Vec<BoxedPart<P>>,
    draw: Option<BoxedDraw<P>>,
}

impl<P: for<'a> Parse<'a> + Send + Sync + 'static> Solver<P> {
    /// A solver for a day of Advent of Code.
    pub fn new(year: u16, day: u8, parse: P) -> Self {
        Self::with_id(PuzzleId::Day(Day { year, day }), parse)
    }

    /// A solver for a puzzle that is not on the site, such as `golf/lullaby`. Both names are
    /// lower-case words.
    pub fn named(collection: &'static str, name: &'static str, parse: P) -> Self {
        Self::with_id(PuzzleId::Named { collection, name }, parse)
    }

    fn with_id(id: PuzzleId, parse: P) -> Self {
        let outline =
            Outline { id, variants: Vec::new(), params: Vec::new(), generator: None, draws: false };
        Self { outline, parse, parts: Vec::new(), draw: None }
    }

    /// Sets the default solver of part one.
    pub fn part1<F, Form>(self, solve: F) -> Self
    where
        F: for<'a> PartFn<Parsed<'a, P>, Form> + Send + Sync + 'static,
        for<'a> Returned<'a, F, P, Form>: IntoAnswer,
    {
        self.variant(Part::One, DEFAULT_VARIANT, solve)
    }

    /// Sets the default solver of part two.
    pub fn part2<F, Form>(self, solve: F) -> Self
    where
        F: for<'a> PartFn<Parsed<'a, P>, Form> + Send + Sync + 'static,
        for<'a> Returned<'a, F, P, Form>: IntoAnswer,
    {
        self.variant(Part::Two, DEFAULT_VARIANT, solve)
    }

    /// Adds another way to solve `part`. `check` holds it to the same answers and `bench` times it
    /// beside the default.
    pub fn variant<F, Form>(mut self, part: Part, name: &'static str, solve: F) -> Self
    where
        F: for<'a> PartFn<Parsed<'a, P>, Form> + Send + Sync + 'static,
        for<'a> Returned<'a, F, P, Form>: IntoAnswer,
    {
        self.outline.variants.push(Variant { part, name });
        self.parts.push(Box::new(move |parsed, params| solve.call(parsed, params).into_answer()));
        self
    }

    /// Declares a parameter that answers tables and `--param` may set.
    pub fn param<T: ParamValue>(mut self, param: Param<T>) -> Self {
        self.outline.params.push(param.declaration());
        self
    }

    /// Sets the function behind `generate`. Its second argument is the scale, 1 for real size.
    pub fn generator(mut self, generate: fn(&mut Rng, usize) -> String) -> Self {
        self.outline.generator = Some(generate);
        self
    }

    /// Sets the function behind `show`: a `fn(&T, Part, &mut Picture) -> Result<()>`, optionally
    /// with `&Params` last. See [`Picture`].
    pub fn picture<F, Form>(mut self, draw: F) -> Self
    where
        F: for<'a> DrawFn<Parsed<'a, P>, Form> + Send + Sync + 'static,
    {
        self.outline.draws = true;
        self.draw = Some(Box::new(move |parsed, part, picture, params| {
            draw.draw(parsed, part, picture, params)
        }));
        self
    }
}

/// A finished [`Solver`], ready for a [`Registry`](crate::Registry).
pub trait Solution: Runnable + Send + Sync + 'static {}

impl<P: for<'a> Parse<'a> + Send + Sync + 'static> Solution for Solver<P> {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub part: Part,
    pub name: &'static str,
}

/// What the runner knows of a solution without running it.
pub struct Outline {
    pub id: PuzzleId,
    pub variants: Vec<Variant>,
    pub params: Vec<Declaration>,
    pub generator: Option<Generator>,
    pub draws: bool,
}

impl Outline {
    /// The parts that the puzzle has, solved or not.
    pub fn parts(&self) -> Vec<Part> {
        let on_site = |part| self.id.day().is_some_and(|day| part == Part::One || !day.is_last());
        let registered = |part| self.variants.iter().any(|variant| variant.part == part);
        Part::BOTH.into_iter().filter(|&part| on_site(part) || registered(part)).collect()
    }
}

/// A solution with its types erased.
pub trait Runnable {
    fn outline(&self) -> &Outline;

    fn prepare<'a>(&'a self, input: &'a str) -> Result<Box<dyn Prepared + 'a>>;
}

/// A parsed input, ready for its parts.
pub trait Prepared {
    /// Runs the variant at this position in the outline.
    fn solve(&self, variant: usize, params: &Params) -> Result<Answer>;

    fn draw(&self, part: Part, picture: &mut Picture, params: &Params) -> Result<()>;
}

impl<P: for<'a> Parse<'a>> Runnable for Solver<P> {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn prepare<'a>(&'a self, input: &'a str) -> Result<Box<dyn Prepared + 'a>> {
        Ok(Box::new(Pair { solver: self, parsed: self.parse.parse(black_box(input))? }))
    }
}

struct Pair<'a, P: for<'any> Parse<'any>> {
    solver: &'a Solver<P>,
    parsed: Parsed<'a, P>,
}

impl<P: for<'any> Parse<'any>> Prepared for Pair<'_, P> {
    fn solve(&self, variant: usize, params: &Params) -> Result<Answer> {
        black_box(self.solver.parts[variant](black_box(&self.parsed), params))
    }

    fn draw(&self, part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
        self.solver.draw.as_ref().map_or(Ok(()), |draw| draw(&self.parsed, part, picture, params))
    }
}
