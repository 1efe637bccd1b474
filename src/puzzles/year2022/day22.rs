//! Monkey map: a walk on a board that wraps round, first flat and then folded into a cube.
//!
//! The two parts differ only in where a step off the edge leads. For the cube that comes from
//! folding the net in space, in `cube`, so any net and any face size work.

mod cube;
mod generate;
mod picture;
mod promises;
mod quick;
mod shrink;

use advent_runner::toolkit::{Direction, Grid, Point, Scanner};
use advent_runner::{Error, Part, Result, Solution, Solver};

use self::cube::Cube;

pub fn solution() -> impl Solution {
    Solver::new(2022, 22, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
        .fast(quick::shortcut())
}

const MAX_CELLS: usize = 1 << 30;
const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const VOID: u8 = b' ';

/// Steps forward, and then quarter turns to the right. Either may be zero.
#[derive(Clone, Copy)]
struct Leg {
    steps: u64,
    quarters: u8,
}

struct Notes {
    board: Grid<u8>,
    start: Point,
    path: Vec<Leg>,
}

/// A position and a heading.
type Pose = (Point, Direction);

fn parse(input: &str) -> Result<Notes> {
    let (board, path) = input.trim_end().rsplit_once('\n').unwrap_or((input, ""));
    let mut rows = Vec::new();
    for row in board.trim_end().lines().map(str::trim_ascii_end).skip_while(|row| row.is_empty()) {
        let is_tile = |byte: u8| (byte == OPEN) | (byte == WALL) | (byte == VOID);
        if row.is_empty() || !row.bytes().fold(true, |valid, byte| valid & is_tile(byte)) {
            let column = row.bytes().take_while(|&byte| is_tile(byte)).count();
            return Err(Scanner::new(&row[column..]).expected("`.`, `#` or a space"));
        }
        rows.push(row);
    }
    let start = rows.first().and_then(|row| row.find('.'));
    let start = Point::new(
        start.ok_or_else(|| Error::at(board, "the top row has no open tile"))? as i32,
        0,
    );

    let path = parse_path(path)?;
    Ok(Notes { board: pad_rows(&rows)?, start, path })
}

fn parse_path(path: &str) -> Result<Vec<Leg>> {
    let quarters =
        |turn: u8| ((turn == b'R') | (turn == b'L')).then_some(1 + 2 * u8::from(turn == b'L'));
    let is_number =
        |scanner: &mut Scanner| scanner.peek().is_some_and(|next| next.is_ascii_digit());
    let (mut scanner, mut legs) = (Scanner::new(path), Vec::with_capacity(path.len() / 2));
    while legs.is_empty() || !scanner.at_line_end() {
        let mut leg = Leg { steps: 0, quarters: 0 };
        let has_steps = is_number(&mut scanner);
        if has_steps {
            leg.steps = scanner.integer()?;
        }
        if !has_steps || !(is_number(&mut scanner) || scanner.at_line_end()) {
            leg.quarters = scanner.symbol("a path of numbers, `L` and `R`", quarters)?;
        }
        legs.push(leg);
    }
    Ok(legs)
}

/// The rows, padded with void to the length of the longest.
fn pad_rows(rows: &[&str]) -> Result<Grid<u8>> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    if width * rows.len() > MAX_CELLS {
        return Err(Error::new(format!("the board's box is over the limit of {MAX_CELLS} cells")));
    }
    let mut board = Grid::filled(width, rows.len(), VOID);
    for (tiles, row) in board.cells_mut().chunks_mut(width).zip(rows) {
        tiles[..row.len()].copy_from_slice(row.as_bytes());
    }
    Ok(board)
}

impl Notes {
    #[inline]
    fn tile(&self, at: Point) -> u8 {
        self.board.get(at).copied().unwrap_or(VOID)
    }

    /// The far end of the run of tiles behind the walker.
    fn wrap_flat(&self, (at, facing): Pose) -> Pose {
        let (back, start) = (facing.reverse(), self.cell(at));
        let is_tile = |&steps: &isize| {
            self.board.cells()[start.wrapping_add_signed(steps * self.stride(back))] != VOID
        };
        let run = (1..self.steps_to_edge((at, back)) as isize + 1).take_while(is_tile).count();
        (at + back.offset() * run as i32, facing)
    }

    /// Follows the path, showing `visit` every pose, and returns the last one.
    fn walk(&self, part: Part, mut visit: impl FnMut(Pose)) -> Result<Pose> {
        let cube = (part == Part::Two).then(|| Cube::fold(self)).transpose()?;
        let wrap =
            |pose| cube.as_ref().map_or_else(|| self.wrap_flat(pose), |cube| cube.wrap(pose));
        let mut pose = (self.start, Direction::Right);
        visit(pose);
        for &Leg { steps, quarters } in &self.path {
            pose = self.forward(pose, steps, &wrap, &mut visit);
            if quarters > 0 {
                pose.1 = Direction::ALL[(pose.1 as usize + usize::from(quarters)) % 4];
                visit(pose);
            }
        }
        Ok(pose)
    }

    #[inline]
    fn forward(
        &self,
        mut pose: Pose,
        mut steps: u64,
        wrap: &impl Fn(Pose) -> Pose,
        visit: &mut impl FnMut(Pose),
    ) -> Pose {
        let mut first_wrap = None;
        loop {
            let (open, is_over) = self.open_ahead(pose, steps);
            (1..=open as i32).for_each(|step| visit((pose.0 + pose.1.offset() * step, pose.1)));
            (pose.0, steps) = (pose.0 + pose.1.offset() * open as i32, steps - open);
            if is_over {
                return pose;
            }
            let next = wrap(pose);
            if self.tile(next.0) == WALL {
                return pose;
            }
            // Back at the same edge, the walker is on a lap without walls: skip the full ones.
            let (edge, steps_then) = *first_wrap.get_or_insert((pose, steps));
            if edge == pose && steps < steps_then {
                steps = (steps - 1) % (steps_then - steps) + 1;
            }
            (pose, steps) = (next, steps - 1);
            visit(pose);
        }
    }

    /// How many of `steps` lead over open tiles, and whether the move ends there rather than wraps.
    #[inline]
    fn open_ahead(&self, pose: Pose, steps: u64) -> (u64, bool) {
        let (cells, stride) = (self.board.cells(), self.stride(pose.1));
        let (mut cell, mut open, most) =
            (self.cell(pose.0), 0, steps.min(self.steps_to_edge(pose)));
        // Within the board's box, a step is an addition and one comparison.
        while open < most {
            cell = cell.wrapping_add_signed(stride);
            if cells[cell] != OPEN {
                return (open, cells[cell] == WALL);
            }
            open += 1;
        }
        (open, open == steps)
    }

    fn cell(&self, at: Point) -> usize {
        at.y as usize * self.board.width() + at.x as usize
    }

    fn stride(&self, facing: Direction) -> isize {
        facing.offset().y as isize * self.board.width() as isize + facing.offset().x as isize
    }

    /// The number of steps to the edge of the board's box.
    fn steps_to_edge(&self, (Point { x, y }, facing): Pose) -> u64 {
        [self.board.width() as i32 - 1 - x, self.board.height() as i32 - 1 - y, x, y]
            [facing as usize] as u64
    }
}

fn password((at, facing): Pose) -> i64 {
    1000 * i64::from(at.y + 1) + 4 * i64::from(at.x + 1) + facing as i64
}

fn part1(notes: &Notes) -> Result<i64> {
    notes.walk(Part::One, |_| ()).map(password)
}

fn part2(notes: &Notes) -> Result<i64> {
    notes.walk(Part::Two, |_| ()).map(password)
}
