//! A square garden around `S`. Part one's walk stays on it, and part two's has clear lanes.

use advent_runner::{Part, Promises, Result};

use super::{Garden, ROCK, STEPS1, STEPS2, parse, search, tiles};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (side, _) = square(promises, input, ".#S")?;
    let garden = parse(input)?;
    let (Garden { map, start }, half) = (&garden, side as u64 / 2);
    let is_central = side % 2 == 1 && [start.x, start.y] == [half as i32; 2];
    promises.usually(is_central, "`S` is in the centre")?;
    promises
        .usually(map.neighbours(*start).any(|next| map[next] != ROCK), "`S` is not walled in")?;
    if promises.part() == Part::One {
        let bordered = Bordered::new(map, ROCK);
        let (plots, _) =
            search(&bordered, *start, promises.param(&STEPS1).saturating_sub(1).into());
        let stays = plots.iter().all(|&plot| map.neighbours(bordered.point(plot)).count() == 4);
        return promises.usually(stays, "the edge of the map stops no walk of part one");
    }
    promises
        .usually(tiles::has_lanes(&garden), "the border and the row and column of `S` are clear")?;
    promises.usually(
        map.find_all(|&cell| cell == ROCK).all(|rock| rock.manhattan(*start) != half),
        "the diamond that joins the middles of the sides is clear",
    )?;
    let ends_on_edge = promises.param(&STEPS2) % side as u64 == half;
    promises
        .usually(ends_on_edge, "the longest straight walk ends on the edge of a copy of the map")
}
