//! Machines with up to three buttons more than their equations fix, whose goals come from random presses.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::promises::{MAX_FREE, free_buttons};
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(175).max(3), |_| machine(rng))
}

fn machine(rng: &mut Rng) -> String {
    let count: usize = rng.range(4..=10);
    let (all, wanted) = ((1_u64 << count) - 1, rng.range(count - 2..=count + 3));
    let mut buttons = Vec::new();
    while buttons.len() < wanted
        || buttons.iter().fold(0, |set, button| set | button) != all
        || free_buttons(&buttons) > MAX_FREE
    {
        let button = rng.range(1..=all - 1);
        if !buttons.contains(&button) {
            buttons.push(button);
        }
        if buttons.len() > wanted {
            buttons.remove(0);
        }
    }
    let positions = |set: u64| (0..count).filter(move |at| set >> at & 1 == 1);
    let (mut lights, mut targets) = (0, vec![0; count]);
    let favourite = rng.chance(40).then(|| rng.pick(&buttons));
    for &button in &buttons {
        if lights == 0 || (lights != button && rng.chance(50)) {
            lights ^= button;
        }
        let least = u32::from(button == buttons[0]);
        let presses =
            if favourite == Some(button) { rng.range(100..=200) } else { rng.range(least..=20) };
        positions(button).for_each(|at| targets[at] += presses);
    }
    let pattern: String =
        (0..count).map(|at| if lights >> at & 1 == 1 { '#' } else { '.' }).collect();
    let wiring = buttons.iter().map(|&button| positions(button).join(",")).join(") (");
    format!("[{pattern}] ({wiring}) {{{}}}", targets.iter().join(","))
}
