//! A puzzle's functions without their types, as the runner calls them.

use std::any::Any;
use std::hint::black_box;
use std::panic::Location;

use super::answer::Answer;
use super::error::Result;
use super::id::{Part, PuzzleId};
use super::outline::{Outline, Variant};
use super::params::Params;
use super::picture::Picture;
use super::promises::Promises;
use crate::toolkit::{Rng, Scale};

/// What a parser made of an input.
pub type Parsed = Box<dyn Any>;
type BoxedParser = Box<dyn Fn(&'static str) -> Result<Parsed> + Send + Sync>;
pub(super) type BoxedPart = Box<dyn Fn(&Parsed, &Params) -> Result<Answer> + Send + Sync>;
type BoxedTest = Box<dyn Fn(&Parsed) -> bool + Send + Sync>;
type BoxedDraw = Box<dyn Fn(&Parsed, Part, &mut Picture, &Params) -> Result<()> + Send + Sync>;

#[inline]
pub(super) fn typed<T: 'static>(parsed: &Parsed) -> &T {
    parsed.downcast_ref().expect("a part is only given what its own parser made")
}

/// A [`Solver`](crate::Solver) without its types.
pub struct Entry {
    pub outline: Outline,
    /// Where the solver was made.
    pub location: &'static Location<'static>,
    pub(super) parse: BoxedParser,
    /// In the order of `outline.variants`.
    pub(super) parts: Vec<BoxedPart>,
    pub(super) draw: Option<BoxedDraw>,
    /// Whether its fast form leaves any of its work on this value to the plain one.
    pub(super) declines: Option<BoxedTest>,
    pub(super) generator: Option<fn(&mut Rng, Scale) -> String>,
    pub notes: Option<fn() -> String>,
    pub check: Option<fn(&str, &Promises) -> Result<()>>,
    pub shrink: Option<fn(&str, &mut Rng) -> Option<String>>,
}

impl Entry {
    #[track_caller]
    pub(super) fn new(id: PuzzleId, parse: BoxedParser) -> Box<Self> {
        let (outline, location) = (Outline::empty(id), Location::caller());
        Box::new(Self {
            outline,
            location,
            parse,
            parts: Vec::new(),
            draw: None,
            declines: None,
            generator: None,
            notes: None,
            check: None,
            shrink: None,
        })
    }

    pub(super) fn add_variant(&mut self, variant: Variant, solve: BoxedPart) {
        self.outline.variants.push(variant);
        self.parts.push(solve);
    }

    /// The input is never freed, which lets any function or closure return slices of it.
    pub fn parse(&self, input: &'static str) -> Result<Parsed> {
        black_box((self.parse)(black_box(input)))
    }

    /// Runs the variant at this position in the outline.
    pub fn solve(&self, parsed: &Parsed, variant: usize, params: &Params) -> Result<Answer> {
        black_box(self.parts[variant](black_box(parsed), params))
    }

    pub fn draw(&self, parsed: &Parsed, part: Part, to: &mut Picture, with: &Params) -> Result<()> {
        self.draw.as_ref().map_or(Ok(()), |draw| draw(parsed, part, to, with))
    }

    pub fn generate(&self, seed: u64, scale: Scale) -> Option<String> {
        self.generator.map(|generate| generate(&mut Rng::new(seed), scale))
    }

    /// Whether it has a fast form that leaves this input to the plain one.
    pub fn fast_declines(&self, input: &'static str) -> bool {
        self.declines.as_ref().is_some_and(|test| self.parse(input).map_or(true, |it| test(&it)))
    }
}
