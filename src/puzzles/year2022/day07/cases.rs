//! A random tree, walked depth first, that fills 40 to 48 of the disk's 70 million.
//!
//! Names repeat in different directories, and some hold a command or two others joined.
//! Often one directory is exactly at part one's limit, and one frees exactly enough for part two.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::{DISK, MOST_USED, ROOT, SMALL, parse, sizes};
use crate::puzzles::common::generate::word;
use crate::puzzles::common::promises::{each_line, has_form};
use crate::puzzles::common::shrink::thin;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);
const COMMON_NAMES: [&str; 6] = ["a", "b", "ab", "cdb", "bls", "ba"];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(200).max(5);
    let parents = (0..count).map(|child| rng.range(0..=child.saturating_sub(1))).collect_vec();
    let mut children = vec![Vec::new(); count];
    (1..count).for_each(|child| children[parents[child]].push(child));
    let files = file_sizes(rng, &parents);
    let common = &COMMON_NAMES[..(count / 2).min(COMMON_NAMES.len())];

    let (mut lines, mut pending) = (Vec::new(), vec![Some((0, "/".to_owned()))]);
    while let Some(step) = pending.pop() {
        let Some((directory, name)) = step else {
            lines.push("$ cd ..\n".to_owned());
            continue;
        };
        lines.push(format!("$ cd {name}\n$ ls\n"));
        let name = |rng: &mut Rng| match rng.chance(70) {
            true => rng.pick(common).to_owned(),
            false => word(rng.range(0..=60_usize) * 7_654_321, rng.range(3..=6), b'a'),
        };
        let (first, inner) = (lines.len(), &children[directory]);
        let names = std::iter::repeat_with(|| name(rng)).unique();
        let names = names.take(inner.len() + files[directory].len()).collect_vec();
        pending.push(None);
        for (&child, name) in inner.iter().zip(&names) {
            lines.push(format!("dir {name}\n"));
            pending.push(Some((child, name.clone())));
        }
        for (size, name) in files[directory].iter().zip(&names[inner.len()..]) {
            lines.push(format!("{size} {name}{}\n", rng.pick(&["", "", ".dat", ".log"])));
        }
        rng.shuffle(&mut lines[first..]);
    }
    // The transcript ends deep in the tree.
    while lines.pop_if(|line| line == "$ cd ..\n").is_some() {}
    lines.concat()
}

/// The sizes of the files in each directory. A directory comes after its parent.
fn file_sizes(rng: &mut Rng, parents: &[usize]) -> Vec<Vec<i64>> {
    let (count, mut left) = (parents.len(), 39_000_000);
    let large = 66_000_000 / count.max(12) as i64;
    let mut files = vec![Vec::new(); count];
    let mut is_leaf = vec![true; count];
    parents.iter().for_each(|&parent| is_leaf[parent] = false);
    for (sizes, is_leaf) in files.iter_mut().zip(is_leaf) {
        let most = if rng.chance(40) { large.min(40_000) } else { large };
        for _ in 0..rng.range(u8::from(is_leaf)..=3) {
            let size = rng.range(1..=most.min(left / 2).max(1));
            left -= size;
            sizes.push(size);
        }
    }
    if rng.chance(50) {
        files[count - 1] = vec![50_000; 2];
    }
    let mut totals = files.iter().map(|sizes| sizes.iter().sum::<i64>()).collect_vec();
    (1..count).rev().for_each(|child| totals[parents[child]] += totals[child]);
    let exact = rng.pick(&totals[1..]);
    let is_exact = (1..=8_000_000).contains(&exact) && rng.chance(50);
    let excess = if is_exact { exact } else { rng.range(1..=8_000_000) };
    files[0].push(40_000_000 + excess - totals[0]);
    files
}

/// Each directory is listed as soon as it is entered, and holds something.
const DEPTH_FIRST: &str =
    r"\$ cd /\n\$ ls\n(?:[^$].*\n)+(?:(?:\$ cd \.\.\n)*\$ cd [a-z]+\n\$ ls\n(?:[^$].*\n)+)*";

