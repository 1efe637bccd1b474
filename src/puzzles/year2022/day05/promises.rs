//! A drawing padded to a rectangle, and moves that leave a crate on every stack.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{parse, rearrange};
use crate::puzzles::common::promises::{each_line, form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (drawing, moves) = input.split_once("\n\n").unwrap_or((input, ""));
    form(promises, drawing, r"(?:(?:    )*\[[A-Z]\](?: \[[A-Z]\]|    )*\n)+ 1 (?:  [2-9] )+")?;
    promises.always(drawing.lines().map(str::len).all_equal(), "the drawing is a rectangle")?;
    each_line(promises, moves, "move % from % to %")?;
    let yard = parse(input)?;
    let do_move = yard.moves.iter().all(|step| step.count > 0 && step.from != step.to);
    promises.always(do_move, "a move takes crates to another stack")?;
    let at_end = rearrange(&yard.stacks, &yard.moves, promises.part())?;
    promises.always(!at_end.iter().any(Vec::is_empty), "a crate ends on top of each stack")?;
    promises.usually(!yard.stacks.iter().any(Vec::is_empty), "no stack starts empty")
}
