//! Reading, searching and drawing maps with walls.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Error, Mark, Picture, Result};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::parse::require_one_of_each;

pub const WALL: u8 = b'#';
pub const WALL_MARK: Mark = Mark::new('#', "wall", Colour::Grey);
pub const START_MARK: Mark = Mark::new('S', "start", Colour::Green);
pub const END_MARK: Mark = Mark::new('E', "end", Colour::Blue);
/// The border of a map whose edge is not a wall.
pub const OUTSIDE: u8 = 0;

pub const MAX_CELLS: usize = 2_500_000;

/// Reads a grid of the characters from the first to the last of each of `ranges`, which an error
/// calls `what`.
#[inline]
pub fn parse_map<const N: usize>(
    text: &str,
    what: &str,
    &ranges: &[[u8; 2]; N],
    border: u8,
) -> Result<Bordered> {
    // With its own copy of the ranges, the loop keeps them in registers.
    let is_cell = move |byte| ranges.iter().fold(false, |is, &[a, z]| is | (a..=z).contains(&byte));
    let grid = Grid::parse(text, what, move |byte| is_cell(byte).then_some(byte))?;
    if grid.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    Ok(Bordered::new(&grid, border))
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
/// They borrow nothing, so the successor function of a search can return them.
#[inline]
pub fn claim_neighbours(
    map: &Bordered,
    cells: &mut [u8],
    at: usize,
    wanted: u8,
    taken: u8,
) -> impl Iterator<Item = usize> + use<> {
    let (mut claimed, mut count) = ([0; 4], 0);
    for next in map.neighbours(at) {
        if cells[next] == wanted {
            (cells[next], claimed[count]) = (taken, next);
            count += 1;
        }
    }
    (0..count).rev().map(move |index| claimed[index])
}
