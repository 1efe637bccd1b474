//! Lava droplet: count faces, flooding the box around the cubes for part 2.

use std::collections::HashSet;

use itertools::Itertools;

use super::numbers;

type Cube = [i64; 3];

pub fn solve(part: u8, input: &str) -> Option<usize> {
    let cubes: Vec<Cube> = input.lines().map(|line| numbers(line).try_into().unwrap()).collect();
    if part == 1 {
        let lava: HashSet<Cube> = cubes.into_iter().collect();
        return Some(lava.iter().flat_map(neighbours).filter(|next| !lava.contains(next)).count());
    }

    // Keep only the planes in or beside a cube, so that distant cubes still fit a small box.
    let planes = [0, 1, 2].map(|axis| {
        let near = cubes.iter().flat_map(|cube| cube[axis] - 1..=cube[axis] + 1);
        near.sorted().dedup().collect_vec()
    });
    let rank = |cube: &Cube, axis: usize| planes[axis].binary_search(&cube[axis]).unwrap() as i64;
    let lava: HashSet<Cube> = cubes.iter().map(|c| [0, 1, 2].map(|axis| rank(c, axis))).collect();
    let in_box =
        |cube: Cube| (0..3).all(|axis| (0..planes[axis].len() as i64).contains(&cube[axis]));

    let mut outside = HashSet::from([[0; 3]]);
    let mut pending = vec![[0; 3]];
    while let Some(air) = pending.pop() {
        for next in neighbours(&air) {
            if in_box(next) && !lava.contains(&next) && outside.insert(next) {
                pending.push(next);
            }
        }
    }
    Some(lava.iter().flat_map(neighbours).filter(|next| outside.contains(next)).count())
}

fn neighbours(&[x, y, z]: &Cube) -> [Cube; 6] {
    [[x - 1, y, z], [x + 1, y, z], [x, y - 1, z], [x, y + 1, z], [x, y, z - 1], [x, y, z + 1]]
}
