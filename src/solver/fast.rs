//! The tuned form of a bundled day, which may decline.
//!
//! It may read only the usual form of an input, and work in narrow numbers or small arrays.
//! Wherever that does not do, it returns `None` and the plain form answers.

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::Arc;

use super::answer::{Answer, IntoAnswer};
use super::entry::{BoxedPart, Entry, Parsed, typed};
use super::error::Result;
use super::id::Part;
use super::outline::{FAST_VARIANT, PLAIN_VARIANT, Variant};
use super::params::Params;
use super::signature::PartFn;

type Read = Box<dyn Fn(&'static str) -> Option<Parsed> + Send + Sync>;
type Solve = Box<dyn Fn(&Parsed, &Params) -> Option<Result<Answer>> + Send + Sync>;
type PlainParser = Arc<dyn Fn(&'static str) -> Result<Parsed> + Send + Sync>;

/// Parts that take a `T`. A part that it lacks is left to the plain form.
#[must_use]
pub struct Fast<T> {
    form: Form,
    value: PhantomData<T>,
}

#[derive(Default)]
struct Form {
    read: Option<Read>,
    parts: [Option<Solve>; 2],
    is_on_request: bool,
}

impl<T: 'static> Fast<T> {
    /// One whose parts take what the day's own parser makes.
    #[inline]
    pub fn parsed() -> Self {
        Self { form: Form::default(), value: PhantomData }
    }

    /// One with a reader of its own. If that makes what the day's parser makes, the plain parts
    /// get its value too.
    #[inline]
    pub fn reading(read: impl Fn(&'static str) -> Option<T> + Send + Sync + 'static) -> Self {
        let read: Read = Box::new(move |input| Some(Box::new(read(input)?)));
        Self { form: Form { read: Some(read), ..Form::default() }, value: PhantomData }
    }

    /// Leaves the plain form the default, as it is on a day that searches a graph.
    #[inline]
    pub fn on_request(mut self) -> Self {
        self.form.is_on_request = true;
        self
    }

    /// Sets part one.
    #[inline]
    pub fn part1<F, Signature, R: IntoAnswer>(self, solve: F) -> Self
    where
        F: PartFn<T, Signature, Output = Option<R>> + Send + Sync + 'static,
    {
        self.part(Part::One, solve)
    }

    /// Sets part two.
    #[inline]
    pub fn part2<F, Signature, R: IntoAnswer>(self, solve: F) -> Self
    where
        F: PartFn<T, Signature, Output = Option<R>> + Send + Sync + 'static,
    {
        self.part(Part::Two, solve)
    }

    #[inline]
    fn part<F, Signature, R: IntoAnswer>(mut self, part: Part, solve: F) -> Self
    where
        F: PartFn<T, Signature, Output = Option<R>> + Send + Sync + 'static,
    {
        let solve: Solve =
            Box::new(move |read, params| solve.call(typed(read), params).map(R::into_answer));
        self.form.parts[part.index()] = Some(solve);
        self
    }

    /// `Plain` is what the day's own parser makes.
    #[inline]
    pub(super) fn add_to<Plain: 'static>(self, entry: &mut Entry) {
        self.form.add_to(entry, TypeId::of::<T>() == TypeId::of::<Plain>());
    }
}

/// What an entry's parser gives when the fast form's reader took the input.
struct Taken {
    input: &'static str,
    value: Parsed,
}

/// Calls `work` with the plain form's value. If that `may_be_read`, a reader has made it.
fn with_plain<R>(
    (parse, may_be_read): (&PlainParser, bool),
    parsed: &Parsed,
    work: impl FnOnce(&Parsed) -> Result<R>,
) -> Result<R> {
    match parsed.downcast_ref::<Taken>() {
        None => work(parsed),
        Some(taken) if may_be_read => work(&taken.value),
        Some(taken) => work(&parse(taken.input)?),
    }
}

impl Form {
    /// `None` if it declines, or has no such part.
    fn solve(&self, part: Part, parsed: &Parsed, params: &Params) -> Option<Result<Answer>> {
        let value = match self.read {
            Some(_) => &parsed.downcast_ref::<Taken>()?.value,
            None => parsed,
        };
        self.parts[part.index()].as_ref()?(value, params)
    }

    /// Whether it leaves any of its work on this input to the plain form.
    fn declines(&self, parsed: &Parsed) -> bool {
        let mut own = Part::BOTH.into_iter().filter(|part| self.parts[part.index()].is_some());
        (self.read.is_some() && !parsed.is::<Taken>())
            || own.any(|part| self.solve(part, parsed, &Params::default()).is_none())
    }

    fn add_to(self, entry: &mut Entry, has_plain_type: bool) {
        let (has_reader, form) = (self.read.is_some(), Arc::new(self));
        assert!(has_reader || has_plain_type, "`Fast::parsed` takes what the day's parser makes");
        assert!(!(has_reader && form.is_on_request), "a reader would run for the default too");
        let parse: PlainParser =
            std::mem::replace(&mut entry.parse, Box::new(|_| unreachable!())).into();
        let (own, plain) = (Arc::clone(&form), Arc::clone(&parse));
        entry.parse = Box::new(move |input| match own.read.as_ref().and_then(|read| read(input)) {
            Some(value) => Ok(Box::new(Taken { input, value })),
            None => plain(input),
        });

        let variants = std::mem::take(&mut entry.outline.variants);
        for (variant, solve) in variants.into_iter().zip(std::mem::take(&mut entry.parts)) {
            let (part, solve) = (variant.part, Arc::new(solve));
            let plain = |may_be_read: bool| -> BoxedPart {
                let (solve, parse) = (Arc::clone(&solve), Arc::clone(&parse));
                Box::new(move |parsed, params| {
                    with_plain((&parse, may_be_read), parsed, |parsed| solve(parsed, params))
                })
            };
            let (own, rest) = (Arc::clone(&form), plain(has_plain_type));
            if !variant.is_default || (!has_reader && form.parts[part.index()].is_none()) {
                entry.add_variant(variant, rest);
                continue;
            }
            let fast: BoxedPart = Box::new(move |parsed, params| {
                own.solve(part, parsed, params).unwrap_or_else(|| rest(parsed, params))
            });
            let (default, name, other) = match form.is_on_request {
                true => (plain(false), FAST_VARIANT, fast),
                false => (fast, PLAIN_VARIANT, plain(false)),
            };
            entry.add_variant(variant, default);
            entry.add_variant(Variant::new(part, name), other);
        }

        if let Some(draw) = entry.draw.take() {
            entry.draw = Some(Box::new(move |parsed, part, picture, params| {
                with_plain((&parse, has_plain_type), parsed, |it| draw(it, part, picture, params))
            }));
        }
        entry.declines = Some(Box::new(move |parsed| form.declines(parsed)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use crate::solver::builder::IntoEntry;

    /// A day that adds 1 and 2 to a number. Its fast forms are wrong on purpose, to show who answered.
    fn answers<T: 'static>(fast: Fast<T>, input: &'static str) -> Result<String> {
        let day =
            Solver::new(2025, 1, str::parse::<u32>).part1(|n: &u32| n + 1).part2(|n: &u32| n + 2);
        let entry = day.fast(fast).into_entry();
        let parsed = entry.parse(input)?;
        let answer = |(index, variant): (usize, &Variant)| {
            let answer = entry.solve(&parsed, index, &Params::default()).unwrap();
            format!("{} {}", variant.name, answer.text.unwrap())
        };
        let all = entry.outline.variants.iter().enumerate().map(answer);
        let declined = entry.fast_declines(input).then(|| "declined".to_owned());
        Ok(all.chain(declined).collect::<Vec<_>>().join(", "))
    }

    #[test]
    fn the_plain_form_answers_whatever_is_declined() {
        let run = |input| {
            let read = |input: &str| input.parse::<u8>().ok();
            answers(Fast::reading(read).part1(|n: &u8| n.checked_mul(10)), input)
        };
        assert_eq!(run("5").unwrap(), "default 50, plain 6, default 7, plain 7");
        assert_eq!(run("50").unwrap(), "default 51, plain 51, default 52, plain 52, declined");
        assert_eq!(run("500").unwrap(), "default 501, plain 501, default 502, plain 502, declined");
        assert_eq!(run("x").unwrap_err().to_string(), "x".parse::<u32>().unwrap_err().to_string());
    }

    #[test]
    fn a_reader_of_the_plain_type_feeds_the_parts_but_not_the_plain_form() {
        let fast = Fast::reading(|_| Some(100_u32));
        assert_eq!(answers(fast, "5").unwrap(), "default 101, plain 6, default 102, plain 7");
    }

    #[test]
    fn a_form_on_request_leaves_the_default_plain() {
        let fast = Fast::<u32>::parsed().part2(|n: &u32| Some(n * 10)).on_request();
        assert_eq!(answers(fast, "5").unwrap(), "default 6, default 7, fast 50");
    }
}
