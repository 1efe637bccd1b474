//! A knot at a time and with no branch: the steps of one knot give those of the next.
//!
//! A step and the gap between two knots each have nine values. For each step, one word holds what
//! every gap becomes, and another how the knot behind steps, so a look-up is a shift.

use advent_runner::Fast;
use advent_runner::toolkit::Point;

use super::Motion;
use crate::puzzles::common::bitset::insert;

const MAX_STEPS: usize = 1 << 22;
const MAX_CELLS: usize = 1 << 27;
/// The bits that each gap has in a word. A gap is known by where they start.
const FIELD: u8 = 6;
const STILL: u8 = 4;
/// A motion is written this many steps at a time, and the next overwrites those too many.
const BLOCK: usize = 32;

pub fn solver() -> Fast<Vec<Motion>> {
    let part = |knots| move |motions: &[Motion]| tail_visits(motions, knots);
    Fast::parsed().part1(part(2)).part2(part(10))
}

fn encode(step: Point) -> u8 {
    (3 * step.y + step.x + i32::from(STILL)) as u8
}

fn tail_visits(motions: &[Motion], knots: usize) -> Option<u32> {
    let total: usize = motions.iter().map(|motion| motion.1 as usize).sum();
    let mut steps = (total <= MAX_STEPS).then(|| vec![0; total + BLOCK])?;
    let (mut count, [mut head, mut low, mut high]) = (0, [Point::ORIGIN; 3]);
    for &(way, length) in motions {
        for start in (count..count + length as usize).step_by(BLOCK) {
            steps[start..][..BLOCK].fill(encode(way.offset()));
        }
        (count, head) = (count + length as usize, head + way.offset() * length as i32);
        low = Point::new(low.x.min(head.x), low.y.min(head.y));
        high = Point::new(high.x.max(head.x), high.y.max(head.y));
    }
    let points: [Point; 9] =
        std::array::from_fn(|code| Point::new(code as i32 % 3 - 1, code as i32 / 3 - 1));
    let mut rules = [(0, 0); 16];
    for (rule, step) in rules.iter_mut().zip(points) {
        for gap in points {
            let (wide, place) = (gap + step, FIELD * encode(gap));
            let pull =
                Point::new(wide.x.signum(), wide.y.signum()) * (wide.x.abs().max(wide.y.abs()) / 2);
            rule.0 |= u64::from(FIELD * encode(wide - pull)) << place;
            rule.1 |= u64::from(encode(pull)) << place;
        }
    }
    for _ in 1..knots {
        let (mut gap, steps) = (u32::from(FIELD * STILL), &mut steps[..std::mem::take(&mut count)]);
        for at in 0..steps.len() {
            let (gaps, pulls) = rules[usize::from(steps[at] % 16)];
            let pull = pulls.wrapping_shr(gap) as u8 % 16;
            (steps[count], gap) = (pull, gaps.wrapping_shr(gap) as u32);
            count += usize::from(pull != STILL);
        }
    }
    // No knot leaves the box that the head stays in.
    let (width, height) = ((high.x - low.x + 1) as usize, (high.y - low.y + 1) as usize);
    let cells = width.checked_mul(height).filter(|&cells| cells <= MAX_CELLS)?;
    let offsets = points.map(|step| step.y as isize * width as isize + step.x as isize);
    let (mut visited, mut at) =
        (vec![0; cells / 64 + 1], -low.y as usize * width + -low.x as usize);
    insert(&mut visited, at);
    for &step in &steps[..count] {
        at = at.wrapping_add_signed(offsets[usize::from(step)]);
        insert(&mut visited, at);
    }
    Some(visited.iter().map(|word| word.count_ones()).sum())
}
