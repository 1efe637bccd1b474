//! A long chain above `humn`, with trees of constants hanging off it. Every division is exact, both
//! for the listed number and for the answer. The chain is on either side of a subtraction, and of
//! `root`, so that a larger `humn` may give a smaller value.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Error, Part, Promises, Result};
use itertools::Itertools;

use super::general::{MAX_BITS, MAX_DEGREE};
use super::{Job, Operator, Riddle, evaluate, exactly, parse, undo};
use crate::puzzles::common::generate::word;
use crate::puzzles::common::promises::each_line;

struct Builder<'a> {
    rng: &'a mut Rng,
    lines: Vec<String>,
    name_length: u32,
    names_used: usize,
}

impl Builder<'_> {
    fn monkey(&mut self, job: String) -> String {
        self.names_used += 1;
        let index = self.names_used * 104_729 % 26_usize.pow(self.name_length);
        let name = word(index, self.name_length, b'a');
        if name == "root" || name == "humn" {
            return self.monkey(job);
        }
        self.lines.push(format!("{name}: {job}\n"));
        name
    }

    /// The top of a tree of about `size` monkeys whose value is `value`, which is positive.
    fn constant(&mut self, value: i64, size: usize) -> String {
        if size < 3 {
            return self.monkey(value.to_string());
        }
        let small: i64 = self.rng.range(2..=9);
        let (left, sign, right) = match self.rng.range(0..=5) {
            0 if value < 1000 => (value * small, '/', small),
            1 if value < 1000 => (value + small, '-', small),
            _ if value % small == 0 => (value / small, '*', small),
            _ if value > small => (value - value % small, '+', value % small),
            _ => (value + small, '-', small),
        };
        let right_size = self.rng.range(1..=size / 2);
        let left = self.constant(left, size - 1 - right_size);
        let right = self.constant(right, right_size);
        self.monkey(format!("{left} {sign} {right}"))
    }
}

pub fn generate(rng: &mut Rng, scale: Scale) -> String {
    loop {
        let (input, answer) = riddle(rng, scale);
        if parse(&input).is_ok_and(|riddle| is_least(&riddle, answer)) {
            return input;
        }
    }
}

/// An input, and its answer to part two.
fn riddle(rng: &mut Rng, scale: Scale) -> (String, i64) {
    let mut listed: i64 = rng.range(100..=5000);
    let mut answer =
        listed + 2_i64.pow(9) * 3_i64.pow(5) * 25 * 49 * rng.range(19_000..=26_000_i64);
    let human = answer;
    let name_length = if scale.of(1) > 100 { 6 } else { 4 };
    let lines = vec![format!("humn: {listed}\n")];
    let mut builder = Builder { rng, lines, name_length, names_used: 0 };
    let mut top = "humn".to_owned();
    let links = scale.of(35).clamp(2, 35);
    // In half of the inputs, one link subtracts the chain from a constant.
    let reversal = builder.rng.range(0..=2 * links - 1);
    for link in 0..links {
        let (low, high) = (listed.min(answer), listed.max(answer));
        let factor: i64 = builder.rng.range(2..=9);
        // Each link first makes the listed number a multiple of the factor.
        let (round, rest) = (factor * builder.rng.range(20..=99_i64), listed % factor);
        let first = match builder.rng.chance(40) {
            _ if link == reversal => (high / factor * factor + round + rest, '-', true),
            true if low > round + rest => (round + rest, '-', false),
            _ => (round - rest, '+', builder.rng.chance(50)),
        };
        let second = match (high - low) % factor == 0 && (high > 1 << 42 || builder.rng.chance(50))
        {
            true => (factor, '/', false),
            false => (if high < 1 << 45 { factor } else { 1 }, '*', builder.rng.chance(50)),
        };
        for (operand, sign, is_operand_first) in [first, second] {
            let size = builder.rng.range(1..=scale.of(40));
            let constant = builder.constant(operand, size);
            let (left, right) =
                if is_operand_first { (&constant, &top) } else { (&top, &constant) };
            top = builder.monkey(format!("{left} {sign} {right}"));
            [listed, answer] = [listed, answer].map(|value| match sign {
                '+' => value + operand,
                '-' if is_operand_first => operand - value,
                '-' => value - operand,
                '*' => value * operand,
                _ => value / operand,
            });
        }
    }
    let mut sides = [top, builder.constant(answer, scale.of(1000))];
    builder.rng.shuffle(&mut sides);
    builder.lines.push(format!("root: {}\n", sides.join(" + ")));
    builder.rng.shuffle(&mut builder.lines);
    (builder.lines.concat(), human)
}

