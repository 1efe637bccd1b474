//! A quicker way through a bundled day, which may decline.
//!
//! A shortcut reads only the usual form of an input, and may work in narrow numbers or small arrays.
//! Wherever that does not do, it returns `None` and the plain form answers. Every error therefore
//! comes from the plain form, which also stays callable as the variant `plain`.

use std::marker::PhantomData;
use std::sync::Arc;

use super::answer::{Answer, IntoAnswer};
use super::entry::{BoxedPart, Entry, Parsed, typed};
use super::error::Result;
use super::id::Part;
use super::outline::{PLAIN_VARIANT, Variant};
use super::params::Params;
use super::signature::PartFn;

type Read = Box<dyn Fn(&'static str) -> Option<Parsed> + Send + Sync>;
type Solve = Box<dyn Fn(&Parsed, &Params) -> Option<Result<Answer>> + Send + Sync>;

/// A reader that makes a `T`, and parts that take one.
#[must_use]
pub struct Shortcut<T> {
    read: Read,
    parts: Vec<(Part, Solve)>,
    value: PhantomData<T>,
}

impl<T: 'static> Shortcut<T> {
    /// If `read` makes what the plain parser makes, the day's own parts and variants get its value.
    #[inline]
    pub fn new(read: impl Fn(&'static str) -> Option<T> + Send + Sync + 'static) -> Self {
        let read: Read = Box::new(move |input| Some(Box::new(read(input)?)));
        Self { read, parts: Vec::new(), value: PhantomData }
    }

    #[inline]
    pub fn part1<F, Form, R: IntoAnswer>(self, solve: F) -> Self
    where
        F: PartFn<T, Form, Output = Option<R>> + Send + Sync + 'static,
    {
        self.part(Part::One, solve)
    }

    #[inline]
    pub fn part2<F, Form, R: IntoAnswer>(self, solve: F) -> Self
    where
        F: PartFn<T, Form, Output = Option<R>> + Send + Sync + 'static,
    {
        self.part(Part::Two, solve)
    }

    #[inline]
    fn part<F, Form, R: IntoAnswer>(mut self, part: Part, solve: F) -> Self
    where
        F: PartFn<T, Form, Output = Option<R>> + Send + Sync + 'static,
    {
        let solve: Solve =
            Box::new(move |read, params| solve.call(typed(read), params).map(R::into_answer));
        self.parts.push((part, solve));
        self
    }

    /// Puts this in front of all that `entry` has so far.
    #[inline]
    pub(super) fn precede(self, entry: &mut Entry, makes_plain_value: bool) {
        precede(entry, self.read, self.parts, makes_plain_value);
    }
}

/// What an entry's parser gives when its shortcut took the input.
pub struct Taken {
    input: &'static str,
    value: Parsed,
}

/// The parser of the plain form, for whatever needs its value after a shortcut took the input.
#[derive(Clone)]
struct PlainParser {
    parse: Arc<dyn Fn(&'static str) -> Result<Parsed> + Send + Sync>,
    accepts_shortcut: bool,
}

impl PlainParser {
    fn call<R>(&self, parsed: &Parsed, work: impl FnOnce(&Parsed) -> Result<R>) -> Result<R> {
        match parsed.downcast_ref::<Taken>() {
            None => work(parsed),
            Some(taken) if self.accepts_shortcut => work(&taken.value),
            Some(taken) => work(&(self.parse)(taken.input)?),
        }
    }
}

fn precede(entry: &mut Entry, read: Read, mut quick: Vec<(Part, Solve)>, makes_plain_value: bool) {
    let parse = std::mem::replace(&mut entry.parse, Box::new(|_| unreachable!())).into();
    let plain = PlainParser { parse, accepts_shortcut: makes_plain_value };
    let parse = plain.parse.clone();
    entry.parse = Box::new(move |input| match read(input) {
        Some(value) => Ok(Box::new(Taken { input, value })),
        None => parse(input),
    });

    let variants = std::mem::take(&mut entry.outline.variants);
    for (variant, solve) in variants.into_iter().zip(std::mem::take(&mut entry.parts)) {
        let solve = Arc::new(solve);
        let through = |parser: PlainParser| -> BoxedPart {
            let solve = solve.clone();
            Box::new(move |parsed, params| parser.call(parsed, |parsed| solve(parsed, params)))
        };
        let own = through(plain.clone());
        if !variant.is_default {
            entry.add_variant(variant, own);
            continue;
        }
        let quick = quick.extract_if(.., |(part, _)| *part == variant.part).next();
        let first = move |parsed: &Parsed, params: &Params| {
            quick.as_ref()?.1(&parsed.downcast_ref::<Taken>()?.value, params)
        };
        entry.add_variant(
            variant,
            Box::new(move |parsed, with| first(parsed, with).unwrap_or_else(|| own(parsed, with))),
        );
        entry.add_variant(
            Variant::new(variant.part, PLAIN_VARIANT),
            through(PlainParser { accepts_shortcut: false, ..plain.clone() }),
        );
    }

    if let Some(draw) = entry.draw.take() {
        entry.draw = Some(Box::new(move |parsed, part, picture, params| {
            plain.call(parsed, |parsed| draw(parsed, part, picture, params))
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::builder::IntoEntry;
    use crate::{Solution, Solver};

    /// A day that adds 1 and 2 to a number. Its shortcuts are wrong on purpose, to show who answered.
    fn answers<T: 'static>(shortcut: Shortcut<T>, input: &'static str) -> Result<String> {
        fn entry(solution: impl Solution) -> Box<Entry> {
            IntoEntry::into_entry(solution)
        }
        let day =
            Solver::new(2025, 1, str::parse::<u32>).part1(|n: &u32| n + 1).part2(|n: &u32| n + 2);
        let entry = entry(day.shortcut(shortcut));
        let parsed = entry.parse(input)?;
        let answer = |(index, variant): (usize, &Variant)| {
            let answer = entry.solve(&parsed, index, &Params::default()).unwrap();
            format!("{} {}", variant.name, answer.text.unwrap())
        };
        Ok(entry.outline.variants.iter().enumerate().map(answer).collect::<Vec<_>>().join(", "))
    }

    #[test]
    fn the_plain_form_answers_whatever_is_declined() {
        let run = |input| {
            let read = |input: &str| input.parse::<u8>().ok();
            answers(Shortcut::new(read).part1(|n: &u8| n.checked_mul(10)), input)
        };
        assert_eq!(run("5").unwrap(), "default 50, plain 6, default 7, plain 7");
        assert_eq!(run("50").unwrap(), "default 51, plain 51, default 52, plain 52");
        assert_eq!(run("500").unwrap(), "default 501, plain 501, default 502, plain 502");
        assert_eq!(run("x").unwrap_err().to_string(), "x".parse::<u32>().unwrap_err().to_string());
    }

    #[test]
    fn a_reader_of_the_plain_type_feeds_the_parts_but_not_the_plain_form() {
        let shortcut = Shortcut::new(|_| Some(100_u32));
        assert_eq!(answers(shortcut, "5").unwrap(), "default 101, plain 6, default 102, plain 7");
    }
}
