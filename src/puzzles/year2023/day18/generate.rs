//! One winding outline, stretched a little for the plain moves and a lot for the colours, and then
//! turned or mirrored for each. Both run clockwise.

use advent_runner::toolkit::{Direction, Point, Rng, Scale};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::random::outline;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(38).max(3);
    let steps = outline(rng, side, side);
    let sides: Vec<_> = steps.chunk_by(|a, b| a.1 == b.1).collect();
    let longest = sides.iter().map(|side| side.len()).max().unwrap_or(1);
    let [plain, coloured] = [4, 0xf_ffff / longest].map(|widest| {
        let gaps: Vec<usize> = (0..2 * side).map(|_| rng.range(2..=widest)).collect();
        let (turn, mirror) = (rng.range(0..=3), rng.pick(&[1, 3]));
        let gap = |&(from, way): &(Point, Direction)| {
            let Point { x, y } = from.min(from + way);
            gaps[if way.offset().y == 0 { x as usize } else { side + y as usize }]
        };
        let moves = sides.iter().map(|steps| {
            ((steps[0].1 as usize * mirror + turn) % 4, steps.iter().map(gap).sum::<usize>())
        });
        let mut moves: Vec<_> = moves.collect();
        if mirror == 3 {
            moves = moves.iter().rev().map(|&(way, length)| (way ^ 2, length)).collect();
        }
        moves.rotate_left(rng.range(0..=sides.len() - 1));
        moves
    });
    lines(sides.len(), |index| {
        let ((way, length), (digit, distance)) = (plain[index], coloured[index]);
        format!("{} {length} (#{distance:05x}{digit})", &"RDLU"[way..=way])
    })
}
