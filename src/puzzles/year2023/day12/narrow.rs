//! The same counts for short rows, in 64 bits and without branches or allocation.
//!
//! Each run also skips the slack that the runs before it cannot do without, where every count is
//! zero. Counts are only ever added, so none has wrapped if none has its top bit set.

use advent_runner::Fast;

use crate::puzzles::common::exact::Exact;
use crate::puzzles::common::threads;

/// Five copies of this many cells, each with a gap after it, fit in `CELLS`.
const MAX_PATTERN: usize = 24;
const CELLS: usize = 128;
const MAX_RUNS: usize = 12;
/// So many short rows stay under the limit on places tried.
const MAX_ROWS: usize = 200_000;
const ROWS_A_TASK: usize = 100;

struct Row {
    pattern: &'static [u8],
    runs: [u8; MAX_RUNS],
    count: usize,
}

pub fn shortcut() -> Fast<Rows> {
    Fast::reading(read).part1(|rows: &Rows| total(&rows.0, 1)).part2(part2)
}

pub struct Rows(Vec<Row>);

fn read(input: &'static str) -> Option<Rows> {
    let (mut text, mut rows) = (Exact::new(input), Vec::with_capacity(input.len() / 16));
    while !text.is_done() {
        let mut length = 0;
        while IS_CELL[usize::from(*text.rest.get(length)?)] {
            length += 1;
        }
        let mut row = Row { pattern: &text.rest[..length], runs: [0; MAX_RUNS], count: 0 };
        text.rest = &text.rest[length..];
        text.expect(b" ")?;
        while row.count == 0 || text.eat(b",") {
            *row.runs.get_mut(row.count)? = text.number().filter(|&run| run > 0)?;
            row.count += 1;
        }
        text.expect(b"\n")?;
        if !(1..=MAX_PATTERN).contains(&length) {
            return None;
        }
        rows.push(row);
    }
    (rows.len() <= MAX_ROWS).then_some(Rows(rows))
}

const IS_CELL: [bool; 256] = {
    let mut is_cell = [false; 256];
    (is_cell[b'#' as usize], is_cell[b'.' as usize], is_cell[b'?' as usize]) = (true, true, true);
    is_cell
};

fn part2(Rows(rows): &Rows) -> Option<u128> {
    if rows.len() < 5 * ROWS_A_TASK {
        return total(rows, 5);
    }
    let share = |task| &rows[task * ROWS_A_TASK..rows.len().min((task + 1) * ROWS_A_TASK)];
    let mut sum = 0;
    for part in threads::map(rows.len().div_ceil(ROWS_A_TASK), |task| total(share(task), 5)) {
        sum += part?;
    }
    Some(sum)
}

fn total(rows: &[Row], copies: usize) -> Option<u128> {
    // For each cell: all ones if it can be a gap, and if so the longest run that can end before it.
    let (mut can_be_gap, mut room) = ([0_u64; CELLS], [0_u8; CELLS]);
    let (mut ways, mut total, mut all_bits) = ([0_u64; CELLS], 0, 0);
    for row in rows {
        let (runs, period) = (&row.runs[..row.count], row.pattern.len() + 1);
        let mut packed = 0;
        for &run in runs {
            packed += usize::from(run) + 1;
        }
        let Some(slack) = period.checked_sub(packed) else { continue };
        let slack = slack * copies;
        let (mut at, mut length) = (0, 0);
        for _ in 0..copies {
            for &cell in row.pattern {
                let mask = u64::from(cell == b'#').wrapping_sub(1);
                (can_be_gap[at % CELLS], room[at % CELLS]) = (mask, length & mask as u8);
                length = (length + 1) & u8::from(cell == b'.').wrapping_sub(1);
                at += 1;
            }
            (can_be_gap[at], room[at]) = (u64::MAX, length);
            (at, length) = (at + 1, length + 1);
        }
        let (ways, mut count) = (&mut ways[..slack + 1], 1);
        for used in 0..ways.len() {
            ways[used] = count;
            count &= can_be_gap[used];
        }
        let (mut gap, mut least) = (0, 0);
        for _ in 0..copies {
            for &run in runs {
                gap += usize::from(run);
                let (can_be_gap, room) = (&can_be_gap[gap..][..=slack], &room[gap..][..=slack]);
                let (mut sum, mut used) = (0_u64, least);
                while used < ways.len() {
                    let ending = std::hint::select_unpredictable(room[used] >= run, ways[used], 0);
                    sum = (sum & can_be_gap[used]).wrapping_add(ending);
                    ways[used] = sum;
                    all_bits |= sum;
                    used += 1;
                }
                while least < slack && ways[least] == 0 {
                    least += 1;
                }
                gap += 1;
            }
        }
        total += u128::from(ways[slack]);
    }
    (all_bits >> 63 == 0).then_some(total)
}
