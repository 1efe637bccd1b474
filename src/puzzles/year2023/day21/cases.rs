//! A square garden with `S` in the centre, clear lanes, a clear diamond and a few walled-in plots.
//! It is never smaller than a real one, since most solvers rely on the number of steps fitting its
//! side. A small scale gives fewer rocks instead.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::general::MAX_SEARCHED;
use super::{Garden, MAX_CELLS, MAX_STEPS, ROCK, STEPS1, STEPS2, parse, search};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::square;
use crate::puzzles::common::shrink::bite;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);
const REAL_HALF: i32 = 65;

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let half = (scale.side(131).min(1999) as i32 / 2).max(REAL_HALF);
    first_solvable(|| garden(rng, scale, half), |text| half > REAL_HALF || has_no_late_plot(text))
}

/// Whether each plot inside the diamond is within a walk from `S` to the diamond, and likewise
/// outside from the corners. Counting by whole triangles relies on that.
fn has_no_late_plot(text: &str) -> bool {
    let Ok(garden) = parse(text) else { return false };
    let (map, half) = (Bordered::new(&garden.map, ROCK), REAL_HALF as u64);
    let corners =
        [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(x, y)| (Point::new(x, y) * REAL_HALF, half - 1));
    corners.into_iter().chain([(garden.start, half)]).all(|(from, reach)| {
        let is_late = |(at, distance)| map.point(at).manhattan(from) <= reach && distance > reach;
        !search(&map, from, 2 * half).any(is_late)
    })
}

fn garden(rng: &mut Rng, scale: Scale, half: i32) -> String {
    let (side, centre) = (2 * half as usize + 1, Point::new(half, half));
    let may_be_rock = |at: Point| {
        let is_off_lanes = at.x % half != 0 && at.y % half != 0;
        is_off_lanes && at.manhattan(centre).abs_diff(half as u64) > 3
    };
    let percent = scale.side(14).min(14) as u32;
    let mut garden = Grid::from_fn(side, side, |at| may_be_rock(at) && rng.chance(percent));
    for _ in 0..scale.of(8) {
        let plot = Point::new(rng.range(1..=2 * half - 1), rng.range(1..=2 * half - 1));
        for wall in plot.neighbours().into_iter().filter(|&wall| may_be_rock(wall)) {
            garden[wall] = true;
        }
    }
    let mut garden = garden.map(|&is_rock| if is_rock { '#' } else { '.' });
    garden[centre] = 'S';
    garden.to_string()
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (side, _) = square(promises, input, ".#S")?;
    let garden = parse(input)?;
    let (Garden { map, start }, half) = (&garden, side as u64 / 2);
    let is_central = side % 2 == 1 && [start.x, start.y] == [half as i32; 2];
    promises.usually(is_central, "`S` is in the centre")?;
    promises
        .usually(map.neighbours(*start).any(|next| map[next] != ROCK), "`S` is not walled in")?;
    if promises.part() == Part::One {
        let bordered = Bordered::new(map, ROCK);
        let mut plots = search(&bordered, *start, promises.param(&STEPS1).saturating_sub(1).into());
        let stays = plots.all(|(plot, _)| map.neighbours(bordered.point(plot)).count() == 4);
        return promises.usually(stays, "the edge of the map stops no walk of part one");
    }
    let is_inner = |rock| map.neighbours(rock).count() == 4;
    let is_clear = garden.has_lanes() && map.find_all(|&cell| cell == ROCK).all(is_inner);
    promises.usually(is_clear, "the border and the row and column of `S` are clear")?;
    let has_diamond = map.find_all(|&cell| cell == ROCK).all(|rock| rock.manhattan(*start) != half);
    promises.usually(has_diamond, "the diamond that joins the middles of the sides is clear")?;
    let ends_on_edge = promises.param(&STEPS2) % side as u64 == half;
    promises
        .usually(ends_on_edge, "the longest straight walk ends on the edge of a copy of the map")
}

/// Keeps a square from the garden with `S` in its centre. Part one needs a wall around it, and part
/// two a clear border.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let Garden { map, start } = parse(input).ok()?;
    let half = bite(rng, (map.width() / 2).checked_sub(1)?) as i32;
    let anywhere = Point::new(rng.range(0..=start.x * 2), rng.range(0..=start.y * 2));
    let (middle, border) = (rng.pick(&[start, anywhere]), rng.pick(&['#', '#', '.']));
    let side = 2 * half as usize + 1;
    let square = Grid::from_fn(side, side, |at| match at + (-half, -half) {
        Point::ORIGIN => 'S',
        offset if offset.x.abs() == half || offset.y.abs() == half => border,
        offset if map.get(middle + offset) == Some(&b'#') => '#',
        _ => '.',
    });
    Some(square.to_string())
}

fn notes() -> String {
    format!(
        "The parameters are `steps1` (64) and `steps2` (26,501,365, and at most {MAX_STEPS}). A \
         walker who is walled in ends nowhere. The grid may have at most {MAX_CELLS} cells. \
         Without a clear row and column through `S`, part 2 proves that distances repeat from copy \
         to copy, or else searches a whole walk of at most {MAX_SEARCHED} steps. Generated gardens \
         are never small, as part 2's step count fits only one of 131 x 131."
    )
}
