//! The light spreading from the top left, or from the best entry.

use advent_runner::toolkit::Direction;
use advent_runner::{Colour, Mark, Part, Picture, Result};
use pathfinding::prelude::dijkstra_reach;

use super::{Beam, Floor, best_entry, reflect};

const DARK: Mark = Mark::new('/', "unlit mirror or splitter", Colour::Grey);
const LIT: Mark = Mark::new('*', "lit", Colour::Yellow);
const STRUCK: Mark = Mark::new('/', "lit mirror or splitter", Colour::Orange);
const ENTRY: Mark = Mark::new('>', "entry", Colour::Red);

pub fn draw(whole: &Floor, part: Part, picture: &mut Picture) -> Result<()> {
    let floor = &whole.map.grid();
    picture.terrain("floor", floor, |_| Some(0.0));
    for at in floor.find_all(|&cell| cell != b'.') {
        picture.mark(at, DARK.drawn_as(floor[at].into()));
    }
    let entry = if part == Part::One { whole.entries[0] } else { best_entry(whole)?.1 };
    let onward = |&(at, way): &Beam| {
        let ways = match (floor[at], way as usize % 2) {
            (b'|', 0) | (b'-', 1) => vec![way.turn_left(), way.turn_right()],
            (cell, _) => vec![Direction::ALL[reflect(cell, way as usize)]],
        };
        let beams = ways.into_iter().map(move |way| ((at + way, way), 1));
        beams.filter(|&((next, _), _)| floor.contains(next))
    };
    let mut time = 0;
    for beam in dijkstra_reach(&entry, onward) {
        if std::mem::replace(&mut time, beam.total_cost) < time {
            picture.frame();
        }
        let at = beam.node.0;
        picture.mark(at, if floor[at] == b'.' { LIT } else { STRUCK.drawn_as(floor[at].into()) });
    }
    picture.mark(entry.0, ENTRY.drawn_as(entry.1.arrow()));
    Ok(())
}
