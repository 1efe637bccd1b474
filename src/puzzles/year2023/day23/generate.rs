//! A lattice of three to six junctions each way, with slopes on every side of each. Its corridors
//! start straight and are pushed sideways into whatever room there is.

use advent_runner::toolkit::{Direction, Grid, Point, Rng, Scale};

use super::parse;
use super::promises::has_plain_corridors;
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(141).max(19) | 1;
    first_solvable(
        || maze(rng, side),
        |text| parse(text).is_ok_and(|maze| has_plain_corridors(&maze)),
    )
}

fn maze(rng: &mut Rng, side: usize) -> String {
    let (count, rooms) = ((side as i32 / 12 + 1).clamp(3, 6), side as i32 / 2);
    let [xs, ys] = [(); 2].map(|()| {
        let pitch = rooms / count;
        let line = |index| 2 * (index * rooms / count + rng.range(pitch / 3..=pitch * 2 / 3)) + 1;
        let mut lines: Vec<i32> = (0..count).map(line).collect();
        lines[count as usize - 1] = lines[count as usize - 1].max(lines[count as usize - 2] + 4);
        lines
    });
    let (last, end) = (count as usize - 1, side as i32 - 1);
    let mut maze = Grid::from_fn(side, side, |Point { x, y }| {
        let is_inside = (xs[0]..=xs[last]).contains(&x) && (ys[0]..=ys[last]).contains(&y);
        let is_way_in = (x == 1 && y <= 1) || (y == 1 && (1..=xs[0]).contains(&x));
        let is_way_out =
            (x == end - 1 && y >= end - 1) || (y == end - 1 && (xs[last]..end).contains(&x));
        let is_link = (x == xs[0] && (1..ys[0]).contains(&y))
            || (x == xs[last] && (ys[last]..end).contains(&y));
        let is_lattice = is_inside && (xs.contains(&x) || ys.contains(&y));
        if is_way_in || is_way_out || is_link || is_lattice { '.' } else { '#' }
    });
    for junction in xs.iter().flat_map(|&x| ys.iter().map(move |&y| Point::new(x, y))) {
        let ways = Direction::ALL.map(|way| maze[junction + way] != '#');
        for way in (0..4).filter(|&way| ways[way] && ways.iter().filter(|&&open| open).count() > 2)
        {
            let cell = junction + Direction::ALL[way];
            if cell.y % end != 0 {
                maze[cell] = ['>', 'v'][way % 2];
            }
        }
    }
    for _ in 0..8 * side * side {
        let door = Point::new(rng.range(1..=end - 1), rng.range(1..=end - 1));
        if (door.x + door.y) % 2 == 1 && maze[door] == '.' {
            let along = Point::new(1 - door.x % 2, door.x % 2);
            let aside = Point::new(along.y, along.x) * rng.pick(&[-1, 1]);
            let far = door + aside * 2;
            if [far - along, far + along].iter().all(|&room| maze.get(room) == Some(&'#')) {
                maze[door] = '#';
                for cell in
                    [far - along - aside, far - along, far, far + along, far + along - aside]
                {
                    maze[cell] = '.';
                }
            }
        }
    }
    maze.to_string()
}
