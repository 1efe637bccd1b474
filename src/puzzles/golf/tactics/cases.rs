//! Mixed terrain, and a speed that is just enough for the cheapest route, or just short of it. Only on
//! a map of less than real size may the goal be out of reach, or be the start.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::parse::parse;
use crate::puzzles::common::notation::write_grid;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);
const COSTS: [&str; 12] = ["1", "1", "1", "1", "2", "2", "2", "3", "3", "4", "6", "12"];
/// The last of these only looks like a blocked cell.
const OBSTACLES: [&str; 6] = ["X", "X", "x", "0", "null", "9001"];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (rows, columns) = (scale.side(24).max(3), scale.side(40).max(4));
    loop {
        let cell =
            |_| if rng.chance(12) { rng.pick(&OBSTACLES) } else { rng.pick(&COSTS) }.to_owned();
        let cells = Grid::from_fn(columns, rows, cell);
        let grid = write_grid(&cells, rng, scale);
        let [from, to] = [(); 2].map(|()| (rng.range(0..=rows - 1), rng.range(0..=columns - 1)));
        let trip = format!("From {from:?} to {to:?}\n");
        let route = parse(&format!("{grid}{trip}")).ok().and_then(|map| map.cheapest_route());
        let speed = match route {
            Some((cells, cost)) if scale < Scale::REAL || cells.len() > columns / 2 => {
                cost.saturating_sub(rng.range(0..=1))
            }
            None if scale < Scale::REAL => rng.range(1..=20),
            _ => continue,
        };
        return format!("{grid}Speed: {speed}\n{trip}");
    }
}

const CASE: &str = concat!(
    r"(?:Case \w+\n\n?)?",
    r"(?:(?: *[\[<]?(?:%|(?i:x|null))[\]>]?(?:(?: +|\t|, ?)[\[<]?(?:%|(?i:x|null))[\]>]?)*\n)+",
    r"|\[(?:(?:,\s*)?\[ *(?:%|(?i:x|null))(?:, *(?:%|(?i:x|null)))*\])+\]\n)",
    r"(?:Speed: %\n)?(?:From \(%, %\) to \(%, %\)\n)?(?:\n?Output: (?:True|False)\n)?",
);

/// A grid in one of the challenge's notations, and the lines round it spelt as there.
fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, CASE)?;
    promises.usually(input.contains("Speed:"), "a line gives the speed")
}

fn notes() -> String {
    "The input is a grid of costs to enter each cell, of up to 64 bits, in which `X`, `0` or `null` is \
     blocked. It has a line such as `Speed: 5`, and either `From (row, column) to (row, column)` or the \
     marks `[1]` and `<1>`. Part 1 says whether the goal is within the speed, which has up to 128 bits \
     and which `--param speed=N` replaces. Part 2 is the cheapest cost, or `unreachable`. A unit may \
     start on a blocked cell."
        .into()
}
