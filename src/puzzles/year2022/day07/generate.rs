//! A random tree, walked depth first, that fills about 45 of the disk's 70 million.

use std::fmt::Write;

use advent_runner::toolkit::Rng;

use crate::puzzles::generating::word;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let count = 200 * scale;
    let (mut children, mut weights) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    (1..count).for_each(|child| children[rng.range(0..=child - 1)].push(child));
    (0..count * 3 / 2)
        .for_each(|_| weights[rng.range(0..=count - 1)].push(rng.range(1..=1000_u64)));
    let (used, total) =
        (rng.range(42_000_000..=48_000_000_u64), weights.iter().flatten().sum::<u64>());
    let name = |directory: usize| word(directory * 7919 + 123_456, 5, b'a');

    let (mut text, mut pending) = (String::from("$ cd /\n"), vec![Some(0)]);
    while let Some(step) = pending.pop() {
        let Some(directory) = step else {
            text += "$ cd ..\n";
            continue;
        };
        if directory > 0 {
            let _ = writeln!(text, "$ cd {}", name(directory));
            pending.push(None);
        }
        let mut listing: Vec<String> =
            children[directory].iter().map(|&child| format!("dir {}\n", name(child))).collect();
        for (index, weight) in weights[directory].iter().enumerate() {
            let stem = word(rng.range(0..=400_000), rng.range(2..=6), b'a');
            listing.push(format!(
                "{} {stem}.{}\n",
                (weight * used / total).max(1),
                word(index, 3, b'a')
            ));
        }
        rng.shuffle(&mut listing);
        text = text + "$ ls\n" + &listing.concat();
        pending.extend(children[directory].iter().copied().map(Some));
    }
    text
}
