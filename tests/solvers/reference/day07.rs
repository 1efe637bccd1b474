//! Directory sizes: record each file under its full path, then sum the files below each directory.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

pub fn solve(part: u8, input: &str) -> Option<u128> {
    let mut here = Vec::new();
    let mut directories = HashSet::from([Vec::new()]);
    let mut files = HashMap::new();
    for line in input.lines() {
        match line.split(' ').collect_vec()[..] {
            ["$", "ls"] => {}
            ["$", "cd", "/"] => here.clear(),
            ["$", "cd", ".."] => {
                here.pop();
            }
            ["$", "cd", name] => {
                here.push(name);
                directories.insert(here.clone());
            }
            ["dir", name] => {
                directories.insert([&here[..], &[name]].concat());
            }
            [size, name] => {
                files.insert((here.clone(), name), size.parse::<u128>().unwrap());
            }
            _ => panic!("unknown line {line:?}"),
        }
    }
    let sizes = directories.iter().map(|directory| {
        let inside = files.iter().filter(|((parent, _), _)| parent.starts_with(directory));
        inside.map(|(_, size)| size).sum::<u128>()
    });
    if part == 1 {
        Some(sizes.filter(|&size| size <= 100_000).sum())
    } else {
        let used: u128 = files.values().sum();
        sizes.filter(|size| used - size + 30_000_000 <= 70_000_000).min()
    }
}
