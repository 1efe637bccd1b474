//! A long chain above `humn`, with trees of constants hanging off it. Every division is exact, both
//! for the listed number and for the answer. The chain is on either side of a subtraction, and of
//! `root`, so that a larger `humn` may give a smaller value.

use advent_runner::toolkit::{Rng, Scale};

use super::{parse::parse, promises::is_least};
use crate::puzzles::common::generate::word;

struct Builder<'a> {
    rng: &'a mut Rng,
    lines: Vec<String>,
    name_length: u32,
    names_used: usize,
}

impl Builder<'_> {
    fn monkey(&mut self, job: String) -> String {
        self.names_used += 1;
        let name = word(
            self.names_used * 104_729 % 26_usize.pow(self.name_length),
            self.name_length,
            b'a',
        );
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
        let job = format!(
            "{} {sign} {}",
            self.constant(left, size - 1 - right_size),
            self.constant(right, right_size)
        );
        self.monkey(job)
    }
}

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
    let mut builder = Builder {
        rng,
        lines: vec![format!("humn: {listed}\n")],
        name_length: if scale.of(1) > 100 { 6 } else { 4 },
        names_used: 0,
    };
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
