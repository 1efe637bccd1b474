//! Folding a net into a cube.
//!
//! Each face knows which way in space its right, its down and its outside point. Crossing an edge
//! leads to the face whose outside is the way that the walker was going.

use advent_runner::toolkit::{Direction, Point};
use advent_runner::{Error, Result};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use super::{Notes, Pose, VOID};

/// A direction in space: 1, 2 or 3, negative for the opposite one.
type Axis = i8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Face {
    /// Its top left tile on the board.
    corner: Point,
    /// Where each of `Direction::ALL` points.
    ways: [Axis; 4],
    outside: Axis,
}

impl Face {
    /// The face beside this one on the board: the cube rolled a quarter turn that way.
    fn roll(self, way: Direction, side: i32) -> Self {
        let mut ways = self.ways;
        (ways[way as usize], ways[way.reverse() as usize]) = (-self.outside, self.outside);
        Self { corner: self.corner + way.offset() * side, ways, outside: self.ways[way as usize] }
    }
}

pub struct Cube {
    side: i32,
    faces: Vec<Face>,
}

impl Cube {
    pub fn fold(notes: &Notes) -> Result<Self> {
        let cells = notes.board.cells();
        // Counting in bytes takes sixteen cells at once.
        let count = |cells: &[u8]| cells.iter().map(|&tile| u8::from(tile != VOID)).sum::<u8>();
        let tiles: usize = cells.chunks(224).map(|cells| usize::from(count(cells))).sum();
        let side = (tiles / 6).isqrt();
        let is_face = |corner: Point| {
            let row = |y| &cells[notes.cell(Point::new(corner.x, y))..][..side];
            let far_corner = corner + Point::new(side as i32 - 1, side as i32 - 1);
            notes.board.contains(corner)
                && notes.board.contains(far_corner)
                && (corner.y..=far_corner.y).all(|y| !row(y).contains(&VOID))
        };
        let left = cells.iter().take_while(|&&tile| tile == VOID).count();
        let first = Face { corner: Point::new(left as i32, 0), ways: [1, 2, -1, -2], outside: 3 };
        let beside = |face: &Face| {
            let rolled = Direction::ALL.map(|way| face.roll(way, side as i32));
            rolled.into_iter().filter(|next| notes.tile(next.corner) != VOID)
        };
        // Rolling round a loop brings a face back turned, so a board with a loop has too many.
        let faces = bfs_reach(first, beside).take(7).collect_vec();
        let is_cube = tiles == 6 * side * side
            && faces.len() == 6
            && faces.iter().all(|face| is_face(face.corner))
            && faces.iter().map(|face| face.outside).all_unique();
        if is_cube {
            Ok(Self { side: side as i32, faces })
        } else {
            Err(Error::new("the board does not fold into a cube"))
        }
    }

    /// Where a step off the board's edge leads.
    pub fn wrap(&self, (at, facing): Pose) -> Pose {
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
