//! Monkey map: walk one tile at a time. For part 2 each tile is given its place on a real cube.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Point, STEPS, add, cells};

type Tiles = HashMap<Point, char>;
type Vector = [i64; 3];

pub fn solve(part: u8, input: &str) -> Option<i64> {
    let (map, path) = input.split_once("\n\n").unwrap();
    let tiles: Tiles = cells(map).filter(|&(_, tile)| tile != ' ').collect();
    let cube = if part == 2 { Some(Cube::fold(&tiles)?) } else { None };
    let (mut at, _) = cells(map).find(|&((row, _), tile)| row == 0 && tile == '.')?;
    let mut facing = 0;
    for word in path.replace('L', " L ").replace('R', " R ").split_whitespace() {
        match word {
            "L" => facing = (facing + 3) % 4,
            "R" => facing = (facing + 1) % 4,
            _ => {
                for _ in 0..word.parse::<u64>().unwrap() {
                    let ahead = add(at, STEPS[facing]);
                    let next = match &cube {
                        _ if tiles.contains_key(&ahead) => (ahead, facing),
                        Some(cube) => cube.over_edge(at, facing),
                        None => (far_end(&tiles, at, facing), facing),
                    };
                    if tiles[&next.0] == '#' {
                        break;
                    }
                    (at, facing) = next;
                }
            }
        }
    }
    Some(1000 * (at.0 + 1) + 4 * (at.1 + 1) + facing as i64)
}

fn far_end(tiles: &Tiles, mut at: Point, facing: usize) -> Point {
    let back = STEPS[(facing + 2) % 4];
    while tiles.contains_key(&add(at, back)) {
        at = add(at, back);
    }
    at
}

/// How a face lies in space.
#[derive(Clone, Copy)]
struct Face {
    outward: Vector,
    /// Where each of the four facings points.
    facings: [Vector; 4],
}

impl Face {
    /// The face that the net joins to this one on the side of `facing`.
    fn neighbour(self, facing: usize) -> Face {
        let mut facings = self.facings;
        facings[facing] = self.outward.map(|n| -n);
        facings[(facing + 2) % 4] = self.outward;
        Face { outward: self.facings[facing], facings }
    }
}

/// The face and centre of every tile, in half tiles from the middle of the cube.
struct Cube(HashMap<Point, (Face, Vector)>);

impl Cube {
    /// `None` unless the tiles are the net of a cube.
    fn fold(tiles: &Tiles) -> Option<Cube> {
        let size = (1..).find(|size| 6 * size * size >= tiles.len() as i64)?;
        let margin = tiles.keys().map(|&(_, column)| column).min()?;
        let square = |(row, column): Point| (row / size, (column - margin) / size);
        let squares = tiles.keys().map(|&tile| square(tile)).unique().sorted().collect_vec();
        if squares.len() != 6 || 6 * size * size != tiles.len() as i64 {
            return None;
        }

        let facings = [[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0]];
        let mut pending = vec![(squares[0], Face { outward: [0, 0, 1], facings })];
        let mut faces = HashMap::new();
        while let Some((at, face)) = pending.pop() {
            if squares.contains(&at) && !faces.contains_key(&at) {
                faces.insert(at, face);
                pending.extend((0..4).map(|side| (add(at, STEPS[side]), face.neighbour(side))));
            }
        }
        if faces.values().map(|face| face.outward).unique().count() != 6 {
            return None;
        }

        let place = |tile: Point| {
            let face = faces[&square(tile)];
            let [down, right] = [tile.0, tile.1 - margin].map(|n| 2 * (n % size) + 1 - size);
            let centre = [0, 1, 2].map(|axis| {
                size * face.outward[axis]
                    + right * face.facings[0][axis]
                    + down * face.facings[1][axis]
            });
            (face, centre)
        };
        Some(Cube(tiles.keys().map(|&tile| (tile, place(tile))).collect()))
    }

    /// Half a tile forward to the edge, then half a tile down the side of the cube.
    fn over_edge(&self, at: Point, facing: usize) -> (Point, usize) {
        let (face, centre) = self.0[&at];
        let inward = face.outward.map(|n| -n);
        let target = [0, 1, 2].map(|axis| centre[axis] + face.facings[facing][axis] + inward[axis]);
        let (&tile, (side, _)) = self.0.iter().find(|(_, (_, centre))| *centre == target).unwrap();
        (tile, side.facings.iter().position(|&vector| vector == inward).unwrap())
    }
}
