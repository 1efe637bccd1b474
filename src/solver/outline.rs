//! What the runner knows of a puzzle's solvers without running them.

use super::id::{Part, PuzzleId};
use super::params::Declaration;

pub const DEFAULT_VARIANT: &str = "default";
/// A bundled day's readable form and its quickest, of which one is the default.
pub const PLAIN_VARIANT: &str = "plain";
pub const FAST_VARIANT: &str = "fast";
/// The bundled solver, where the user has solvers of their own.
pub const REFERENCE_VARIANT: &str = "reference";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub part: Part,
    pub name: &'static str,
    /// Whether it runs when no variant is named. A program is a default under a name of its own.
    pub is_default: bool,
}

impl Variant {
    pub fn new(part: Part, name: &'static str) -> Self {
        Self { part, name, is_default: name == DEFAULT_VARIANT }
    }
}

#[derive(Clone, Debug)]
pub struct Outline {
    pub id: PuzzleId,
    pub variants: Vec<Variant>,
    pub params: Vec<Declaration>,
    /// Programs declare no parameters, and are given whichever are set.
    pub takes_any_param: bool,
    pub is_bundled: bool,
    pub generates: bool,
    pub draws: bool,
    pub checks_promises: bool,
    pub shrinks: bool,
}

impl Outline {
    /// A puzzle with nothing registered for it.
    pub fn empty(id: PuzzleId) -> Self {
        Self {
            id,
            variants: Vec::new(),
            params: Vec::new(),
            takes_any_param: false,
            is_bundled: false,
            generates: false,
            draws: false,
            checks_promises: false,
            shrinks: false,
        }
    }

    /// A puzzle whose solver, if it has one, has not been built.
    pub fn unknown(id: PuzzleId) -> Self {
        let parts = id.day().map_or(&Part::BOTH[..], |_| &[]).iter();
        let variants = parts.map(|&part| Variant::new(part, DEFAULT_VARIANT)).collect();
        Self { variants, takes_any_param: true, ..Self::empty(id) }
    }

    /// The part's variants, the default first. A part without one has a default that is unsolved.
    pub fn variants_of(&self, part: Part) -> Vec<Variant> {
        let of_part = || self.variants.iter().copied().filter(|variant| variant.part == part);
        let default = of_part().find(|variant| variant.is_default);
        let default = default.unwrap_or(Variant::new(part, DEFAULT_VARIANT));
        [default].into_iter().chain(of_part().filter(|&variant| variant != default)).collect()
    }

    /// The part's variant of this name. On a bundled day, the default is whichever of `plain` and
    /// `fast` is not listed.
    pub fn variant(&self, part: Part, name: &str) -> Option<Variant> {
        let of_part = || self.variants.iter().copied().filter(|variant| variant.part == part);
        let alias =
            [PLAIN_VARIANT, FAST_VARIANT].into_iter().find(|it| *it == name && self.is_bundled);
        let default = || Some(Variant { name: alias?, ..of_part().find(|it| it.is_default)? });
        of_part().find(|variant| variant.name == name).or_else(default)
    }

    /// The parts that the puzzle has, solved or not.
    pub fn parts(&self) -> Vec<Part> {
        let on_site = |part| self.id.day().is_some_and(|day| part == Part::One || !day.is_last());
        let registered = |part| self.variants.iter().any(|variant| variant.part == part);
        Part::BOTH.into_iter().filter(|&part| on_site(part) || registered(part)).collect()
    }
}