const EXACT: &str = "divisions are exact, and numbers are positive and fit in 53 bits";

/// A tree of monkeys, in which every number is positive and every division is exact.
pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{4}: (?:%|[a-z]{4} [-+*/] [a-z]{4})")?;
    let riddle = parse(input)?;
    promises.always(riddle.jobs.len() == input.lines().count(), "`root` waits for every monkey")?;
    let (Some(&Job::Operation(left, operator, right)), Some(human)) =
        (riddle.jobs.last(), riddle.human)
    else {
        return promises.always(false, "`root` waits for `humn`");
    };
    promises.always(matches!(riddle.jobs[human], Job::Number(_)), "`humn` yells a number")?;
    promises.usually(operator == Operator::Add, "`root` adds")?;
    let operands = input.split_ascii_whitespace().filter(|word| word.len() == 4);
    let mut operands = operands.filter(|word| word.starts_with(char::is_alphabetic));
    promises.usually(operands.all_unique(), "only one monkey waits for each")?;
    promises.usually(values(&riddle, None, apply).is_some(), EXACT)?;
    if promises.part() == Part::One {
        return Ok(());
    }
    let answer = undo(&riddle, human, (left, right));
    promises.usually(answer.is_some() && values(&riddle, answer, apply).is_some(), EXACT)?;
    let is_least = answer.is_some_and(|answer| is_least(&riddle, answer));
    promises.usually(is_least, "no smaller number would do if divisions rounded down")?;
    let waits = waits_for_human(&riddle)?;
    let divides_by_human =
        |job: &Job| matches!(*job, Job::Operation(_, Operator::Divide, by) if waits[by]);
    promises.usually(!riddle.jobs.iter().any(divides_by_human), "`humn` is in no divisor")
}

/// Many solvers bisect with whole-number division, and take the least number that fits.
fn is_least(riddle: &Riddle, answer: i64) -> bool {
    let rounding = |operator, left: i64, right| match operator {
        Operator::Divide => left.checked_div(right),
        _ => exactly(left, operator, right),
    };
    match (values(riddle, answer.checked_sub(1), rounding), riddle.jobs.last()) {
        (Some(values), Some(&Job::Operation(left, _, right))) => values[left] != values[right],
        _ => true,
    }
}

/// The result, if it is whole, positive, and exact as a floating-point number.
fn apply(operator: Operator, left: i64, right: i64) -> Option<i64> {
    exactly(left, operator, right).filter(|value| (1..1 << 53).contains(value))
}

/// Each monkey's number if `apply` gives them all, with `human` in place of the listed number.
fn values(
    riddle: &Riddle,
    human: Option<i64>,
    apply: fn(Operator, i64, i64) -> Option<i64>,
) -> Option<Vec<i64>> {
    let given = |monkey| human.filter(|_| riddle.human == Some(monkey));
    let value = |monkey, job: Job<&i64>| match job {
        Job::Number(number) => apply(Operator::Add, given(monkey).unwrap_or(number), 0),
        Job::Operation(&left, operator, &right) => apply(operator, left, right),
    };
    evaluate(&riddle.jobs, |monkey, job| value(monkey, job).ok_or_else(|| Error::new(EXACT))).ok()
}

