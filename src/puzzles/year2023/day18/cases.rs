//! One winding outline, stretched a little for the plain moves and a lot for the colours, and then
//! turned or mirrored for each. Both run clockwise.

use advent_runner::toolkit::{Direction, Point, Point64, Rng, Scale};
use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{MAX_CELLS, Move, Side, is_simple, parse, trace};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::random::outline;
use crate::puzzles::common::shrink::bite;

pub fn generate(rng: &mut Rng, scale: Scale) -> String {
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

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[UDLR] % \(#[0-9a-f]{5}[0-3]\)")?;
    let plan = parse(input)?;
    promises.always(plan.iter().flatten().all(|&(_, length)| length > 0), "every move digs")?;
    let (sides, area) = trace(&plan, usize::from(promises.part() == Part::Two))?;
    promises.always(is_simple(&sides), "the outline does not meet itself")?;
    promises.usually(sides.len() == plan.len(), "every move turns")?;
    promises.usually(area > 0, "the outline runs clockwise")?;
    promises.usually(area < 1 << 51, "the lagoon's volume fits in 53 bits")?;
    promises
        .usually(keeps_clear(&sides), "there is a cell between any two sides that share no corner")
}

fn keeps_clear(sides: &[Side]) -> bool {
    let are_apart = |a: &Side, b: &Side| {
        a[0].x > b[1].x + 1 || b[0].x > a[1].x + 1 || a[0].y > b[1].y + 1 || b[0].y > a[1].y + 1
    };
    (2..sides.len()).all(|index| {
        let first = usize::from(index == sides.len() - 1);
        sides[first..index - 1].iter().all(|other| are_apart(&sides[index], other))
    })
}

/// Takes a short cut past some corners, or brings the sides closer, in both readings of the plan.
pub fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let plan = parse(input).ok()?;
    let dropped = if rng.chance(25) { 0 } else { 2 * bite(rng, plan.len().checked_sub(4)? / 2) };
    let (start, closer) = (rng.range(0..=plan.len() - dropped), rng.range(0..=3));
    let [plain, coloured] = [0, 1].map(|reading| {
        let mut at = Point64::ORIGIN;
        let corners = plan.iter().map(|line| {
            at += Point64::from(line[reading].0) * i64::from(line[reading].1);
            at
        });
        let mut corners = corners.collect_vec();
        if dropped > 0 {
            short_cut(&mut corners, start, dropped);
        }
        // A short cut may be too long for five hexadecimal digits.
        let mut sides = corners.iter().circular_tuple_windows();
        if reading == closer || sides.any(|(from, &to)| from.manhattan(to) > 0xf_ffff) {
            bring_closer(&mut corners);
        }
        corners.rotate_right(1);
        corners.iter().circular_tuple_windows().map(|(&from, &to)| between(from, to)).collect_vec()
    });
    Some(lines(plain.len(), |index| {
        let ((way, length), (digit, distance)) = (plain[index], coloured[index]);
        let letter = char::from(b"RDLU"[way as usize]);
        format!("{letter} {length} (#{distance:05x}{})", digit as usize)
    }))
}

/// Drops an even `count` of corners, and moves the one after them to keep the sides straight.
fn short_cut(corners: &mut Vec<Point64>, start: usize, count: usize) {
    corners.drain(start..start + count);
    let left = corners.len();
    let [before, moved, after] = [left - 1, 0, 1].map(|offset| (start + offset) % left);
    corners[moved] = match corners[moved].x == corners[after].x {
        true => Point64::new(corners[after].x, corners[before].y),
        false => Point64::new(corners[before].x, corners[after].y),
    };
}

fn bring_closer(corners: &mut [Point64]) {
    let xs = corners.iter().map(|at| at.x).sorted_unstable().dedup().collect_vec();
    let ys = corners.iter().map(|at| at.y).sorted_unstable().dedup().collect_vec();
    let place = |all: &[i64], at: i64| 2 * all.partition_point(|&other| other < at) as i64;
    corners.iter_mut().for_each(|at| *at = Point64::new(place(&xs, at.x), place(&ys, at.y)));
}

fn between(from: Point64, to: Point64) -> Move {
    let way = [to.x > from.x, to.y > from.y, to.x < from.x].iter().position(|&is_way| is_way);
    (Direction::ALL[way.unwrap_or(3)], from.manhattan(to) as u32)
}

pub fn notes() -> String {
    format!(
        "The outline must close. If it meets itself, all that cannot be reached from outside \
         counts, and its corners may make a grid of at most {MAX_CELLS} cells."
    )
}
