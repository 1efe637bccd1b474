//! No space left: the sizes of directories, from a shell's transcript.
//!
//! Entries are known by their parent and name, so a directory can be listed or entered any number of
//! times. Each comes after its parent, so one backward pass adds up all sizes.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 7, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const ROOT: usize = 0;
const SMALL: u128 = 100_000;
const DISK: u128 = 70_000_000;
/// The update needs the rest.
const MOST_USED: u128 = DISK - 30_000_000;

struct Entry {
    parent: usize,
    /// `None` for a directory.
    size: Option<u64>,
}

fn parse(input: &str) -> Result<Vec<Entry>> {
    let mut entries = vec![Entry { parent: ROOT, size: None }];
    let mut known = FxHashMap::with_capacity_and_hasher(input.len() / 16, Default::default());
    let mut entry = |parent, name, size| {
        let index = *known.entry((parent, name)).or_insert(entries.len());
        match entries.get(index) {
            None => entries.push(Entry { parent, size }),
            Some(earlier) if earlier.size == size => {}
            _ if size.is_none() => return Err(Error::at(name, "this was listed as a file before")),
            _ => return Err(Error::at(name, "this was listed differently before")),
        }
        Ok(index)
    };
    let (mut path, mut is_listing) = (Vec::new(), false);
    parse_lines(input, |line| {
        let here = path.last().copied().unwrap_or(ROOT);
        if line.eat("$") {
            is_listing = line.eat("ls");
            if !is_listing {
                line.expect("cd")?;
                match name(line)? {
                    "/" => path.clear(),
                    "." => {}
                    ".." => _ = path.pop(),
                    child if !child.contains('/') => path.push(entry(here, child, None)?),
                    other => return Err(Error::at(other, "expected one name, not a path")),
                }
            }
        } else if is_listing {
            let size = if line.eat("dir") { None } else { Some(line.integer()?) };
            entry(here, name(line)?, size)?;
        } else {
            return Err(line.expected("`$ cd` or `$ ls`"));
        }
        Ok(())
    })?;
    Ok(entries)
}

fn name<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str> {
    let name = scanner.rest_of_line();
    if name.is_empty() { Err(scanner.expected("a name")) } else { Ok(name) }
}

/// The total size of each directory.
fn sizes(entries: &[Entry]) -> Vec<u128> {
    let mut sizes = vec![0; entries.len()];
    for (index, entry) in entries.iter().enumerate().skip(1).rev() {
        sizes[entry.parent] += entry.size.map_or(sizes[index], u128::from);
    }
    entries
        .iter()
        .zip(sizes)
        .filter(|(entry, _)| entry.size.is_none())
        .map(|(_, size)| size)
        .collect()
}

fn part1(entries: &[Entry]) -> u128 {
    sizes(entries).into_iter().filter(|&size| size <= SMALL).sum()
}

fn part2(entries: &[Entry]) -> Option<u128> {
    let sizes = sizes(entries);
    sizes.iter().copied().filter(|size| sizes[ROOT] - size <= MOST_USED).min()
}