/// A session that lists every directory, on a disk that is too full for the update.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"\$ ls|\$ cd (?:/|\.\.|[a-z]+)|dir [a-z]+|% [a-z]+(?:\.[a-z]+)?")?;
    promises.always(input.starts_with("$ cd /\n"), "the session starts at `/`")?;
    let (mut listed, mut shown) = (Vec::new(), Vec::new());
    for (lead, name, path) in read(input) {
        match (lead, name) {
            ("$", _) => listed.push(path),
            ("$ cd", "/") => {}
            ("$ cd", "..") => promises.always(path.len() > 1, "nothing is above `/`")?,
            ("$ cd", _) => {
                let was_shown = shown.iter().rev().any(|(other, _)| *other == path);
                promises.always(was_shown, "a directory is shown before it is entered")?;
            }
            (size, _) => {
                promises.usually(size != "0", "no file is empty")?;
                promises.usually(!["cd", "ls", "dir"].contains(&name), "no name is a command")?;
                shown.push((path, listed.len()));
            }
        }
    }
    let sizes = sizes(&parse(input)?);
    promises.always(listed.iter().unique().count() == sizes.len(), "every directory is listed")?;
    promises.always(shown.iter().all_unique(), "a listing shows each name once")?;
    promises.always(sizes[ROOT] <= DISK, "the files fit on the disk")?;
    let is_direct = listed.len() == sizes.len() && has_form(input, DEPTH_FIRST);
    promises.usually(is_direct, "each directory is entered once, listed at once, and not empty")?;
    match promises.part() {
        Part::One => promises.usually(sizes[ROOT] > SMALL, "`/` holds more than 100,000"),
        Part::Two => promises.always(sizes[ROOT] > MOST_USED, "there is no room for the update"),
    }
}

/// Each line as its lead, its last word, and that word after the directories that lead to it.
fn read(input: &str) -> impl Iterator<Item = (&str, &str, Vec<&str>)> {
    let mut here = Vec::new();
    input.lines().filter_map(|line| line.rsplit_once(' ')).map(move |(lead, name)| {
        let path = [&here[..], &[name]].concat();
        match (lead, name) {
            ("$ cd", "/") => here.clear(),
            ("$ cd", "..") => _ = here.pop(),
            ("$ cd", _) => here.push(name),
            _ => {}
        }
        (lead, name, path)
    })
}

/// A path and a size.
type File<'a> = (Vec<&'a str>, u64);

/// Drops files or lifts them out of a directory, and writes the session that would show the rest.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let files = read(input).filter_map(|(size, _, path)| Some((path, size.parse().ok()?)));
    let mut files = Some(files.collect_vec()).filter(|files| !files.is_empty())?;
    let total = |files: &[File]| files.iter().map(|(_, size)| size).sum::<u64>();
    let (used, (path, _)) = (total(&files), rng.pick(&files));
    let outer = &path[..rng.range(0..=path.len() - 1)];
    if outer.is_empty() || rng.chance(50) {
        thin(rng, &mut files);
    } else {
        for (path, _) in files.iter_mut().filter(|(path, _)| path.starts_with(outer)) {
            path.remove(outer.len() - 1);
        }
    }
    // A file in `/` takes up what was lost, so that part two still has to free as much.
    let lost = used - total(&files);
    match files.iter_mut().find(|(path, _)| path.len() == 1) {
        Some((_, size)) => *size += lost,
        None if lost > 0 => files.push((vec!["y"], lost)),
        None => {}
    }
    let session = format!("$ cd /\n{}", write(&files, 0));
    Some(session.trim_end_matches("$ cd ..\n").to_owned())
}

/// The session in the directory that holds all of `files`, which is `depth` below `/`.
fn write(files: &[File], depth: usize) -> String {
    let (mut listing, mut visits) = ("$ ls\n".to_owned(), String::new());
    let (own, deeper): (Vec<&File>, _) = files.iter().partition(|file| file.0.len() == depth + 1);
    for name in deeper.iter().map(|(path, _)| path[depth]).unique() {
        let inside = deeper.iter().copied().filter(|(path, _)| path[depth] == name);
        listing += &format!("dir {name}\n");
        visits +=
            &format!("$ cd {name}\n{}$ cd ..\n", write(&inside.cloned().collect_vec(), depth + 1));
    }
    listing.extend(own.iter().map(|(path, size)| format!("{size} {}\n", path[depth])));
    listing + &visits
}

fn notes() -> String {
    "A directory may be entered or listed many times, and `cd ..` in `/` stays there. If there is \
     room already, part 2 gives the smallest directory. A number has at most 64 bits."
        .into()
}
