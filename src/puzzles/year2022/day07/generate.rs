//! A random tree, walked depth first, that fills 40 to 48 of the disk's 70 million.
//!
//! Names repeat in different directories, and some hold a command or two others joined.
//! Often one directory is exactly at part one's limit, and one frees exactly enough for part two.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::word;

const COMMON_NAMES: [&str; 6] = ["a", "b", "ab", "cdb", "bls", "ba"];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
