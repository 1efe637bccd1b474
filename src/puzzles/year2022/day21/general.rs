//! The riddle in exact arithmetic of any size.
//!
//! In part two, each monkey's number is a ratio of two polynomials in `humn`. The sides are equal at
//! the integer roots of their cross difference, except where some divisor is zero.

use advent_runner::{Error, Result};
use itertools::Itertools;
use num_bigint::{BigInt, Sign};

use super::Operator::{Add, Divide, Multiply, Subtract};
use super::{Job, Operator, Riddle, evaluate};

pub const MAX_BITS: u64 = 8192;
pub const MAX_DEGREE: usize = 8;

/// A numerator and a denominator.
type Ratio = [Polynomial; 2];

fn too_large(name: &str) -> Error {
    let limit = format!("{MAX_BITS} bits, or of degree {MAX_DEGREE} in `humn`");
    Error::at(name, format!("this number is over the limit of {limit}"))
}

/// Division rounds toward zero.
pub fn value(Riddle { jobs, names, .. }: &Riddle) -> Result<String> {
    let values = evaluate(jobs, |monkey, job: Job<&BigInt>| {
        let by_zero = || Error::at(names[monkey], "this divides by zero");
        let value = match job {
            Job::Number(number) => number.into(),
            Job::Operation(left, Add, right) => left + right,
            Job::Operation(left, Subtract, right) => left - right,
            Job::Operation(left, Multiply, right) => left * right,
            Job::Operation(left, Divide, right) => left.checked_div(right).ok_or_else(by_zero)?,
        };
        if value.bits() <= MAX_BITS { Ok(value) } else { Err(too_large(names[monkey])) }
    })?;
    Ok(values[jobs.len() - 1].to_string())
}

pub fn solve(riddle: &Riddle, human: usize, (left, right): (usize, usize)) -> Result<BigInt> {
    let constant = |number: i64| Polynomial::new(vec![number.into()]);
    let mut divisors = Vec::new();
    let ratios = evaluate(&riddle.jobs[..riddle.jobs.len() - 1], |monkey, job: Job<&Ratio>| {
        let ratio = match job {
            _ if monkey == human => [Polynomial::new(vec![0.into(), 1.into()]), constant(1)],
            Job::Number(number) => [constant(number), constant(1)],
            Job::Operation(left, operator, right) => {
                divisors.extend((operator == Divide).then(|| right[0].clone()));
                combine(left, operator, right)
            }
        };
        let is_small = ratio.iter().all(Polynomial::is_small);
        if is_small { Ok(ratio) } else { Err(too_large(riddle.names[monkey])) }
    })?;
    let [difference, _] = combine(&ratios[left], Subtract, &ratios[right]);
    if difference.0.is_empty() {
        return Err(Error::new("the two sides are equal whatever `humn` is"));
    }
    let is_defined = |x: &BigInt| divisors.iter().all(|divisor| divisor.sign_at(x) != Sign::NoSign);
    match &difference.integer_roots().into_iter().filter(is_defined).collect_vec()[..] {
        [only] => Ok(only.clone()),
        [] => Err(Error::new("no whole number for `humn` makes the two sides equal")),
        several => {
            let list = several.iter().join(", ");
            Err(Error::new(format!("several numbers for `humn` make the two sides equal: {list}")))
        }
    }
}

fn combine([a, b]: &Ratio, operator: Operator, [c, d]: &Ratio) -> Ratio {
    let sign = if operator == Subtract { -1 } else { 1 };
    match operator {
        Add | Subtract if b == d => [a.plus(sign, c), b.clone()],
        Add | Subtract => [a.times(d).plus(sign, &c.times(b)), b.times(d)],
        Multiply => [a.times(c), b.times(d)],
        Divide => [a.times(d), b.times(c)],
    }
}

/// Coefficients from the constant term up, the last of them not zero.
#[derive(Clone, PartialEq, Eq)]
struct Polynomial(Vec<BigInt>);

impl Polynomial {
    fn new(mut coefficients: Vec<BigInt>) -> Self {
        while coefficients.pop_if(|last| *last == BigInt::ZERO).is_some() {}
        Self(coefficients)
    }

    fn is_small(&self) -> bool {
        self.0.len() <= MAX_DEGREE + 1 && self.0.iter().all(|term| term.bits() <= MAX_BITS)
    }

    fn plus(&self, factor: i32, other: &Self) -> Self {
        let terms = self.0.iter().cloned().zip_longest(other.0.iter().map(|term| term * factor));
        Self::new(terms.map(|pair| pair.reduce(|a, b| a + b)).collect())
    }

    fn times(&self, other: &Self) -> Self {
        let mut product = vec![BigInt::ZERO; self.0.len() + other.0.len()];
        for (power, a) in self.0.iter().enumerate() {
            product[power..].iter_mut().zip(&other.0).for_each(|(term, b)| *term += a * b);
        }
        Self::new(product)
    }

    fn sign_at(&self, x: &BigInt) -> Sign {
        self.0.iter().rev().fold(BigInt::ZERO, |sum, coefficient| sum * x + coefficient).sign()
    }

    fn integer_roots(&self) -> Vec<BigInt> {
        // By Fujiwara's bound, no root is more than twice the largest k-th root of a coefficient
        // k places under the top one, taken in proportion to that one.
        let top = self.0.last().map_or(0, BigInt::bits);
        let lower = self.0.iter().rev().zip(0..).skip(1);
        let bits = lower.map(|(term, k)| (term.bits() + 1).saturating_sub(top).div_ceil(k));
        let bound = BigInt::from(4) << bits.max().unwrap_or(0);
        self.root_brackets(&bound).into_iter().filter(|x| self.sign_at(x) == Sign::NoSign).collect()
    }

    /// Integers from `-bound` to `bound`, such that between two that are not neighbours the
    /// polynomial keeps its sign. It is monotone between its derivative's, so bisection finds them.
    fn root_brackets(&self, bound: &BigInt) -> Vec<BigInt> {
        if self.0.len() <= 1 {
            return vec![-bound, bound.clone()];
        }
        let derivative = self.0.iter().zip(0_u32..).skip(1).map(|(term, power)| term * power);
        let mut points = Self(derivative.collect()).root_brackets(bound);
        for (mut low, mut high) in points.clone().into_iter().tuple_windows() {
            let sign = self.sign_at(&low);
            while sign != self.sign_at(&high) && &low + 1 < high {
                let middle: BigInt = (&low + &high) >> 1;
                if self.sign_at(&middle) == sign { low = middle } else { high = middle }
            }
            points.extend([low, high]);
        }
        points.into_iter().sorted().dedup().collect()
    }
}
