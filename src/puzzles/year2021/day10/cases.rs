//! An odd number of unfinished lines, with scores past 32 bits, among as many corrupt ones.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{MAX_LINE, scan};
use crate::puzzles::common::promises::{each_line, needed_by};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.of(1000).clamp(20, 100);
    let count = scale.of(50).max(3) | 1;
    let mut lines: Vec<_> = (0..2 * count).map(|index| line(rng, length, index < count)).collect();
    rng.shuffle(&mut lines);
    lines.concat()
}

fn line(rng: &mut Rng, length: usize, mut is_to_corrupt: bool) -> String {
    let (length, depth) = (rng.range(length * 9 / 10..=length * 11 / 10), rng.range(8..=17));
    let (mut line, mut open) = (String::new(), Vec::new());
    while line.len() < length || is_to_corrupt {
        let is_opening = open.len() < 2 || rng.chance(if open.len() < depth { 80 } else { 20 });
        if is_opening && open.len() < 20 {
            let kind: usize = rng.range(0..=3);
            open.push(kind);
            line.push(['(', '[', '{', '<'][kind]);
        } else if let Some(mut kind) = open.pop() {
            // Only the first wrong closer counts, so some lines have more.
            if is_to_corrupt && rng.chance(10) {
                kind = (kind + rng.range(1..=3)) % 4;
                is_to_corrupt = line.len() < length / 2 && rng.chance(30);
            }
            line.push([')', ']', '}', '>'][kind]);
        }
    }
    line + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[()\[\]{}<>]+")?;
    let mut unfinished = 0;
    for (penalty, due) in input.lines().map(scan) {
        promises.always(penalty > 0 || !due.is_empty(), "each line is corrupt or unfinished")?;
        promises.usually(!due.is_empty(), "no closer comes while nothing is open")?;
        let is_small = penalty > 0 || due.len() as u32 <= (1_u64 << 53).ilog(5);
        promises.usually(is_small, "scores fit in 53 bits")?;
        unfinished += usize::from(penalty == 0);
    }
    needed_by(promises, Part::Two, unfinished % 2 == 1, "an odd number of lines is unfinished")
}

fn notes() -> String {
    format!(
        "A closer with nothing open is corrupt, and a complete line is left out. An even number \
         of unfinished lines is an error in part 2. A line has at most {MAX_LINE} brackets."
    )
}
