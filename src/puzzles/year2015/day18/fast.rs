//! The whole grid as one run of bytes, in wide vectors. A mask keeps the border dark.

use advent_runner::{Fast, Params, Part};

use super::{Lights, STEPS, animate};
use crate::puzzles::common::vector::vectorised;

pub fn solver() -> Fast<Lights> {
    let part = |part| {
        move |lights: &Lights, params: &Params| {
            let mut mask = vec![1; lights.cells().len()];
            for row in mask.chunks_mut(lights.width()) {
                (row[0], row[lights.width() - 1]) = (0, 0);
            }
            let step = |now: &Lights, next: &mut Lights| {
                vectorised!(wide _ => step(now.width(), now.cells(), &mask, next.cells_mut()));
            };
            Some(animate(lights, part, params.get(&STEPS), &step, &mut |_| ()))
        }
    };
    Fast::parsed().part1(part(Part::One)).part2(part(Part::Two))
}

#[inline(always)]
fn step(width: usize, cells: &[u8], mask: &[u8], next: &mut [u8]) {
    let length = cells.len() - 2 * width - 2;
    let row = |y: usize| &cells[y * width..][..length + 2];
    let (above, here, below) = (row(0), row(1), row(2));
    let (new, mask) = (&mut next[width + 1..][..length], &mask[1..][..length]);
    for x in 0..length {
        let around = (above[x] + above[x + 1] + above[x + 2])
            + (here[x] + here[x + 2])
            + (below[x] + below[x + 1] + below[x + 2]);
        new[x] = u8::from(around | here[x + 1] == 3) & mask[x];
    }
}
