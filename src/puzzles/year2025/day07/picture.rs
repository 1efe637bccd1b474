//! The beams running down a row a frame. In part two, shades tell how many ways lead to each cell.

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::Manifold;

const BEAM: Mark = Mark::new('|', "beam", Colour::Yellow);
const MISSED: Mark = Mark::new('#', "splitter that no beam meets", Colour::Blue);
const MET: Mark = Mark::new('^', "splitter that a beam meets", Colour::Red);
const START: Mark = Mark::new('S', "start", Colour::Green);

pub fn draw(manifold: &Manifold, part: Part, picture: &mut Picture) -> Result<()> {
    let splitters = &manifold.splitters;
    let start = Point::new(manifold.start as i32, 0);
    splitters.find_all(|&is_splitter| is_splitter).for_each(|at| picture.mark(at, MISSED));
    picture.mark(start, START);

    // These are the ways in which a beam runs down from each cell.
    let mut ways = Grid::filled(splitters.width(), splitters.height(), 0.0_f64);
    ways[start] = 1.0;
    for y in 1..splitters.height() as i32 {
        for at in (0..splitters.width() as i32).map(|x| Point::new(x, y)) {
            let arriving = ways[at + Direction::Up];
            if arriving == 0.0 {
                continue;
            }
            let offsets: &[i32] = if splitters[at] { &[-1, 1] } else { &[0] };
            for to in offsets.iter().map(|dx| Point::new(at.x + dx, y)) {
                let Some(count) = ways.get_mut(to) else { continue };
                *count = (*count + arriving).min(f64::MAX);
                if part == Part::One && !splitters[to] {
                    picture.mark(to, BEAM);
                }
            }
            if splitters[at] {
                picture.mark(at, MET);
            }
        }
        picture.frame();
    }
    if part == Part::Two {
        let digits = |&count: &f64| (count > 0.0).then(|| count.log10().floor() + 1.0);
        picture.terrain("digits in the number of ways", &ways, digits);
    }
    Ok(())
}
