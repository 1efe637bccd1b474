//! Part two with all twelve coordinates in the 16-bit lanes of one vector, four lanes an axis.
//!
//! Turning each four lanes by one, two and three brings every moon beside each other one. A speed
//! changes by at most 3 a step, so while the positions stay small no lane can wrap unseen.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i64x4, u64x4};
use num_integer::Integer;

use super::{Axis, MAX_STEPS};
use crate::puzzles::common::vector::vectorised;

/// Positions from the negative of this up to it are small.
const REACH: i16 = 1 << 13;
/// The steps between two looks for an axis at rest.
const BATCH: usize = 32;

pub fn solver() -> Fast<[Axis; 3]> {
    Fast::parsed().part2(|axes: &[Axis; 3]| {
        let periods = vectorised!(simd => periods(simd, axes))?;
        Some(periods.iter().fold(1, |all: u128, &period| all.lcm(&period.into())))
    })
}

/// The pull on each moon of the one that a turn by `bits` brings to its lane.
#[inline(always)]
fn pull<S: Simd>(positions: i16x16<S>, bits: u32) -> i16x16<S> {
    let (axes, zero): (u64x4<S>, _) = (positions.bitcast(), i16x16::splat(positions.simd, 0));
    let others: i16x16<S> = (axes << bits | axes >> (64 - bits)).bitcast();
    let ones = zero - 1;
    positions.simd_gt(others).select(ones, zero) - others.simd_gt(positions).select(ones, zero)
}

#[inline(always)]
fn periods<S: Simd>(simd: S, axes: &[Axis; 3]) -> Option<[u64; 3]> {
    let mut start = [0; 16];
    for (lane, &position) in start.iter_mut().zip(axes.as_flattened()) {
        *lane = i16::try_from(position).ok().filter(|it| (-REACH..REACH).contains(it))?;
    }
    let zero = i16x16::splat(simd, 0);
    let (mut positions, mut speeds) = (i16x16::load_array(simd, start), zero);
    // An axis whose period is known has lanes of ones in `done`, as has the spare one.
    let (mut periods, mut done) = ([0; 3], i16x16::from_fn(simd, |lane| i16::from(lane >= 12)));
    let mut history = [zero; BATCH + 1];
    for before in (0..MAX_STEPS - BATCH as u64).step_by(BATCH) {
        let (mut spread, mut rests) = (zero, i64x4::splat(simd, 0).simd_eq(1));
        history[0] = positions;
        for slot in &mut history[1..] {
            let next = (positions + speeds + pull(positions, 16))
                + (pull(positions, 32) + pull(positions, 48));
            (positions, speeds, *slot) = (next, next - positions, next);
            spread |= positions + REACH;
            rests |= (speeds | done).bitcast::<i64x4<S>>().simd_eq(0);
        }
        if ((spread & (-2 * REACH)).simd_eq(0) | done.simd_gt(0)).any_false() {
            return None;
        } else if !rests.any_true() {
            continue;
        }
        for (axis, period) in periods.iter_mut().enumerate().filter(|(_, period)| **period == 0) {
            let lanes = 4 * axis..4 * axis + 4;
            let at = |step: usize| &history[step].as_slice()[lanes.clone()];
            if let Some(step) = (1..=BATCH).find(|&step| at(step) == at(step - 1)) {
                let laps = if at(step) == &start[lanes.clone()] { 1 } else { 2 };
                *period = laps * (before + step as u64);
            }
        }
        if !periods.contains(&0) {
            return Some(periods);
        }
        done = i16x16::from_fn(simd, |lane| i16::from(periods.get(lane / 4) != Some(&0)));
    }
    None
}

#[test]
fn moons_that_stray_too_far_are_declined() {
    let fast = |far: i64| {
        let axes = [[0; 4], [-1, 2, 4, 3], [-far, -far, far, far]];
        let plain = axes.map(|axis| super::period(axis, 100_000).ok());
        let fast = vectorised!(simd => periods(simd, &axes));
        fast.map(|periods| assert_eq!(periods.map(Some), plain))
    };
    // Two pairs that meet at rest, and so swing out as far as they began.
    assert!(fast(72 * 72).is_some());
    assert!(fast(8191).is_none() && fast(1 << 16).is_none());
}
