//! The notations in which the golf challenges write a grid: rows, or nested lists.

use advent_runner::toolkit::{Grid, Rng, Scale, Scanner};
use advent_runner::{Error, Result};
use itertools::Itertools;

/// The words of a row, which spaces, tabs or commas separate.
pub fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '\t', ',']).filter(|word| !word.is_empty())
}

/// Reads a grid in either notation. `cell` gets each word with its row and column.
pub fn parse_grid<'a, T>(
    text: &'a str,
    mut cell: impl FnMut(&'a str, (usize, usize)) -> Result<T>,
) -> Result<Grid<T>> {
    let is_nested = text
        .trim_start()
        .strip_prefix('[')
        .is_some_and(|inner| inner.trim_start().starts_with('['));
    let rows = if is_nested {
        nested_rows(text)?
    } else {
        text.lines().map(str::trim).filter(|row| !row.is_empty()).collect()
    };
    let read_row = |(y, row): (usize, &'a str)| {
        let mut cells = Vec::new();
        // A comma may end a row, but a gap between two would shift every later cell.
        for field in row.trim_end().trim_end_matches(',').split(',') {
            let before = cells.len();
            for word in field.split_ascii_whitespace() {
                cells.push(cell(word, (y, cells.len()))?);
            }
            if cells.len() == before {
                return Err(Error::at(field, "expected a cell"));
            }
        }
        Ok((row, cells))
    };
    itertools::process_results(rows.into_iter().enumerate().map(read_row), |rows| {
        Grid::from_rows(rows)
    })?
}

/// What stands between the brackets of each inner list.
fn nested_rows(text: &str) -> Result<Vec<&str>> {
    let (mut scanner, mut rows) = (Scanner::new(text.trim_start()), Vec::new());
    scanner.expect("[")?;
    while scanner.is_done() || !scanner.eat("]") {
        scanner.expect("[")?;
        rows.push(scanner.run("a cell", |byte| byte != b'[' && byte != b']')?);
        scanner.expect("]")?;
        let _ = scanner.is_done() || scanner.eat(",");
    }
    if scanner.is_done() { Ok(rows) } else { Err(scanner.expected("nothing after the last `]`")) }
}

/// Writes a generated grid: in rows with spaces, or at less than real size in any notation.
pub fn write_grid(grid: &Grid<String>, rng: &mut Rng, scale: Scale) -> String {
    let rows = |separator| grid.rows().map(move |row| row.join(separator));
    match if scale < Scale::REAL { rng.range(0..=3) } else { 0 } {
        0 => rows(" ").join("\n") + "\n",
        1 => rows("\t").join("\n") + "\n",
        2 => rows(",").join("\n") + "\n",
        _ => format!("[[{}]]\n", rows(", ").join("],\n [")),
    }
}
