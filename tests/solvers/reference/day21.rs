//! Monkey math: evaluate the tree. For part 2 every value is a ratio of polynomials in `humn`,
//! and the answer is among the integer roots of the difference between root's operands.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use num_bigint::{BigInt, Sign};

/// The words after each monkey's name.
type Jobs<'a> = HashMap<&'a str, Vec<&'a str>>;

/// Coefficients from the constant term upward.
type Polynomial = Vec<BigInt>;

/// A numerator and a denominator.
type Ratio = (Polynomial, Polynomial);

pub fn solve(part: u8, input: &str) -> Option<BigInt> {
    let lines = input.lines().map(|line| line.split_once(": ").unwrap());
    let mut jobs: Jobs = lines.map(|(name, job)| (name, job.split(' ').collect())).collect();
    if part == 1 {
        return truncated(&jobs, "root", &mut HashMap::new());
    }

    *jobs.get_mut("root").unwrap().get_mut(1)? = "-";
    let difference = |humn: Polynomial| {
        let mut known = HashMap::from([("humn", (humn, vec![1.into()]))]);
        exact(&jobs, "root", &mut known).map(|(numerator, _)| numerator)
    };
    let equation = difference(vec![0.into(), 1.into()])?;
    if is_zero(&equation) {
        return None;
    }
    // Trying each candidate in the tree itself rejects those that divide by zero on the way.
    let bound = equation.iter().map(|c| BigInt::from(c.magnitude().clone())).sum::<BigInt>() + 1;
    let candidates = around_roots(&equation, &bound).into_iter();
    let solves = |humn: &BigInt| difference(vec![humn.clone()]).is_some_and(|gap| is_zero(&gap));
    candidates.filter(solves).exactly_one().ok()
}

fn truncated<'a>(
    jobs: &Jobs<'a>,
    name: &'a str,
    known: &mut HashMap<&'a str, BigInt>,
) -> Option<BigInt> {
    if let Some(value) = known.get(name) {
        return Some(value.clone());
    }
    let [left, operator, right] = jobs[name][..] else {
        return Some(jobs[name][0].parse().unwrap());
    };
    let (a, b) = (truncated(jobs, left, known)?, truncated(jobs, right, known)?);
    let value = match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        _ => a.checked_div(&b)?,
    };
    known.insert(name, value.clone());
    Some(value)
}

fn exact<'a>(jobs: &Jobs<'a>, name: &'a str, known: &mut HashMap<&'a str, Ratio>) -> Option<Ratio> {
    if let Some(value) = known.get(name) {
        return Some(value.clone());
    }
    let [left, operator, right] = jobs[name][..] else {
        return Some((vec![jobs[name][0].parse().unwrap()], vec![1.into()]));
    };
    let ((a, b), (c, d)) = (exact(jobs, left, known)?, exact(jobs, right, known)?);
    let value = match operator {
        "+" => (sum(&product(&a, &d), 1, &product(&c, &b)), product(&b, &d)),
        "-" => (sum(&product(&a, &d), -1, &product(&c, &b)), product(&b, &d)),
        "*" => (product(&a, &c), product(&b, &d)),
        _ if is_zero(&c) => return None,
        _ => (product(&a, &d), product(&b, &c)),
    };
    known.insert(name, value.clone());
    Some(value)
}

/// A set that holds the integers next to every real root within `bound` of zero. A polynomial is
/// monotonic between the roots of its derivative, so each such stretch can be bisected.
fn around_roots(p: &[BigInt], bound: &BigInt) -> BTreeSet<BigInt> {
    if is_zero(&p[1..]) {
        return BTreeSet::from([-bound, bound.clone()]);
    }
    let derivative = p.iter().enumerate().skip(1).map(|(power, c)| c * power).collect_vec();
    let sign = |x: &BigInt| p.iter().rev().fold(BigInt::ZERO, |total, c| total * x + c).sign();
    let mut points = around_roots(&derivative, bound);
    for (mut low, mut high) in points.clone().into_iter().tuple_windows() {
        let low_sign = sign(&low);
        if low_sign * sign(&high) == Sign::Minus {
            while &low + 1 < high {
                let middle = (&low + &high) / 2;
                if sign(&middle) == low_sign { low = middle } else { high = middle }
            }
            points.extend([low, high]);
        }
    }
    points
}

fn is_zero(p: &[BigInt]) -> bool {
    p.iter().all(|c| *c == BigInt::ZERO)
}

/// `p + factor * q`.
fn sum(p: &[BigInt], factor: i32, q: &[BigInt]) -> Polynomial {
    let term = |p: &[BigInt], power: usize| p.get(power).cloned().unwrap_or_default();
    (0..p.len().max(q.len())).map(|power| term(p, power) + factor * term(q, power)).collect()
}

fn product(p: &[BigInt], q: &[BigInt]) -> Polynomial {
    let mut result = vec![BigInt::ZERO; p.len() + q.len() - 1];
    for (i, a) in p.iter().enumerate() {
        for (j, b) in q.iter().enumerate() {
            result[i + j] += a * b;
        }
    }
    result
}
