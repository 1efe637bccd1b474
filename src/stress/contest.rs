//! Which two solvers are compared, and who knows the puzzle's rules.

use super::error::{Error, Result};
use crate::backend::{Solvers, VariantName};
use crate::runner;
use crate::solver::id::{Part, PuzzleId};
use crate::solver::outline::{DEFAULT_VARIANT, Outline, REFERENCE_VARIANT, Variant};

/// The same variant without the vector instructions that are chosen at run time.
const PORTABLE: &str = "portable";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Reference,
    Variant(Variant),
    Portable,
}

impl Against {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reference => REFERENCE_VARIANT,
            Self::Variant(variant) => variant.name,
            Self::Portable => PORTABLE,
        }
    }
}

pub struct Contest<'a> {
    pub puzzle: PuzzleId,
    pub yours: Variant,
    pub against: Against,
    pub solvers: &'a Solvers,
    /// The bundled solvers, if they have this part.
    pub reference: Option<&'a Solvers>,
    /// The reference's outline, or else the user's: it has the promises and the shrinker.
    pub rules: Outline,
}

impl<'a> Contest<'a> {
    /// Without a name to go `against`, that is the reference, or else the user's other variant.
    pub fn new(
        (solvers, outline, yours): (&'a Solvers, &Outline, Variant),
        reference: Option<&'a Solvers>,
        against: Option<&str>,
    ) -> Result<Self> {
        let (puzzle, variants) = (outline.id, outline.variants_of(yours.part));
        let bundled = reference.and_then(|reference| reference.outline(puzzle));
        let bundled = bundled.filter(|bundled| bundled.parts().contains(&yours.part));
        let named = |name: &str| match name {
            DEFAULT_VARIANT => Some(variants[0]),
            _ => outline.variant(yours.part, name),
        };
        let against = match against {
            Some(name) if let Some(variant) = named(name) => Against::Variant(variant),
            Some(PORTABLE) => Against::Portable,
            None | Some(REFERENCE_VARIANT) if bundled.is_some() => Against::Reference,
            None if let Some(&other) = variants.iter().find(|&&other| other != yours) => {
                Against::Variant(other)
            }
            None | Some(REFERENCE_VARIANT) => return Err(Error::NoRival(puzzle, yours.part)),
            Some(name) => {
                let known = variants.iter().map(|variant| variant.name);
                let known = known.chain(bundled.map(|_| REFERENCE_VARIANT)).collect();
                return Err(runner::Error::NoSuchVariant { name: name.to_owned(), known }.into());
            }
        };
        if matches!(against, Against::Variant(it) if it == yours || (it.is_default && yours.is_default))
        {
            return Err(Error::SameSolver);
        }
        let reference = reference.filter(|_| bundled.is_some());
        let rules = bundled.unwrap_or_else(|| outline.clone());
        Ok(Self { puzzle, yours, against, solvers, reference, rules })
    }

    pub fn part(&self) -> Part {
        self.yours.part
    }

    /// The solvers that have a generator for the puzzle.
    pub fn generators(&self) -> Vec<&'a Solvers> {
        let generates = |solvers: &&Solvers| {
            solvers.outline(self.puzzle).is_some_and(|outline| outline.generates)
        };
        self.reference.into_iter().chain([self.solvers]).filter(generates).collect()
    }

    pub(super) fn your_side(&self) -> Side {
        Side { solvers: self.solvers.twin(false), variant: self.yours.into() }
    }

    pub(super) fn reference_side(&self) -> Option<Side> {
        let variant = VariantName(self.part(), REFERENCE_VARIANT.to_owned());
        self.reference.map(|reference| Side { solvers: reference.twin(false), variant })
    }

    /// The side to compare with, unless that is the reference.
    pub(super) fn rival_side(&self) -> Option<Side> {
        let (variant, is_portable) = match self.against {
            Against::Reference => return None,
            Against::Variant(variant) => (variant, false),
            Against::Portable => (self.yours, true),
        };
        Some(Side { solvers: self.solvers.twin(is_portable), variant: variant.into() })
    }
}

/// A variant with a process of its own to run in.
pub struct Side {
    pub solvers: Solvers,
    pub variant: VariantName,
}