/// Whether each monkey's number depends on `humn`.
fn waits_for_human(riddle: &Riddle) -> Result<Vec<bool>> {
    evaluate(&riddle.jobs, |monkey, job| match job {
        Job::Number(_) => Ok(riddle.human == Some(monkey)),
        Job::Operation(&left, _, &right) => Ok(left || right),
    })
}

/// Puts numbers in place of monkeys who wait, or keeps a piece of the chain from `humn` to `root`.
pub fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let mut riddle = parse(input).ok()?;
    let (values, waits) = (values(&riddle, None, apply)?, waits_for_human(&riddle).ok()?);
    if rng.chance(50) {
        shorten_chain(&mut riddle, &values, &waits, rng)?;
    }
    let percent = rng.pick(&[100, 100, 30, 10]);
    for monkey in waits.iter().positions(|waits| !waits) {
        if matches!(riddle.jobs[monkey], Job::Operation(..)) && rng.chance(percent) {
            riddle.jobs[monkey] = Job::Number(values[monkey]);
        }
    }
    Some(write(&riddle))
}

/// Keeps a few links, and finds a listed number and an answer for which they divide exactly.
fn shorten_chain(riddle: &mut Riddle, values: &[i64], waits: &[bool], rng: &mut Rng) -> Option<()> {
    let (human, root) = (riddle.human?, riddle.jobs.len() - 1);
    let mut links = (human + 1..root).filter(|&monkey| waits[monkey]).collect_vec();
    let count = rng.range(1..=links.len().clamp(1, 6));
    links.drain(..rng.range(0..=links.len().checked_sub(count)?));
    links.truncate(count);
    for (&below, &monkey) in [human].iter().chain(&links).chain([&root]).tuple_windows() {
        let Job::Operation(left, _, right) = &mut riddle.jobs[monkey] else { return None };
        *(if waits[*left] { left } else { right }) = below;
    }
    let climb = |number: i64| {
        links.iter().try_fold(number, |number, &link| {
            let Job::Operation(left, operator, right) = riddle.jobs[link] else { return None };
            let [left, right] = [left, right].map(|at| if waits[at] { number } else { values[at] });
            apply(operator, left, right)
        })
    };
    let exact = (1..20_000).filter_map(|number| Some((number, climb(number)?)));
    let mut exact = exact.take(rng.range(2..=20));
    let ((listed, _), (_, side)) = (exact.next()?, exact.last()?);
    let Job::Operation(left, _, right) = riddle.jobs[root] else { return None };
    let other = if waits[left] { right } else { left };
    riddle.jobs[other] = Job::Number(side);
    riddle.jobs[human] = Job::Number(listed);
    Some(())
}

/// The monkeys that `root` still waits for, in the order of their lines in the input.
fn write(Riddle { jobs, names, .. }: &Riddle) -> String {
    let (mut pending, mut lines) = (vec![jobs.len() - 1], Vec::new());
    let mut is_written = vec![false; jobs.len()];
    while let Some(monkey) = pending.pop() {
        if std::mem::replace(&mut is_written[monkey], true) {
            continue;
        }
        let job = match jobs[monkey] {
            Job::Number(number) => number.to_string(),
            Job::Operation(left, operator, right) => {
                pending.extend([left, right]);
                format!("{} {} {}", names[left], char::from(operator as u8), names[right])
            }
        };
        lines.push((names[monkey].as_ptr(), format!("{}: {job}\n", names[monkey])));
    }
    lines.into_iter().sorted().map(|(_, line)| line).collect()
}

pub fn notes() -> String {
    format!(
        "Part 1 divides toward zero. Part 2 is the one integer that solves the equation exactly, \
         and `humn` may stand in it several times. A listed number has at most 64 bits. A value \
         has at most {MAX_BITS} bits, and degree {MAX_DEGREE} in `humn`."
    )
}
