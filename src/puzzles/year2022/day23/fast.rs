//! An elf is a bit, so one vector does the looking and moving of hundreds of cells.
//!
//! The ground's cells, row after row, are cut into eight bands, and a byte holds the same cell of each
//! band. A cell's neighbours are then the same bit of other bytes, at fixed offsets. Spare bytes at
//! both ends repeat the next band. When an elf reaches the rim, the ground is laid out anew.
//!
//! An elf who steps north has seen that the cells east and west of his target are empty, so his only
//! rival is one two cells north who steps south. A cell therefore gains an elf if exactly one of two
//! opposite proposals aims at it, and loses its elf unless he has such a rival.

use std::iter::zip;

use advent_runner::Fast;
use advent_runner::toolkit::Point;

use super::{PART1_ROUNDS, Scan, bounds, empty_ground, settle};
use crate::puzzles::common::vector::vectorised;

/// The empty cells that a new layout leaves beside the elves, on average.
const MARGIN: i32 = 12;
const LANES: usize = 64;

pub fn solver() -> Fast<Scan> {
    Fast::parsed()
        .part1(|scan: &Scan| {
            let mut ground = Ground::new(&scan.elves);
            (0..PART1_ROUNDS).for_each(|round| _ = ground.play(round));
            Some(empty_ground(&ground.list()))
        })
        .part2(|scan: &Scan| {
            let mut ground = Ground::new(&scan.elves);
            Some(settle(scan, |round| ground.play(round)))
        })
}

struct Ground {
    elves: Vec<u8>,
    rim: Vec<u8>,
    /// Who wants to go north, south, west and east.
    proposals: [Vec<u8>; 4],
    corner: Point,
    width: usize,
    /// The cells of a band, and the spare bytes at either end. Both are whole vectors.
    band: usize,
    spare: usize,
}

impl Ground {
    fn new(list: &[Point]) -> Self {
        let (corner, width, height) = bounds(list, MARGIN);
        // A crowd spreads mostly to the south and east.
        let corner = corner + (MARGIN / 2, MARGIN / 2);
        let band = (width * height).div_ceil(8).next_multiple_of(LANES);
        let spare = (2 * width).next_multiple_of(LANES);
        let blank = || vec![0; band + 2 * spare];
        let (mut elves, mut rim, proposals) = (blank(), blank(), [(); 4].map(|()| blank()));
        let add = |bytes: &mut [u8], cell: usize| bytes[spare + cell % band] |= 1 << (cell / band);
        for Point { x, y } in list.iter().map(|&elf| elf - corner) {
            add(&mut elves, y as usize * width + x as usize);
        }
        let ends = (0..width).flat_map(|x| [x, (height - 1) * width + x]);
        let sides = (0..height).flat_map(|y| [y * width, (y + 1) * width - 1]);
        ends.chain(sides).for_each(|cell| add(&mut rim, cell));
        Self { elves, rim, proposals, corner, width, band, spare }
    }

