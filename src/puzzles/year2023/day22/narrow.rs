//! A pile on ten by ten columns, which fit in a small array and need no search.
//!
//! Levels are few, so the bricks are sorted by counting. A brick's dominator settled before it, so a
//! common ancestor is found by always climbing from the later brick.

use advent_runner::Fast;

use crate::puzzles::common::exact::Exact;

/// The most climbs for each brick, on average, before the plain form's jumps are needed.
const MAX_CLIMBS: usize = 64;

#[derive(Clone, Copy, Default)]
struct Brick {
    /// The first column, as ten times x plus y.
    column: u8,
    /// From each column to the next, and how many there are.
    step: u8,
    columns: u8,
    bottom: u16,
    top: u16,
}

/// The nearest dominator of each settled brick. The first is the ground.
pub struct Pile(Vec<u16>);

pub fn shortcut() -> Fast<Pile> {
    Fast::reading(|input| settle(&read(input)?)).part1(part1).part2(part2)
}

#[inline]
fn corner(text: &mut Exact) -> Option<(u8, u8, u16)> {
    let &[x @ b'0'..=b'9', b',', y @ b'0'..=b'9', b','] = text.take()? else { return None };
    Some((x - b'0', y - b'0', text.number()?))
}

/// The bricks, lowest first.
fn read(input: &str) -> Option<Vec<Brick>> {
    let (mut text, mut bricks) = (Exact::new(input), Vec::with_capacity(input.len() / 12));
    let mut highest = 0;
    while !text.is_done() {
        let (x, y, bottom) = corner(&mut text)?;
        text.expect(b"~")?;
        let (far_x, far_y, top) = corner(&mut text)?;
        text.expect(b"\n")?;
        let (across, along, up) =
            (far_x.checked_sub(x)?, far_y.checked_sub(y)?, top.checked_sub(bottom)?);
        if bottom == 0 || u8::from(across > 0) + u8::from(along > 0) + u8::from(up > 0) > 1 {
            return None;
        }
        let step = if across > 0 { 10 } else { 1 };
        bricks.push(Brick { column: 10 * x + y, step, columns: across + along + 1, bottom, top });
        highest = highest.max(usize::from(bottom));
    }
    u16::try_from(bricks.len() + 1).ok()?;
    let (mut starts, mut sorted) = (vec![0_u16; highest + 2], vec![Brick::default(); bricks.len()]);
    for brick in &bricks {
        starts[usize::from(brick.bottom) + 1] += 1;
    }
    for level in 1..starts.len() {
        starts[level] += starts[level - 1];
    }
    for &brick in &bricks {
        let next = &mut starts[usize::from(brick.bottom)];
        sorted[usize::from(*next)] = brick;
        *next += 1;
    }
    Some(sorted)
}

/// The highest brick so far in a column.
#[derive(Clone, Copy, Default)]
struct Summit {
    brick: u16,
    top: u16,
    top_before_falling: u16,
}

fn settle(bricks: &[Brick]) -> Option<Pile> {
    let (mut summits, mut dominators) = ([Summit::default(); 256], vec![0; bricks.len() + 1]);
    let mut climbs = MAX_CLIMBS * bricks.len();
    for (index, brick) in bricks.iter().enumerate() {
        let column = |nth: u8| usize::from(brick.column + nth * brick.step);
        let (mut highest, mut in_the_way) = (0, 0);
        for nth in 0..brick.columns {
            let below = summits[column(nth)];
            highest = highest.max(u32::from(below.top) << 16 | u32::from(below.brick));
            in_the_way = in_the_way.max(below.top_before_falling);
        }
        if in_the_way >= brick.bottom {
            return None;
        }
        let (level, mut dominator) = ((highest >> 16) as u16, highest as u16);
        let top = level + 1 + (brick.top - brick.bottom);
        let summit = Summit { brick: index as u16 + 1, top, top_before_falling: brick.top };
        for nth in 0..brick.columns {
            let below = std::mem::replace(&mut summits[column(nth)], summit);
            let mut other =
                std::hint::select_unpredictable(below.top == level, below.brick, dominator);
            while other != dominator {
                (dominator, other) =
                    (dominator.min(other), dominators[usize::from(dominator.max(other))]);
                climbs = climbs.checked_sub(1)?;
            }
        }
        dominators[index + 1] = dominator;
    }
    Some(Pile(dominators))
}

fn part1(Pile(dominators): &Pile) -> Option<usize> {
    let (mut is_safe, mut safe) = (vec![true; dominators.len()], dominators.len());
    for &dominator in dominators {
        safe -= usize::from(std::mem::take(&mut is_safe[usize::from(dominator)]));
    }
    Some(safe)
}

fn part2(Pile(dominators): &Pile) -> Option<u64> {
    let (mut depths, mut total) = (vec![0_u16; dominators.len()], 0);
    for brick in 1..dominators.len() {
        let above = depths[usize::from(dominators[brick])];
        depths[brick] = above + 1;
        total += u64::from(above);
    }
    Some(total)
}
