//! A triangle of splitters on every second row, with gaps that let beams pass and merge.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::MAX_CELLS;
use crate::puzzles::common::paths::MAX_BITS;
use crate::puzzles::common::promises::rectangle;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let half = scale.side(70).clamp(4, MAX_CELLS.isqrt() / 2 - 1);
    let grid = Grid::from_fn(2 * half + 1, 2 * half + 2, |at| {
        let (offset, level) = ((at.x - half as i32).abs(), at.y / 2 - 1);
        let is_place = at.y % 2 == 0 && offset <= level && (offset + level) % 2 == 0;
        match at.y {
            0 if offset == 0 => 'S',
            _ if is_place && (offset == level || rng.chance(69)) => '^',
            _ => '.',
        }
    });
    grid.render(|&cell| cell)
}

/// Splitters that leave no beam's fate open, on every second row below a central `S`.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = rectangle(promises, input, ".^S")?;
    let at_side = input.lines().any(|row| row.starts_with('^') || row.ends_with('^'));
    promises.always(!at_side && !input.contains("^^"), "a splitter has room on both sides")?;
    let middle = width / 2;
    promises.usually(width % 2 == 1 && input.find('S') == Some(middle), "`S` is in the middle")?;
    let first = input.lines().nth(2).and_then(|row| row.find('^'));
    promises.usually(first == Some(middle), "the first splitter is two rows below `S`")?;
    let is_placed = |(y, row): (usize, &str)| {
        let mut reaches = row.match_indices('^').map(|(x, _)| 2 * x.abs_diff(middle) + 2);
        reaches.all(|reach| reach <= y && (y - reach) % 4 == 0)
    };
    let is_usual = input.lines().enumerate().all(is_placed);
    promises.usually(is_usual, "splitters stand in a triangle, on every second row and column")?;
    promises.usually(height == width + 1, "there is one row more than there are columns")
}

/// Keeps a smaller triangle of the splitters, with `S` above its tip.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let splitters = super::parse(input).ok()?.splitters;
    let tips = splitters.find_all(|&is_splitter| is_splitter).collect_vec();
    let top = *tips.first()?;
    let tip = if rng.chance(40) { top } else { rng.pick(&tips) };
    let most = (splitters.height() as i32 - tip.y) / 2 - i32::from(tip == top);
    if most < 1 {
        return None;
    }
    let levels = rng.pick(&[2, 3, 4, 6, 8, most / 2 + 1, most, most]).min(most);
    let side = 2 * levels as usize + 1;
    let grid = Grid::from_fn(side, side + 1, |at| {
        let offset = at.x - levels;
        let source = Point::new(tip.x + offset, tip.y + at.y - 2);
        match at.y {
            0 if offset == 0 => 'S',
            y if y >= 2 * offset.abs() + 2 && splitters.get(source) == Some(&true) => '^',
            _ => '.',
        }
    });
    Some(grid.render(|&cell| cell))
}

fn notes() -> String {
    format!(
        "A beam that leaves by a side is lost. A beam that starts on a neighbouring splitter runs \
         down from it without splitting. The grid has at most {MAX_CELLS} cells, and the paths to \
         one splitter number at most 2^{MAX_BITS}."
    )
}
