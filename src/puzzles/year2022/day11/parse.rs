//! The notes on each monkey.

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result};

use super::{Modulus, Monkey};

const MAX_MONKEYS: usize = 1000;

pub fn parse(input: &str) -> Result<Vec<Monkey>> {
    let (mut scanner, mut monkeys, mut throws) = (Scanner::new(input), Vec::new(), Vec::new());
    while !scanner.is_done() {
        let (heading, number) = (scanner.rest(), monkeys.len());
        if scanner.integer_after::<usize>("Monkey")? != number {
            return Err(Error::at(heading, format!("expected monkey {number} next")));
        } else if number == MAX_MONKEYS {
            return Err(Error::at(heading, format!("over the limit of {MAX_MONKEYS} monkeys")));
        }
        scanner.expect(":")?;
        next_line(&mut scanner, "Starting items:")?;
        let mut items = Vec::new();
        while !scanner.at_line_end() {
            items.push(if items.is_empty() {
                scanner.integer()?
            } else {
                scanner.integer_after(",")?
            });
        }
        next_line(&mut scanner, "Operation: new =")?;
        let [square, factor, addend] = operation(&mut scanner)?;
        next_line(&mut scanner, "Test: divisible by")?;
        let source = scanner.rest();
        let divisor = Some(scanner.integer()?)
            .filter(|&divisor| divisor > 0)
            .map(Modulus::new)
            .ok_or_else(|| Error::at(source, "a divisor cannot be 0"))?;
        let mut target = |opening| {
            next_line(&mut scanner, opening)?;
            let (source, target) = (scanner.rest(), scanner.integer()?);
            throws.push((source, number, target));
            Ok::<usize, Error>(target)
        };
        let (if_true, if_false) =
            (target("If true: throw to monkey")?, target("If false: throw to monkey")?);
        scanner.end_line()?;
        monkeys.push(Monkey {
            items,
            square,
            factor,
            addend,
            divisor,
            targets: [if_false, if_true],
        });
    }
    match throws.into_iter().find(|&(_, from, to)| to == from || to >= monkeys.len()) {
        Some((source, from, to)) if from == to => {
            Err(Error::at(source, "a monkey cannot throw to itself"))
        }
        Some((source, _, to)) => Err(Error::at(source, format!("there is no monkey {to}"))),
        None => Ok(monkeys),
    }
}

fn next_line(scanner: &mut Scanner, opening: &str) -> Result<()> {
    scanner.end_line()?;
    scanner.is_done();
    scanner.expect(opening)
}

/// The operation's factors for `old * old`, for `old` and for 1.
fn operation(scanner: &mut Scanner) -> Result<[u64; 3]> {
    let operand = |scanner: &mut Scanner| {
        if scanner.eat("old") { Ok(None) } else { scanner.integer().map(Some) }
    };
    let (source, left) = (scanner.rest(), operand(scanner)?);
    let is_product =
        scanner.symbol("`+` or `*`", |sign| matches!(sign, b'+' | b'*').then_some(sign == b'*'))?;
    Ok(match (left, operand(scanner)?) {
        (None, None) => {
            if is_product {
                [1, 0, 0]
            } else {
                [0, 2, 0]
            }
        }
        (None, Some(number)) | (Some(number), None) => {
            if is_product {
                [0, number, 0]
            } else {
                [0, 1, number]
            }
        }
        (Some(_), Some(_)) => return Err(Error::at(source, "expected an operation on `old`")),
    })
}
