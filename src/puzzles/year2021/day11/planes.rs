//! A small grid as four planes of bits, so that all octopuses gain energy at once.
//!
//! An energy is kept plus six, so reaching ten is a carry out of the fourth bit. Each wave of flashes
//! adds, to every octopus, how many of them were beside it.

use advent_runner::toolkit::Grid;

/// Part two is left to the plain form after this many steps, since only that notices a cycle.
const PATIENCE: usize = 2000;
const OFFSET: u8 = 6;

struct Octopuses {
    /// The lowest bit first. A row has one spare bit at its end.
    planes: [u128; 4],
    all: u128,
    stride: usize,
}

pub fn part1(grid: &Grid<u8>) -> Option<usize> {
    let mut octopuses = Octopuses::new(grid)?;
    Some((0..100).map(|_| octopuses.step().count_ones() as usize).sum())
}

pub fn part2(grid: &Grid<u8>) -> Option<usize> {
    let mut octopuses = Octopuses::new(grid)?;
    (1..PATIENCE).find(|_| octopuses.step() == octopuses.all)
}

/// The sum of three bits in each place, as its low and its high bit.
#[inline(always)]
fn add(a: u128, b: u128, c: u128) -> (u128, u128) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

impl Octopuses {
    fn new(grid: &Grid<u8>) -> Option<Self> {
        let (mut planes, mut all, stride) = ([0; 4], 0, grid.width() + 1);
        if stride >= 64 || stride * grid.height() > 128 {
            return None;
        }
        for (y, row) in grid.rows().enumerate() {
            for (x, energy) in row.iter().enumerate() {
                let place = 1 << (y * stride + x);
                all |= place;
                for (bit, plane) in planes.iter_mut().enumerate() {
                    *plane |= if (energy + OFFSET) >> bit & 1 == 1 { place } else { 0 };
                }
            }
        }
        Some(Self { planes, all, stride })
    }

    /// Takes one step and gives those who flashed.
    fn step(&mut self) -> u128 {
        let (mut gains, mut flashed, stride) = ([self.all, 0, 0, 0], 0, self.stride % 64);
        loop {
            let mut carry = 0;
            for (plane, gain) in self.planes.iter_mut().zip(gains) {
                (*plane, carry) = add(*plane, gain, carry);
            }
            let wave = carry & self.all & !flashed;
            if wave == 0 {
                break;
            }
            flashed |= wave;
            // One that flashes counts itself too, which does not matter as it is reset.
            let (low, high) = add(wave << 1, wave, wave >> 1);
            let (ones, carried) = add(low << stride, low, low >> stride);
            let (twos, fours) = add(high << stride, high, high >> stride);
            gains = [ones, twos ^ carried, fours ^ (twos & carried), fours & twos & carried];
        }
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = if OFFSET >> bit & 1 == 1 { *plane | flashed } else { *plane & !flashed };
        }
        flashed
    }
}
