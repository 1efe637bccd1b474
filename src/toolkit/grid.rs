//! A rectangle of cells.

use std::fmt::{self, Display, Formatter};
use std::ops::{Index, IndexMut};

use super::integer::Integer;
use super::point::Point;
use super::scanner::unexpected;
use crate::solver::error::{Error, Result};

/// A rectangle of cells, stored row by row and indexed by [`Point`] or by `(x, y)`.
///
/// ```
/// use advent_runner::toolkit::{Grid, Point};
///
/// let grid = Grid::parse("12\n34\n", "a digit", |byte| char::from(byte).to_digit(10))?;
/// assert_eq!(grid[Point::new(0, 1)], 3);
/// assert_eq!(grid.neighbours(Point::ORIGIN).map(|point| grid[point]).sum::<u32>(), 5);
///
/// let mut map = Grid::chars("#.\n.#\n..\n")?;
/// map.swap(Point::ORIGIN, Point::new(1, 0));
/// map[(0, 2)] = 'o';
/// assert_eq!(map.find_all(|&cell| cell == '#').count(), 2);
/// assert_eq!(map.transpose().to_string(), "..o\n##.\n");
/// # Ok::<(), advent_runner::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl Grid<char> {
    /// Reads a grid of ASCII characters. Spaces around a row are dropped.
    pub fn chars(text: &str) -> Result<Self> {
        Self::parse(text, "a character", |byte| byte.is_ascii_graphic().then_some(byte.into()))
    }
}

impl Grid<u8> {
    /// Reads a grid of digits, as the numbers 0 to 9.
    pub fn digits(text: &str) -> Result<Self> {
        Self::parse(text, "a digit", |byte| byte.is_ascii_digit().then(|| byte - b'0'))
    }
}

impl<T> Grid<T> {
    /// Reads a character a cell through `cell`, which returns `None` for anything but `what`.
    /// Rows of unequal length and blank lines inside are errors. Spaces around a row are dropped
    /// unless `cell` accepts a space.
    #[inline]
    pub fn parse(text: &str, what: &str, cell: impl Fn(u8) -> Option<T>) -> Result<Self>
    where
        T: Default,
    {
        let is_cell = |byte: u8| byte.is_ascii() & cell(byte).is_some();
        // `cell` need not expect a line end, so a space stands in for each control code.
        let is_other = |byte: u8| (byte < b' ') | !is_cell(byte.max(b' '));
        // Checking and converting in separate passes, with no early exit, lets both vectorise.
        let mut others = 0;
        for block in text.as_bytes().chunks(224) {
            others +=
                usize::from(block.iter().fold(0, |sum, &byte| sum + u8::from(is_other(byte))));
        }
        let rows = find_rows(text, others, what, &is_cell)?;
        let (width, height) = (rows[0].len(), rows.len());
        let mut cells = Vec::with_capacity(width * height);
        for row in rows {
            cells.extend(row.iter().map(|&byte| cell(byte).unwrap_or_default()));
        }
        Ok(Self { width, height, cells })
    }

    /// Builds a grid from rows of cells, each with the slice of the input that it was read from,
    /// so that a row of the wrong length can be pointed out.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = (&'a str, Vec<T>)>) -> Result<Self> {
        let mut grid = Self { width: 0, height: 0, cells: Vec::new() };
        for (source, cells) in rows {
            grid.cells.extend(cells);
            grid.end_row(source)?;
        }
        grid.finish()
    }

    fn end_row(&mut self, source: &str) -> Result<()> {
        let length = self.cells.len() - self.width * self.height;
        if self.height == 0 {
            self.width = length;
        }
        self.height += 1;
        let problem = match length {
            0 => format!("row {} of the grid is blank", self.height),
            _ if length == self.width => return Ok(()),
            _ => format!(
                "row {} has {length} cells, expected {} as in the first row",
                self.height, self.width
            ),
        };
        Err(Error::at(source, problem))
    }

    fn finish(self) -> Result<Self> {
        if self.cells.is_empty() { Err(Error::new("expected a grid")) } else { Ok(self) }
    }

    /// A grid whose cells are `cell` of their point.
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height as i32 {
            cells.extend((0..width as i32).map(|x| cell(Point::new(x, y))));
        }
        Self { width, height, cells }
    }

    /// A grid with `value` in every cell.
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// All cells, row by row.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.cells.chunks_exact(self.width.max(1))
    }

    /// The columns, from the left, each from the top.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T>> {
        (0..self.width).map(|x| self.cells.iter().skip(x).step_by(self.width))
    }

    /// All cells, row by row, to be changed.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Each cell with its point, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    /// A grid of the same size whose cells are `cell` of this one's.
    pub fn map<U>(&self, cell: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(cell).collect(),
        }
    }

    /// This grid with its rows as columns.
    #[must_use]
    pub fn transpose(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.height, self.width, |at| self[Point::new(at.y, at.x)].clone())
    }

    /// All points, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let (width, height) = (self.width as i32, self.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Whether `point` is on the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        // A negative coordinate converts to a huge one.
        (point.x as usize) < self.width && (point.y as usize) < self.height
    }

    /// The cell at `point`, if that is on the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.contains(point).then(|| &self[point])
    }

    /// The cell at `point`, to be changed, if that is on the grid.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.contains(point).then(|| &mut self[point])
    }

    /// Exchanges two cells.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, first: Point, second: Point) {
        let (first, second) = (self.offset(first), self.offset(second));
        self.cells.swap(first, second);
    }

    /// Every point, row by row, whose cell is `wanted`.
    pub fn find_all(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Point> {
        self.iter().filter(move |(_, cell)| wanted(cell)).map(|(point, _)| point)
    }

    /// The first point, row by row, whose cell is `wanted`.
    pub fn find(&self, wanted: impl FnMut(&T) -> bool) -> Option<Point> {
        let index = self.cells.iter().position(wanted)?;
        Some(Point::new((index % self.width) as i32, (index / self.width) as i32))
    }

    /// The up to four points on the grid that share a side with `point`.
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<'_, T> {
        point.neighbours().into_iter().filter(|&next| self.contains(next))
    }

    /// The up to eight points on the grid that share a side or a corner with `point`.
    #[inline]
    pub fn around(&self, point: Point) -> impl Iterator<Item = Point> + use<'_, T> {
        point.around().into_iter().filter(|&next| self.contains(next))
    }

    /// The grid as lines of text, each with its line end.
    pub fn render(&self, glyph: impl Fn(&T) -> char) -> String {
        self.rows().flat_map(|row| row.iter().map(&glyph).chain(['\n'])).collect()
    }

    #[inline]
    #[track_caller]
    fn offset(&self, point: Point) -> usize {
        assert!(self.contains(point), "({}, {}) is off the grid", { point.x }, { point.y });
        point.y as usize * self.width + point.x as usize
    }
}