    fn list(&self) -> Vec<Point> {
        let (mut list, own) = (Vec::new(), &self.elves[self.spare..][..self.band]);
        for (index, &bytes) in own.as_chunks().0.iter().enumerate() {
            let mut bits = u64::from_le_bytes(bytes);
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                let cell = bit % 8 * self.band + 8 * index + bit / 8;
                list.push(self.corner + ((cell % self.width) as i32, (cell / self.width) as i32));
                bits &= bits - 1;
            }
        }
        list
    }

    fn play(&mut self, round: usize) -> Option<usize> {
        let (has_moved, is_at_rim) = vectorised!(wide _ => {
            match round % 4 {
                0 => self.propose::<0>(),
                1 => self.propose::<1>(),
                2 => self.propose::<2>(),
                _ => self.propose::<3>(),
            }
            self.advance()
        });
        if is_at_rim {
            *self = Self::new(&self.list());
        }
        has_moved.then_some(self.band / 8)
    }

    /// `FIRST` is the way that the elves consider first.
    #[inline(always)]
    fn propose<const FIRST: usize>(&mut self) {
        let Self { width, band, spare, .. } = *self;
        fill_spare(&mut self.elves, band, spare, spare, spare);
        // Slices of one length leave the loop without bounds to check, so it becomes vector code.
        let view = |start: usize| &self.elves[start..][..band];
        let above = [view(spare - width - 1), view(spare - width), view(spare - width + 1)];
        let here = [view(spare - 1), view(spare), view(spare + 1)];
        let below = [view(spare + width - 1), view(spare + width), view(spare + width + 1)];
        let [north, south, west, east] = &mut self.proposals;
        let (north, south) = (&mut north[spare..][..band], &mut south[spare..][..band]);
        let (west, east) = (&mut west[spare..][..band], &mut east[spare..][..band]);
        for x in 0..band {
            let across = |row: [&[u8]; 3]| row[0][x] | row[1][x] | row[2][x];
            let upright = |side: usize| above[side][x] | here[side][x] | below[side][x];
            let taken = [across(above), across(below), upright(0), upright(2)];
            let mut undecided = here[1][x] & (taken[0] | taken[1] | taken[2] | taken[3]);
            let mut wants = [0; 4];
            for way in [FIRST, (FIRST + 1) % 4, (FIRST + 2) % 4, (FIRST + 3) % 4] {
                (wants[way], undecided) = (undecided & !taken[way], undecided & taken[way]);
            }
            [north[x], south[x], west[x], east[x]] = wants;
        }
    }

    /// Carries out the proposals that do not collide. Returns whether there were any, and whether
    /// an elf now stands on the rim.
    #[inline(always)]
    fn advance(&mut self) -> (bool, bool) {
        let Self { width, band, spare, .. } = *self;
        fill_spare(&mut self.proposals[0], band, spare, 0, spare);
        fill_spare(&mut self.proposals[1], band, spare, spare, 0);
        fill_spare(&mut self.proposals[2], band, spare, 0, 2);
        fill_spare(&mut self.proposals[3], band, spare, 2, 0);
        // For each way, those who leave a cell, and those one and two cells off who come toward it.
        let view = |way: usize, start: usize| &self.proposals[way][start..][..band];
        let north = [view(0, spare), view(0, spare + width), view(0, spare + 2 * width)];
        let south = [view(1, spare), view(1, spare - width), view(1, spare - 2 * width)];
        let west = [view(2, spare), view(2, spare + 1), view(2, spare + 2)];
        let east = [view(3, spare), view(3, spare - 1), view(3, spare - 2)];
        let (elves, rim) = (&mut self.elves[spare..][..band], &self.rim[spare..][..band]);
        let (mut moved, mut on_rim) = (0, 0);
        for x in 0..band {
            let arrived = (north[1][x] ^ south[1][x]) | (west[1][x] ^ east[1][x]);
            let leave = |own: [&[u8]; 3], rival: [&[u8]; 3]| own[0][x] & !rival[2][x];
            let left =
                leave(north, south) | leave(south, north) | leave(west, east) | leave(east, west);
            elves[x] ^= left | arrived;
            (moved, on_rim) = (moved | arrived, on_rim | arrived & rim[x]);
        }
        (moved != 0, on_rim != 0)
    }
}

/// Fills so many spare bytes at the `front` and the `back`. Before a band's first cell comes the end
/// of the band before it, which is one bit lower.
#[inline(always)]
fn fill_spare(bytes: &mut [u8], band: usize, spare: usize, front: usize, back: usize) {
    let (before, rest) = bytes.split_at_mut(spare);
    let (own, after) = rest.split_at_mut(band);
    zip(&mut before[spare - front..], &own[band - front..]).for_each(|(to, from)| *to = from << 1);
    zip(after, &own[..back]).for_each(|(to, from)| *to = from >> 1);
}
