//! Cuts out a square of the room and gives it a wall, skips the first moves by making them, or drops
//! moves that change nothing.

use advent_runner::Part;
use advent_runner::toolkit::{Grid, Rng};

use super::{Plan, parse, run, warehouse};
use crate::puzzles::common::terrain::{any_window, wall_in};

/// The room is kept as it is after each of at most this many moves.
const MAX_MOVES: usize = 1000;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let (room, moves) = input.split_once("\n\n")?;
    if rng.chance(60) {
        let room = wall_in(&any_window(rng, &Grid::chars(room).ok()?, 4)?);
        return Some(format!("{room}\n{moves}"));
    }
    let mut plan = parse(input).ok().filter(|plan| plan.moves.len() > 1)?;
    if plan.moves.len() <= MAX_MOVES && rng.chance(50) {
        return Some(format!("{room}\n\n{}\n", without_detours(&plan, moves, rng)?));
    }
    let skipped = rng.range(1..=plan.moves.len() - 1);
    run(&mut plan.map, &plan.moves[..skipped], &mut |_, _, _| {}).ok()?;
    let (rest, _) = moves.match_indices(['<', '>', '^', 'v']).nth(skipped)?;
    Some(format!("{}\n{}", plan.map.grid().render(|&cell| cell.into()), &moves[rest..]))
}

/// The moves without some or all of the runs after which the room, narrow or wide, is as before.
fn without_detours(plan: &Plan, arrows: &str, rng: &mut Rng) -> Option<String> {
    let (mut map, percent) = (warehouse(plan, rng.pick(&Part::BOTH)), rng.pick(&[50, 80, 100]));
    let (mut rooms, mut kept) = (vec![map.cells.clone()], String::new());
    for (&way, arrow) in plan.moves.iter().zip(arrows.matches(['<', '>', '^', 'v'])) {
        run(&mut map, &[way], &mut |_, _, _| {}).ok()?;
        kept += arrow;
        match rooms.iter().position(|room| *room == map.cells).filter(|_| rng.chance(percent)) {
            Some(earlier) => {
                rooms.truncate(earlier + 1);
                kept.truncate(earlier);
            }
            None => rooms.push(map.cells.clone()),
        }
    }
    Some(kept)
}
