//! Keeps a smaller triangle of the splitters, with `S` above its tip.

use advent_runner::toolkit::{Grid, Point, Rng};
use itertools::Itertools;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let splitters = super::parse(input).ok()?.splitters.grid();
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
