//! Point of incidence: the line in which a pattern is mirrored, exactly or but for one smudge.
//!
//! Each line compares the rows on its two sides, working outward, until too many cells differ.
//! Columns are the rows of the transposed pattern.

mod cases;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;

const MAX_COMPARISONS: usize = 200_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 13, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Pattern<'a> {
    source: &'a str,
    grid: Grid<u8>,
}

fn parse(input: &str) -> Result<Vec<Pattern<'_>>> {
    let (mut patterns, mut rest) = (Vec::new(), input.trim_ascii());
    while !rest.is_empty() {
        let rows = rest.split_inclusive('\n').take_while(|line| !line.trim_ascii().is_empty());
        let (source, after) = rest.split_at(rows.map(str::len).sum());
        let cell = |byte| matches!(byte, b'#' | b'.').then_some(byte);
        patterns.push(Pattern { source, grid: Grid::parse(source, "`#` or `.`", cell)? });
        rest = after.trim_ascii_start();
    }
    Ok(patterns)
}

fn part1(patterns: &[Pattern]) -> Result<usize> {
    summary(patterns, 0)
}

fn part2(patterns: &[Pattern]) -> Result<usize> {
    summary(patterns, 1)
}

/// The score of each line across which just `smudges` pairs of cells differ.
fn mirrors(grid: &Grid<u8>, smudges: usize, budget: &mut Budget) -> Result<Vec<usize>> {
    let (cells, width, height) = (grid.cells(), grid.width(), grid.height());
    let mut scores = Vec::new();
    for (rows, down, length, across, weight) in
        [(height, width, width, 1, 100), (width, 1, height, width, 1)]
    {
        for line in 1..rows {
            let (mut differences, mut depth) = (0, 0);
            while differences <= smudges && depth < line && line + depth < rows {
                let (near, far) = ((line - 1 - depth) * down, (line + depth) * down);
                for cell in 0..length {
                    let offset = cell * across;
                    differences += usize::from(cells[near + offset] != cells[far + offset]);
                }
                depth += 1;
            }
            budget.spend(depth * length)?;
            if differences == smudges {
                scores.push(line * weight);
            }
        }
    }
    Ok(scores)
}

fn summary(patterns: &[Pattern], smudges: usize) -> Result<usize> {
    let mut budget = Budget::new(MAX_COMPARISONS, "pairs of cells compared");
    let kind = if smudges == 0 { "" } else { " with one smudge" };
    let score = |pattern: &Pattern| match mirrors(&pattern.grid, smudges, &mut budget)?[..] {
        [score] => Ok(score),
        [] => Err(Error::at(pattern.source, format!("this pattern has no mirror line{kind}"))),
        _ => Err(Error::at(pattern.source, format!("this pattern has several mirror lines{kind}"))),
    };
    patterns.iter().map(score).sum()
}