/// The rows of a grid: at least one, and all as long. `others` counts the control codes and the other
/// bytes that are no cell.
fn find_rows<'a>(
    text: &'a str,
    others: usize,
    what: &str,
    is_cell: &dyn Fn(u8) -> bool,
) -> Result<Vec<&'a [u8]>> {
    let trim = |text: &'a str| if is_cell(b' ') { text } else { text.trim_ascii() };
    let body = trim(text.strip_suffix('\n').unwrap_or(text));
    let width = body.find('\n').unwrap_or(body.len());
    // Line ends at even steps that are all of the other bytes leave nothing to check.
    let (lines, ends) = (body.as_bytes().chunks(width + 1), others - (text.len() - body.len()));
    if width > 0
        && (ends + 1).checked_mul(width + 1) == Some(body.len() + 1)
        && lines.clone().take(ends).all(|line| line[width] == b'\n')
    {
        return Ok(lines.map(|line| &line[..width]).collect());
    }
    let (mut outline, mut rows) = (Grid { width: 0, height: 0, cells: Vec::new() }, Vec::new());
    for row in trim(text).lines().map(trim) {
        if let Some(column) = row.bytes().position(|byte| !is_cell(byte)) {
            return Err(unexpected(row, column, &what));
        }
        outline.cells.resize(outline.cells.len() + row.len(), ());
        outline.end_row(row)?;
        rows.push(row.as_bytes());
    }
    outline.finish().map(|_| rows)
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

/// A coordinate that no grid has stays off every grid.
#[inline]
fn point<I: Integer>((x, y): (I, I)) -> Point {
    let narrow = |wide: I| wide.try_into().ok().and_then(|wide: i128| wide.try_into().ok());
    Point::new(narrow(x).unwrap_or(i32::MAX), narrow(y).unwrap_or(i32::MAX))
}

impl<T, I: Integer> Index<(I, I)> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, x_and_y: (I, I)) -> &T {
        &self[point(x_and_y)]
    }
}

impl<T, I: Integer> IndexMut<(I, I)> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, x_and_y: (I, I)) -> &mut T {
        &mut self[point(x_and_y)]
    }
}

/// A line for each row. A width, as in `{grid:3}`, applies to each cell.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            row.iter().try_for_each(|cell| cell.fmt(f))?;
            f.write_str("\n")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_never_line_ends() {
        for text in ["ab\ncd\n", "ab\ncd", "ab\r\ncd\r\n"] {
            let grid =
                Grid::parse(text, "a character", |byte| Some(byte.strict_sub(b' '))).unwrap();
            assert_eq!((grid.width(), grid.cells()), (2, &[65, 66, 67, 68][..]));
        }
    }

    #[test]
    fn a_fault_is_found_though_the_length_fits_a_rectangle() {
        for (text, offset, message) in [
            ("12\n3\n456\n", 3, "row 2 has 1 cells, expected 2 as in the first row"),
            ("12\n3x\n45\n", 4, "expected a digit, found `x`"),
            ("12\n\n3\n45\n", 3, "row 2 of the grid is blank"),
            ("12\n34x56\n", 5, "expected a digit, found `x`"),
        ] {
            let error = Grid::digits(text).unwrap_err();
            assert_eq!((error.offset_in(text), &*error.to_string()), (Some(offset), message));
        }
    }
}
