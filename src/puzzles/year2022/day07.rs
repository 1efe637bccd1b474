//! No space left: the sizes of directories, from a shell's transcript.
//!
//! Entries are known by their parent and name, so a directory can be listed or entered any number of
//! times. Each comes after its parent, so one backward pass adds up all sizes.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 7, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

const ROOT: usize = 0;
const SMALL: u128 = 100_000;
const DISK: u128 = 70_000_000;
/// The update needs the rest.
const MOST_USED: u128 = DISK - 30_000_000;

struct Directory {
    parent: usize,
    /// The size of the files directly in it.
    files: u128,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Directory(usize),
    File(u64),
}

struct Disk<'a> {
    directories: Vec<Directory>,
    entries: FxHashMap<(usize, &'a str), Entry>,
}

impl<'a> Disk<'a> {
    fn directory(&mut self, parent: usize, name: &'a str) -> Result<usize> {
        let entry = self.entries.entry((parent, name)).or_insert_with(|| {
            self.directories.push(Directory { parent, files: 0 });
            Entry::Directory(self.directories.len() - 1)
        });
        match *entry {
            Entry::Directory(index) => Ok(index),
            Entry::File(_) => Err(Error::at(name, "this was listed as a file before")),
        }
    }

    fn file(&mut self, parent: usize, name: &'a str, size: u64) -> Result<()> {
        match self.entries.insert((parent, name), Entry::File(size)) {
            None => self.directories[parent].files += u128::from(size),
            Some(known) if known == Entry::File(size) => {}
            Some(_) => return Err(Error::at(name, "this was listed differently before")),
        }
        Ok(())
    }
}

fn parse(input: &str) -> Result<Vec<Directory>> {
    let root = Directory { parent: ROOT, files: 0 };
    let mut disk = Disk { directories: vec![root], entries: FxHashMap::default() };
    disk.entries.reserve(input.len() / 16);
    let (mut scanner, mut here, mut is_listing) = (Scanner::new(input), ROOT, false);
    while !scanner.is_done() {
        if scanner.eat("$") {
            is_listing = scanner.eat("ls");
            if !is_listing {
                scanner.expect("cd")?;
                here = match name(&mut scanner)? {
                    "/" => ROOT,
                    "." => here,
                    ".." => disk.directories[here].parent,
                    path if path.contains('/') => {
                        return Err(Error::at(path, "expected one name, not a path"));
                    }
                    child => disk.directory(here, child)?,
                };
            }
        } else if !is_listing {
            return Err(scanner.expected("`$ cd` or `$ ls`"));
        } else if scanner.eat("dir") {
            disk.directory(here, name(&mut scanner)?)?;
        } else {
            let size = scanner.integer()?;
            disk.file(here, name(&mut scanner)?, size)?;
        }
        scanner.end_line()?;
    }
    Ok(disk.directories)
}

fn name<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str> {
    let name = scanner.rest_of_line();
    if name.is_empty() { Err(scanner.expected("a name")) } else { Ok(name) }
}

fn sizes(directories: &[Directory]) -> Vec<u128> {
    let mut sizes: Vec<u128> = directories.iter().map(|directory| directory.files).collect();
    for (index, directory) in directories.iter().enumerate().skip(1).rev() {
        sizes[directory.parent] += sizes[index];
    }
    sizes
}

fn part1(directories: &[Directory]) -> u128 {
    sizes(directories).into_iter().filter(|&size| size <= SMALL).sum()
}

fn part2(directories: &[Directory]) -> Option<u128> {
    let sizes = sizes(directories);
    sizes.iter().copied().filter(|size| sizes[ROOT] - size <= MOST_USED).min()
}
