//! Falling sand: drop every grain from the source.

use itertools::{Itertools, iproduct};

use super::numbers;

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let mut rocks = Vec::new();
    for line in input.lines() {
        let corners = line.split(" -> ").map(numbers::<i64>).collect_vec();
        rocks.push((corners[0][0], corners[0][1]));
        for (a, b) in corners.iter().tuple_windows() {
            let between = |axis: usize| a[axis].min(b[axis])..=a[axis].max(b[axis]);
            rocks.extend(iproduct!(between(0), between(1)));
        }
    }
    let lowest = rocks.iter().map(|&(_, y)| y as usize).max().unwrap();
    let floor = lowest + 2;

    // Sand strays at most one column a row, so only `floor` columns on each side matter.
    let source = floor;
    let mut filled = vec![vec![false; 2 * floor + 1]; floor + 1];
    filled[floor].fill(true);
    for (x, y) in rocks.into_iter().filter(|(x, _)| (x - 500).abs() <= floor as i64) {
        filled[y as usize][(x - 500 + source as i64) as usize] = true;
    }

    let mut grains = 0;
    while !filled[0][source] {
        let (mut x, mut y) = (source, 0);
        while let Some(&next) = [x, x - 1, x + 1].iter().find(|&&next| !filled[y + 1][next]) {
            (x, y) = (next, y + 1);
        }
        if part == 1 && y > lowest {
            return Some(grains);
        }
        filled[y][x] = true;
        grains += 1;
    }
    (part == 2).then_some(grains)
}
