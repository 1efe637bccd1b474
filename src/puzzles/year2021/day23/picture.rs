//! A cheapest plan as a strip of panels, one for each move, read in rows.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{DIAGRAM, DOORS, Rows, STOPS, State, plan, unfold};

const PANELS_IN_A_ROW: i32 = 5;
const HALL: i32 = 1;
const WALL: Mark = Mark::new('#', "wall", Colour::Grey);
const AMPHIPODS: [Mark; 4] = [
    Mark::new('A', "amber", Colour::Yellow),
    Mark::new('B', "bronze", Colour::Green),
    Mark::new('C', "copper", Colour::Pink),
    Mark::new('D', "desert", Colour::Blue),
];

/// The states of a plan with every single move between them.
fn moves(plan: &[State]) -> Vec<State> {
    let mut states = vec![plan[0]];
    for pair in plan.windows(2) {
        let mut ways = Vec::new();
        pair[0].each_stop(|next, detour| ways.push((next, detour)));
        ways.retain(|(next, _)| next.settled() == pair[1]);
        let first = ways.into_iter().min_by_key(|&(_, detour)| detour).map(|(next, _)| next);
        states.extend(std::iter::successors(first, State::go_home));
    }
    states
}

/// The diagram with all of a part's rows.
fn diagram(rows: &[[u8; 4]]) -> Grid<u8> {
    let bottom = rows.len() + 2;
    Grid::from_fn(DIAGRAM[0].len(), bottom + 1, |at| {
        let (x, y) = (at.x as usize, at.y as usize);
        match DIAGRAM[if y == bottom { 4 } else { y.min(3) }].as_bytes().get(x) {
            Some(b'?') => b'A' + rows[y - 2][(x - 3) / 2],
            cell => *cell.unwrap_or(&b' '),
        }
    })
}

/// Makes the move from `old` to `new` on the diagram, and returns the cells that it passes.
fn walk(diagram: &mut Grid<u8>, old: &State, new: &State) -> Vec<Point> {
    let deepest_free = |room: usize| {
        let x = DOORS[room] as i32 + 1;
        Point::new(x, (HALL..).take_while(|&y| diagram[(x, y)] == b'.').count() as i32)
    };
    let room = (0..4).find(|&room| old.queue(room) != new.queue(room));
    let stop = (0..4).find_map(|kind| (old.stops_of(kind) ^ new.stops_of(kind)).checked_ilog2());
    let stop = stop.map(|stop| Point::new(STOPS[stop as usize] as i32 + 1, HALL));
    let Some(from) = room.map(|room| deepest_free(room) + (0, 1)).or(stop) else { return vec![] };
    let home = || deepest_free(usize::from(diagram[from] - b'A'));
    let to = stop.filter(|&stop| stop != from).unwrap_or_else(home);
    diagram.swap(from, to);
    let (mut at, mut cells) = (from, vec![from]);
    for corner in [Point::new(from.x, HALL), Point::new(to.x, HALL), to] {
        while at != corner {
            at += (corner - at).signum();
            cells.push(at);
        }
    }
    cells
}

pub fn draw(rows: &Rows, part: Part, picture: &mut Picture) -> Result<()> {
    let (states, mut diagram) = (moves(&plan(rows, part)?.0), diagram(&unfold(rows, part)));
    let (width, height) = (diagram.width() as i32 + 1, diagram.height() as i32 + 1);
    for (state, panel) in states.iter().zip(0_i32..) {
        let corner = Point::new(panel % PANELS_IN_A_ROW * width, panel / PANELS_IN_A_ROW * height);
        let trail = walk(&mut diagram, &states[(panel as usize).saturating_sub(1)], state);
        for (at, &cell) in diagram.iter() {
            match cell {
                b'#' => picture.mark(corner + at, WALL),
                b'A'..=b'D' => picture.mark(corner + at, AMPHIPODS[usize::from(cell - b'A')]),
                _ => {}
            }
        }
        picture.frame();
        picture.path(trail.into_iter().map(|at| corner + at));
    }
    Ok(())
}
