//! Monkey map: a walk on a board that wraps round, first flat and then folded into a cube.
//!
//! The two parts differ only in where a step off the edge leads. For the cube, the net is folded in
//! space, so any net and any face size work: each face knows which way its right, its down and its
//! outside point, and an edge leads to the face whose outside is the way that the walker was going.

mod cases;
mod picture;

use advent_runner::toolkit::{Direction, Grid, Point, Scanner};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

pub fn solution() -> impl Solution {
    Solver::new(2022, 22, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

const MAX_CELLS: usize = 1 << 30;
const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const VOID: u8 = b' ';

/// Steps forward, and then quarter turns to the right. Either may be zero.
type Leg = (u64, usize);

struct Notes {
    board: Grid<u8>,
    start: Point,
    path: Vec<Leg>,
}

/// A position and a heading.
type Pose = (Point, Direction);

fn parse(input: &str) -> Result<Notes> {
    let (board, path) = input.trim_end().rsplit_once('\n').unwrap_or((input, ""));
    let rows = board.trim_end().lines().map(str::trim_ascii_end);
    let rows = rows.skip_while(|row| row.is_empty()).collect_vec();
    let is_known = |byte: u8| (byte == OPEN) | (byte == WALL) | (byte == VOID);
    let is_row = |row: &str| row.bytes().fold(!row.is_empty(), |all, byte| all & is_known(byte));
    if let Some(row) = rows.iter().find(|row| !is_row(row)) {
        let strays = row.trim_start_matches(['.', '#', ' ']);
        return Err(Scanner::new(strays).expected("`.`, `#` or a space"));
    }
    let start = rows.first().and_then(|row| row.find('.'));
    let start = start.ok_or_else(|| Error::at(board, "the top row has no open tile"))?;
    let (path, width) = (parse_path(path)?, rows.iter().map(|row| row.len()).max().unwrap_or(0));
    if width * rows.len() > MAX_CELLS {
        return Err(Error::new(format!("the board's box is over the limit of {MAX_CELLS} cells")));
    }
    let mut board = Grid::filled(width, rows.len(), VOID);
    for (tiles, row) in board.cells_mut().chunks_mut(width).zip(rows) {
        tiles[..row.len()].copy_from_slice(row.as_bytes());
    }
    Ok(Notes { board, start: Point::new(start as i32, 0), path })
}

fn parse_path(path: &str) -> Result<Vec<Leg>> {
    let turn = |letter| matches!(letter, b'L' | b'R').then_some(if letter == b'R' { 1 } else { 3 });
    let is_number = |text: &mut Scanner| text.peek().is_some_and(|next| next.is_ascii_digit());
    let (mut text, mut legs) = (Scanner::new(path), Vec::new());
    while legs.is_empty() || !text.at_line_end() {
        let has_steps = is_number(&mut text);
        let steps = if has_steps { text.integer()? } else { 0 };
        let turns = !has_steps || !(is_number(&mut text) || text.at_line_end());
        let quarters = if turns { text.symbol("a path of numbers, `L` and `R`", turn)? } else { 0 };
        legs.push((steps, quarters));
    }
    Ok(legs)
}

impl Notes {
    fn tile(&self, at: Point) -> u8 {
        self.board.get(at).copied().unwrap_or(VOID)
    }

    /// The far end of the run of tiles behind the walker.
    fn wrap(&self, (mut at, facing): Pose) -> Pose {
        while self.tile(at - facing.offset()) != VOID {
            at -= facing.offset();
        }
        (at, facing)
    }

    /// Follows the path, showing `visit` every pose, and returns the last one.
    fn walk(&self, wrap: impl Fn(Pose) -> Pose, mut visit: impl FnMut(Pose)) -> Pose {
        let (mut at, mut facing) = (self.start, Direction::Right);
        visit((at, facing));
        for &(mut steps, quarters) in &self.path {
            let mut first_wrap = None;
            loop {
                while steps > 0 && self.tile(at + facing) == OPEN {
                    (at, steps) = (at + facing, steps - 1);
                    visit((at, facing));
                }
                if steps == 0 || self.tile(at + facing) == WALL {
                    break;
                }
                let next = wrap((at, facing));
                if self.tile(next.0) == WALL {
                    break;
                }
                ((at, facing), steps) = (next, steps - 1);
                visit(next);
                // Back at the same edge, the walker is on a lap without walls: skip the full ones.
                let (edge, steps_then) = *first_wrap.get_or_insert((next, steps));
                if edge == next && steps < steps_then {
                    steps %= steps_then - steps;
                }
            }
            if quarters > 0 {
                facing = Direction::ALL[(facing as usize + quarters) % 4];
                visit((at, facing));
            }
        }
        (at, facing)
    }
}

/// A direction in space is 1, 2 or 3, and negative for the opposite one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Face {
    /// Its top left tile on the board.
    corner: Point,
    /// Where each of `Direction::ALL` points.
    ways: [i8; 4],
    outside: i8,
}

impl Face {
    /// The face beside this one on the board: the cube rolled a quarter turn that way.
    fn roll(self, way: Direction, side: i32) -> Self {
        let mut ways = self.ways;
        (ways[way as usize], ways[way.reverse() as usize]) = (-self.outside, self.outside);
        Self { corner: self.corner + way.offset() * side, ways, outside: self.ways[way as usize] }
    }
}

struct Cube {
    side: i32,
    faces: Vec<Face>,
}

impl Cube {
    fn fold(notes: &Notes) -> Result<Self> {
        let cells = notes.board.cells();
        let tiles = cells.iter().map(|&tile| i32::from(tile != VOID)).sum::<i32>();
        let side = (tiles / 6).isqrt();
        let is_whole = |face: &Face| {
            let (x, y, side) = (face.corner.x as usize, face.corner.y as usize, side as usize);
            let rows = notes.board.rows().skip(y).take(side).filter_map(|row| row.get(x..x + side));
            rows.filter(|row| !row.contains(&VOID)).count() == side
        };
        let left = cells.iter().take_while(|&&tile| tile == VOID).count();
        let first = Face { corner: Point::new(left as i32, 0), ways: [1, 2, -1, -2], outside: 3 };
        let beside = |face: &Face| {
            let rolled = Direction::ALL.map(|way| face.roll(way, side));
            rolled.into_iter().filter(|next| notes.tile(next.corner) != VOID)
        };
        // Rolling round a loop brings a face back turned, so a board with a loop has too many.
        let faces = bfs_reach(first, beside).take(7).collect_vec();
        let is_cube = tiles == 6 * side * side
            && faces.len() == 6
            && faces.iter().all(is_whole)
            && faces.iter().map(|face| face.outside).all_unique();
        let problem = "the board does not fold into a cube";
        if is_cube { Ok(Self { side, faces }) } else { Err(Error::new(problem)) }
    }

    /// Where a step off the board's edge leads.
    fn wrap(&self, (at, facing): Pose) -> Pose {
        let face_where = |wanted: &dyn Fn(&Face) -> bool| {
            *self.faces.iter().find(|face| wanted(face)).expect("six faces are all")
        };
        let inside = 0..self.side;
        let from = face_where(&|face| {
            inside.contains(&(at.x - face.corner.x)) && inside.contains(&(at.y - face.corner.y))
        });
        let to = face_where(&|face| face.outside == from.ways[facing as usize]);
        // The walker comes in heading away from the face that he left. Turning his place on the
        // face along with him keeps his distance from the edge on his left.
        let (mut place, mut heading) =
            (at - from.corner - facing.offset() * (self.side - 1), facing);
        while to.ways[heading as usize] != -from.outside {
            (place, heading) = (Point::new(self.side - 1 - place.y, place.x), heading.turn_right());
        }
        (to.corner + place, heading)
    }
}

fn password((at, facing): Pose) -> i64 {
    1000 * i64::from(at.y + 1) + 4 * i64::from(at.x + 1) + facing as i64
}

fn part1(notes: &Notes) -> i64 {
    password(notes.walk(|pose| notes.wrap(pose), |_| ()))
}

fn part2(notes: &Notes) -> Result<i64> {
    let cube = Cube::fold(notes)?;
    Ok(password(notes.walk(|pose| cube.wrap(pose), |_| ())))
}
