//! Cups, combs and shelves, each set in the way of the sand that gets past those above. As in real
//! inputs, lines repeat and are drawn in all four directions.

use advent_runner::toolkit::{Rng, Scale, integers};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{MAX_DEPTH, SOURCE_X, parse, part1, pour, source};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let depth = scale.side(170).max(24) as i64;
    let make = || {
        let (mut paths, mut stream) = (Vec::new(), SOURCE_X);
        for y in ((depth / 2).min(22)..depth).step_by(11) {
            let other = |_| SOURCE_X + rng.range(-y / 2..=y / 2).max(-400);
            let centres = [stream].into_iter().chain((0..depth / 60).map(other)).collect_vec();
            paths.extend(centres.into_iter().map(|x| shape(rng, x, y)));
            let escape = |cave| Some(*pour(&cave, false, |_| ())?.last()? - source(&cave));
            stream = SOURCE_X
                + parse(&paths.concat()).ok().and_then(escape).map_or(0, |at| i64::from(at.x));
        }
        let most = scale.side(6).clamp(2, 6);
        let mut lines =
            paths.iter().flat_map(|path| vec![&**path; rng.range(1..=most)]).collect_vec();
        rng.shuffle(&mut lines);
        lines.concat()
    };
    first_solvable(make, |input| parse(input).is_ok_and(|cave| part1(&cave).is_ok()))
}

/// A base in row `y` around column `x`, with teeth standing on it.
fn shape(rng: &mut Rng, x: i64, y: i64) -> String {
    let (left, right) = (x - rng.range(2..=8_i64), x + rng.range(2..=8_i64));
    let teeth = match rng.range(0..=2) {
        0 => Vec::new(),
        1 => vec![left, right],
        _ => (left..=right).step_by(2).collect(),
    };
    let teeth = teeth.into_iter().flat_map(|x| [(x, y), (x, y - rng.range(1..=8_i64)), (x, y)]);
    let corners = [(left, y)].into_iter().chain(teeth).chain([(right, y)]).dedup();
    let mut corners = corners.collect_vec();
    if rng.chance(50) {
        corners.reverse();
    }
    corners.iter().map(|(x, y)| format!("{x},{y}")).join(" -> ") + "\n"
}

/// Paths of rock under the source and on both sides of it, past which sand falls in the end.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%,%(?: -> %,%)+")?;
    let repeats = |path: &str| path.split(" -> ").tuple_windows().any(|(from, to)| from == to);
    promises.usually(!input.lines().any(repeats), "each piece of a path has a length")?;
    let numbers = integers::<i64>(&input.replace("->", ""))?;
    let corners = || numbers.iter().copied().tuples::<(i64, i64)>();
    let are_near = corners().all(|(x, y)| (1..1000).contains(&x) && (2..400).contains(&y));
    promises.usually(are_near, "rock is in columns 1 to 999 and rows 2 to 399")?;
    let is_around = corners().any(|(x, _)| x < SOURCE_X) && corners().any(|(x, _)| x > SOURCE_X);
    promises.usually(is_around, "there is rock on both sides of the source")?;
    promises.always(part1(&parse(input)?).is_ok(), "sand falls past all rock in the end")
}

fn notes() -> String {
    format!(
        "Part 1 has no answer if the source is covered first. Rock may lie at most {MAX_DEPTH} \
         rows deep. A number has at most 64 bits."
    )
}
