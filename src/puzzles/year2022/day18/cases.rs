//! A rough ball, hollow in the middle and porous around that. A small input is only the wall round
//! a pocket of several cells, sometimes with a hole in it. It reaches the coordinate 0.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::{Itertools, iproduct};

use super::{Cell, neighbours, parse};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut cubes = match scale.of(1000) {
        volume @ ..64 => pocket(rng, 2 + volume / 3),
        volume => ball(rng, volume as i128),
    };
    rng.shuffle(&mut cubes);
    cubes.iter().map(|[x, y, z]| format!("{x},{y},{z}\n")).collect()
}

fn pocket(rng: &mut Rng, size: usize) -> Vec<Cell> {
    let mut air = vec![[1; 3]];
    while air.len() < size {
        let mut next = air[air.len() - 1];
        next[rng.range(0..=2_usize)] += 1;
        air.push(next);
    }
    let around = air.iter().copied().flat_map(neighbours);
    let mut wall = around.filter(|cell| !air.contains(cell)).unique().collect_vec();
    if rng.chance(30) {
        wall.swap_remove(rng.range(0..=wall.len() - 1));
    }
    wall
}

/// A ball whose radius is the cube root of `volume`.
fn ball(rng: &mut Rng, volume: i128) -> Vec<Cell> {
    let radius = (1..).find(|radius: &i128| radius.pow(3) >= volume).unwrap_or(1);
    let span = || 0..=2 * radius + 1;
    let is_lava = |cell: &Cell| {
        let squares = cell.iter().map(|along| (along - radius).pow(2));
        rng.chance(match squares.sum::<i128>() * 100 / radius.pow(2) {
            ..20 => 0,
            20..40 => 50,
            40..75 => 92,
            75..90 => 60,
            90..105 => 12,
            _ => 0,
        })
    };
    iproduct!(span(), span(), span()).map(Cell::from).filter(is_lava).collect()
}

/// Different cubes, near the origin.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~,~,~")?;
    let cubes = parse(input)?;
    promises.always(cubes.iter().all_unique(), "no cube is listed twice")?;
    let are_near = cubes.as_flattened().iter().all(|along| (0..25).contains(along));
    promises.usually(are_near, "coordinates are from 0 to 24")
}

fn notes() -> String {
    "Coordinates may be any signed 64-bit numbers. A cube that is listed twice counts once.".into()
}
