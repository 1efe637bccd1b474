//! The diagram with its indentation, and amphipods that can get home.

use advent_runner::{Part, Promises, Result};

use super::{DIAGRAM, Rows, least_energy, parse};
use crate::puzzles::common::promises::needed_by;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let is_diagram = input.replace(['A', 'B', 'C', 'D'], "?") == DIAGRAM.join("\n") + "\n";
    promises.always(is_diagram, "the diagram has the form of the example")?;
    let rows = parse(input)?;
    promises.usually(!has_sorted_room(&rows), "no room is sorted at the start")?;
    for part in [Part::One, Part::Two] {
        needed_by(
            promises,
            part,
            least_energy(&rows, part).is_ok(),
            "the amphipods can all get home",
        )?;
    }
    Ok(())
}

pub fn has_sorted_room(rows: &Rows) -> bool {
    (0..4).any(|room| rows.iter().all(|row| usize::from(row[room]) == room))
}
