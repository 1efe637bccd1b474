//! Reading, searching and drawing the maps of this year.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Error, Mark, Picture, Result};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::parse::require_one_of_each;
use crate::puzzles::common::vector::vectorised;

pub const WALL: u8 = b'#';
pub const WALL_MARK: Mark = Mark::new('#', "wall", Colour::Grey);
pub const START_MARK: Mark = Mark::new('S', "start", Colour::Green);
pub const END_MARK: Mark = Mark::new('E', "end", Colour::Blue);
/// The border of a map whose edge is not a wall.
pub const OUTSIDE: u8 = 0;

const MAX_CELLS: usize = 2_500_000;

/// The first and last characters of four ranges, which is as many as any map needs.
type Alphabet = [[u8; 2]; 4];

#[inline(always)]
fn is_in(byte: u8, &[a, b, c, d]: &Alphabet) -> bool {
    (byte.wrapping_sub(a[0]) <= a[1] - a[0])
        | (byte.wrapping_sub(b[0]) <= b[1] - b[0])
        | (byte.wrapping_sub(c[0]) <= c[1] - c[0])
        | (byte.wrapping_sub(d[0]) <= d[1] - d[0])
}

/// Reads a grid of the characters in up to four `ranges`, which an error calls `what`.
pub fn parse_map(text: &str, what: &str, ranges: &[[u8; 2]], border: u8) -> Result<Bordered> {
    let mut alphabet = [ranges[0]; 4];
    alphabet[..ranges.len()].copy_from_slice(ranges);
    if let Some(map) = exact_map(text, alphabet, border) {
        return Ok(map);
    }
    let grid = Grid::parse(text, what, |byte| is_in(byte, &alphabet).then_some(byte))?;
    if grid.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    Ok(Bordered::new(&grid, border))
}

/// Copies the rows straight into the map, if the text is only equal rows and their line ends.
fn exact_map(text: &str, alphabet: Alphabet, border: u8) -> Option<Bordered> {
    let (width, bytes) = (text.find('\n')?, text.as_bytes());
    let height = bytes.len() / (width + 1);
    if bytes.len() != height * (width + 1) || !(1..=MAX_CELLS).contains(&(width * height)) {
        return None;
    }
    if vectorised!(_ => count_in(bytes, alphabet)) as usize != width * height {
        return None;
    }
    let mut map = Bordered::new(&Grid::filled(width, height, border), border);
    for y in 0..height {
        let line = &bytes[y * (width + 1)..][..=width];
        if line[width] != b'\n' {
            return None;
        }
        map.cells[(y + 1) * map.stride + 1..][..width].copy_from_slice(&line[..width]);
    }
    Some(map)
}

#[inline(always)]
fn count_in(bytes: &[u8], alphabet: Alphabet) -> u32 {
    let (mut count, mut at) = (0, 0);
    while at < bytes.len() {
        count += is_in(bytes[at], &alphabet) as u32;
        at += 1;
    }
    count
}

/// Reads a maze with one `S` and one `E`.
pub fn parse_maze(text: &str) -> Result<Bordered> {
    let maze = parse_map(text, "`#`, `.`, `S` or `E`", &[*b"##", *b"..", *b"SS", *b"EE"], WALL)?;
    require_one_of_each(text, "SE")?;
    Ok(maze)
}

/// The first cell that holds `mark`, which the parser has required.
pub fn find(map: &Bordered, mark: u8) -> usize {
    // `contains` compares many bytes at a time, and `position` only one.
    let skipped = 256 * map.cells.chunks(256).take_while(|cells| !cells.contains(&mark)).count();
    let place = map.cells[skipped..].iter().position(|&cell| cell == mark);
    skipped + place.expect("the parser requires the mark")
}

/// Whether the map has a wall all along its edge.
pub fn is_walled(map: &Bordered) -> bool {
    let grid = map.grid();
    grid.find_all(|&cell| cell != WALL).all(|at| grid.neighbours(at).count() == 4)
}

/// Draws the walls, on a floor that gives the picture the size of the map.
pub fn draw_walls(map: &Bordered, picture: &mut Picture) {
    let grid = map.grid();
    picture.terrain("floor", &grid, |_| Some(0.0));
    grid.find_all(|&cell| cell == WALL).for_each(|wall| picture.mark(wall, WALL_MARK));
}

/// Draws a maze's `S` and `E`.
pub fn draw_ends(maze: &Bordered, picture: &mut Picture) {
    picture.mark(maze.point(find(maze, b'S')), START_MARK);
    picture.mark(maze.point(find(maze, b'E')), END_MARK);
}

/// The neighbours of `at` that hold `wanted` in `cells`, where they are overwritten by `taken`.
#[inline]
pub fn claim_neighbours(
    map: &Bordered,
    cells: &mut [u8],
    at: usize,
    wanted: u8,
    taken: u8,
) -> Claimed {
    let (neighbours, mut way) = (map.neighbours(at), 0);
    let mut claimed = Claimed { cells: [0; 4], count: 0 };
    while way < 4 {
        if cells[neighbours[way]] == wanted {
            cells[neighbours[way]] = taken;
            claimed.cells[claimed.count] = neighbours[way];
            claimed.count += 1;
        }
        way += 1;
    }
    claimed
}

/// Up to four cells. They borrow nothing, so the successor function of a search can return them.
pub struct Claimed {
    cells: [usize; 4],
    count: usize,
}

impl Iterator for Claimed {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.count == 0 {
            return None;
        }
        self.count -= 1;
        Some(self.cells[self.count])
    }
}
