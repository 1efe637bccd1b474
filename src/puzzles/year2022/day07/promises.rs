//! A session that lists every directory, on a disk that is too full for the update.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{DISK, MOST_USED, ROOT, SMALL, parse, sizes};
use crate::puzzles::common::promises::{each_line, has_form};

/// Each directory is listed as soon as it is entered, and holds something.
const DEPTH_FIRST: &str =
    r"\$ cd /\n\$ ls\n(?:[^$].*\n)+(?:(?:\$ cd \.\.\n)*\$ cd [a-z]+\n\$ ls\n(?:[^$].*\n)+)*";

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"\$ ls|\$ cd (?:/|\.\.|[a-z]+)|dir [a-z]+|% [a-z]+(?:\.[a-z]+)?")?;
    promises.always(input.starts_with("$ cd /\n"), "the session starts at `/`")?;
    let (mut here, mut listed, mut entries) = (Vec::new(), Vec::new(), Vec::new());
    for line in input.lines() {
        match line.rsplit_once(' ').unwrap_or_default() {
            ("$", _) => listed.push(here.clone()),
            ("$ cd", "/") => here.clear(),
            ("$ cd", "..") => promises.always(here.pop().is_some(), "nothing is above `/`")?,
            ("$ cd", name) => {
                here.push(name);
                let was_shown = entries.iter().rev().any(|(path, _)| *path == here);
                promises.always(was_shown, "a directory is shown before it is entered")?;
            }
            (size, name) => {
                promises.usually(size != "0", "no file is empty")?;
                promises.usually(!["cd", "ls", "dir"].contains(&name), "no name is a command")?;
                entries.push(([&here[..], &[name]].concat(), listed.len()));
            }
        }
    }
    let sizes = sizes(&parse(input)?);
    promises.always(listed.iter().unique().count() == sizes.len(), "every directory is listed")?;
    promises.always(entries.iter().all_unique(), "a listing shows each name once")?;
    promises.always(sizes[ROOT] <= DISK, "the files fit on the disk")?;
    promises.usually(
        listed.len() == sizes.len() && has_form(input, DEPTH_FIRST),
        "each directory is entered once, listed at once, and not empty",
    )?;
    match promises.part() {
        Part::One => promises.usually(sizes[ROOT] > SMALL, "`/` holds more than 100,000"),
        Part::Two => promises.always(sizes[ROOT] > MOST_USED, "there is no room for the update"),
    }
}
