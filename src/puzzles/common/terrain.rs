//! Random maps for the generators and for shrinking.

use advent_runner::toolkit::{Direction, Grid, Point, Rng};

/// A walled maze of `columns` by `rows` rooms, with one route between any two of them.
pub fn maze(rng: &mut Rng, columns: usize, rows: usize) -> Grid<u8> {
    let mut maze = Grid::filled(2 * columns + 1, 2 * rows + 1, b'#');
    let mut trail = vec![Point::new(1, 1)];
    maze[trail[0]] = b'.';
    while let Some(&room) = trail.last() {
        let mut steps = Direction::ALL.map(Direction::offset).to_vec();
        steps.retain(|&step| maze.get(room + step * 2) == Some(&b'#'));
        if steps.is_empty() {
            trail.pop();
            continue;
        }
        let step = rng.pick(&steps);
        maze[room + step] = b'.';
        maze[room + step * 2] = b'.';
        trail.push(room + step * 2);
    }
    maze
}

/// A square filled by ragged patches that grow from `seeds` cells. A seed holds a number under
/// `kinds`, and every other cell holds `rise` more than the cell that it grew from.
pub fn patches(rng: &mut Rng, side: usize, seeds: usize, kinds: u32, rise: u32) -> Grid<u32> {
    let mut map = Grid::filled(side, side, None);
    let mut front: Vec<_> =
        (0..seeds).map(|_| (any_point(rng, side), rng.range(0..=kinds - 1))).collect();
    while !front.is_empty() {
        let (at, value) = front.swap_remove(rng.range(0..=front.len() - 1));
        if map.get(at) == Some(&None) {
            map[at] = Some(value);
            front.extend(at.neighbours().map(|next| (next, value + rise)));
        }
    }
    map.map(|value| value.unwrap_or(0))
}

/// A cell of a square.
pub fn any_point(rng: &mut Rng, side: usize) -> Point {
    Point::new(rng.range(0..=side as i32 - 1), rng.range(0..=side as i32 - 1))
}

/// A square of at least `least` cells a side, cut from a larger `map`. Half are nearly all of it.
pub fn any_window(rng: &mut Rng, map: &Grid<char>, least: usize) -> Option<Grid<char>> {
    let whole = Some(map.width().min(map.height())).filter(|&whole| whole > least)?;
    let least = if rng.chance(50) { least } else { least.max(whole.saturating_sub(2)) };
    let side = rng.range(least..=whole - 1);
    let corner = any_point(rng, whole - side + 1);
    Some(Grid::from_fn(side, side, |at| map[corner + at]))
}

/// The map with a wall in place of its outermost cells.
pub fn wall_in(map: &Grid<char>) -> Grid<char> {
    let cell = |at| if map.neighbours(at).count() == 4 { map[at] } else { '#' };
    Grid::from_fn(map.width(), map.height(), cell)
}
