//! The tape in words, with a memo of what the machine does between two of them.
//!
//! A machine that runs for long sweeps over a few patterns again and again. A run starts with the
//! head between two words and ends when it leaves them, where it is again between two words. So each
//! run gets a whole word further, however the head dithers.

use advent_runner::Fast;
use rustc_hash::FxHashMap;

use super::{Action, Blueprint};

const BITS: usize = u64::BITS as usize;
/// Far less than the plain form allows.
const MAX_WORDS: usize = 1 << 18;
const MAX_RUNS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Window {
    /// The leftmost cell of each is lowest.
    words: [u64; 2],
    state: usize,
    /// Counts the cells of both words. It is one short of 0 once it has left on that side.
    head: usize,
}

struct Run {
    start: Window,
    end: Window,
    steps: usize,
    /// The run that came after this one last time. It mostly does again, which saves a hash.
    next: usize,
}

pub fn solver() -> Fast<Blueprint> {
    Fast::parsed().part1(part1)
}

fn part1(blueprint: &Blueprint) -> Option<usize> {
    let (states, mut left) = (&blueprint.states[..], blueprint.steps);
    let mut now = Window { words: [0; 2], state: blueprint.start, head: BITS };
    let (mut runs, mut memo) = (vec![run(states, now, left)], FxHashMap::default());
    let (mut tape, mut at, mut index) = (vec![0; 4], 1, 0);
    while runs[index].steps < left {
        let Run { end, steps, next, .. } = runs[index];
        tape[at..at + 2].copy_from_slice(&end.words);
        (left, now.state) = (left - steps, end.state);
        if end.head == 2 * BITS {
            at += 1;
            (now.words, now.head) = ([end.words[1], tape[at + 1]], BITS);
        } else {
            at -= 1;
            (now.words, now.head) = ([tape[at], end.words[0]], BITS - 1);
        }
        if at == 0 || at + 2 == tape.len() {
            let length = Some(tape.len()).filter(|length| 3 * length <= MAX_WORDS)?;
            tape.resize(3 * length, 0);
            tape.rotate_right(length);
            at += length;
        }
        if runs[next].start == now {
            index = next;
            continue;
        }
        let next = *memo.entry(now).or_insert_with(|| {
            runs.push(run(states, now, left));
            runs.len() - 1
        });
        (runs[index].next, index) = (next, Some(next).filter(|&next| next < MAX_RUNS)?);
    }
    tape[at..at + 2].copy_from_slice(&run(states, now, left).end.words);
    Some(tape.iter().map(|word| word.count_ones() as usize).sum())
}

/// Runs until the head leaves the window, or for `most` steps.
fn run(states: &[[Action; 2]], start: Window, most: usize) -> Run {
    let mut cells: [u8; 2 * BITS] =
        std::array::from_fn(|at| (start.words[at / BITS] >> (at % BITS)) as u8 & 1);
    let (mut state, mut head, mut steps) = (start.state, start.head, 0);
    while head < cells.len() && steps < most {
        let Action { write, shift, next } = states[state][usize::from(cells[head])];
        cells[head] = write;
        (head, state, steps) = (head.wrapping_add_signed(shift), next, steps + 1);
    }
    let word = |cells: &[u8]| cells.iter().rfold(0, |word, &cell| word << 1 | u64::from(cell));
    let words = [word(&cells[..BITS]), word(&cells[BITS..])];
    Run { start, end: Window { words, state, head }, steps, next: 0 }
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;

    #[test]
    fn machines_that_run_away_or_stay_put_agree_with_the_plain_form() {
        let rng = &mut Rng::new(25);
        for _ in 0..200 {
            let mut states = vec![[Action::default(); 2]; 3];
            for action in states.as_flattened_mut() {
                let (write, shift) = (rng.range(0..=1), rng.pick(&[-1, 1]));
                *action = Action { write, shift, next: rng.range(0..=2) };
            }
            let steps = rng.pick(&[0, BITS, BITS + 1, 10 * BITS, 5000]);
            let blueprint = Blueprint { start: 1, steps, states };
            assert_eq!(part1(&blueprint), super::super::part1(&blueprint).ok());
        }
    }
}
