//! Every cell that the expedition could be in is a bit, and a minute spreads all of them at once.
//!
//! All blizzards with one heading move together, so at any minute they are their starting pattern,
//! rotated. With that pattern stored twice in a row, a rotation is only an offset into it.

use advent_runner::toolkit::Point;
use advent_runner::{Error, Fast, Part, Result};

use super::{Valley, no_way, too_far};
use crate::puzzles::common::vector::vectorised;

/// How many words the search of one leg may update before it gives up.
pub const MAX_WORK: usize = 4_000_000_000;

/// Cells in upright strips one word wide, each strip from the top down.
type Strips = Vec<Vec<u64>>;
/// The blizzards that blow right, left, down and up.
type Winds = [Strips; 4];

pub fn solver() -> Fast<Valley> {
    Fast::parsed()
        .part1(|valley: &Valley| Some(trip(valley, Part::One)))
        .part2(|valley: &Valley| Some(trip(valley, Part::Two)))
}

pub fn trip(valley: &Valley, part: Part) -> Result<usize> {
    let (width, height) = (valley.floor.width(), valley.floor.height());
    let copies = [(b'>', width, 0), (b'<', width, 0), (b'v', 0, height), (b'^', 0, height)];
    let winds = copies.map(|(arrow, across, down)| {
        let mut strips = vec![vec![0; height + down]; (width + across) / 64 + 2];
        for (y, row) in valley.floor.rows().enumerate() {
            for (cells, x) in row.chunks(64).zip((0..).step_by(64)) {
                let bits =
                    cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == arrow));
                for (x, y) in [(x, y), (x + across, y + down)] {
                    strips[x / 64][y] |= bits << (x % 64);
                    strips[x / 64 + 1][y] |= bits >> 1 >> (63 - x % 64);
                }
            }
        }
        strips
    });
    valley.legs(part).try_fold(0, |minute, leg| cross(valley, &winds, leg, minute))
}

/// The minute of arrival in the doorway `to`, having stood in `from` at minute `start`.
fn cross(valley: &Valley, winds: &Winds, [from, to]: [Point; 2], start: usize) -> Result<usize> {
    let (width, height, period) = (valley.floor.width(), valley.floor.height(), valley.period());
    // The walls are rows too, and there is an empty strip at either end.
    let mut now = vec![vec![0; height + 2]; width.div_ceil(64) + 2];
    let (limit, distance) =
        (MAX_WORK / (now.len() * (height + 2)) + 1, from.manhattan(to) as usize);
    if distance > limit {
        let problem = format!("over the limit of {limit} for a valley of this size");
        return Err(Error::new(format!("crossing takes at least {distance} minutes, {problem}")));
    }
    now[from.x as usize / 64 + 1][(from.y + 1) as usize] = 1 << (from.x % 64);
    let (mut before, mut a_period_ago) = (now.clone(), now.clone());
    for minute in start + 1..start + limit {
        std::mem::swap(&mut before, &mut now);
        vectorised!(_ => step(valley, winds, &before, &mut now, minute));
        if now[to.x as usize / 64 + 1][to.y.max(1) as usize] >> (to.x % 64) & 1 == 1 {
            return Ok(minute + 1);
        }
        // Whatever can be reached can be reached a period later, by waiting first. So if a period
        // adds nothing, no later one will.
        if (minute - start).is_multiple_of(period)
            && std::mem::replace(&mut a_period_ago, now.clone()) == now
        {
            return Err(no_way());
        }
    }
    Err(too_far("the search"))
}

/// Where the expedition can be at `minute`, given where it could be the minute before.
#[inline(always)]
fn step(valley: &Valley, winds: &Winds, before: &Strips, now: &mut Strips, minute: usize) {
    let [right, left, down, up] = winds;
    let (width, height) = (valley.floor.width(), valley.floor.height());
    let (across, along) = (minute % width, minute % height);
    for strip in 0..width.div_ceil(64) {
        let right = window(right, 64 * strip + width - across, height);
        let left = window(left, 64 * strip + across, height);
        let (down, up) = (&down[strip][height - along..][..height], &up[strip][along..][..height]);
        let (west, east) = (&before[strip][1..][..height], &before[strip + 2][1..][..height]);
        let (middle, now) = (&before[strip + 1][..height + 2], &mut now[strip + 1][1..][..height]);
        let floor = u64::MAX >> (64 - (width - 64 * strip).min(64));
        for y in 0..height {
            let sideways = middle[y + 1] << 1 | west[y] >> 63 | middle[y + 1] >> 1 | east[y] << 63;
            let reached = sideways | middle[y] | middle[y + 1] | middle[y + 2];
            now[y] = reached & floor & !(right(y) | left(y) | down[y] | up[y]);
        }
    }
}

/// The 64 cells of each row from column `x` on.
#[inline(always)]
fn window(strips: &Strips, x: usize, height: usize) -> impl Fn(usize) -> u64 {
    let (low, high) = (&strips[x / 64][..height], &strips[x / 64 + 1][..height]);
    move |y| low[y] >> (x % 64) | high[y] << 1 << (63 - x % 64)
}
