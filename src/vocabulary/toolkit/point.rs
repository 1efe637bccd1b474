//! Places and headings on a plane whose `y` grows downward.

use std::ops::{Add, AddAssign, Mul, Sub};

/// A cell or an offset.
///
/// ```
/// use advent_runner::toolkit::{Direction, Point};
///
/// let point = Point::new(2, 3) + Direction::Up.turn_right().offset() * 4;
/// assert_eq!(point, Point::new(6, 3));
/// assert_eq!(point.manhattan(Point::ORIGIN), 9);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downward.
    pub y: i32,
}

impl Point {
    /// The top left cell of a grid.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The number of straight steps to `other`.
    #[inline]
    pub fn manhattan(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)) + u64::from(self.y.abs_diff(other.y))
    }

    /// One step, straight or diagonal, in the direction of this offset.
    #[inline]
    #[must_use]
    pub fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// The four cells that share a side with this one.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self + direction)
    }

    /// The eight cells that share a side or a corner with this one.
    #[inline]
    pub fn around(self) -> [Self; 8] {
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(x, y)| self + Self::new(x, y))
    }
}

impl<T: Into<Point>> Add<T> for Point {
    type Output = Self;

    #[inline]
    fn add(self, offset: T) -> Self {
        let offset = offset.into();
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}

impl<T: Into<Point>> AddAssign<T> for Point {
    #[inline]
    fn add_assign(&mut self, offset: T) {
        *self = *self + offset;
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A heading. As an integer it counts right turns from `Right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// East.
    Right,
    /// South.
    Down,
    /// West.
    Left,
    /// North.
    Up,
}

impl Direction {
    /// All four, clockwise from `Right`.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// One step this way.
    #[inline]
    pub const fn offset(self) -> Point {
        const OFFSETS: [Point; 4] =
            [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];
        OFFSETS[self as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The opposite heading.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One of `> v < ^`.
    #[inline]
    pub const fn arrow(self) -> char {
        ['>', 'v', '<', '^'][self as usize]
    }
}

impl From<Direction> for Point {
    #[inline]
    fn from(direction: Direction) -> Self {
        direction.offset()
    }
}
