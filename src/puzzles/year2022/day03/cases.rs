//! Groups in which any two lines share many letters, and all three only the badge. Letters repeat
//! within a half, the shared one too.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let mut text = String::new();
    for _ in 0..scale.of(100) {
        rng.shuffle(&mut letters);
        let (badge, others) = (letters[0], &letters[1..]);
        // Each letter but the badge is missing from one line.
        for missing in others.chunks(17) {
            let mut own = others.to_vec();
            own.retain(|letter| !missing.contains(letter));
            rng.shuffle(&mut own);
            let shared = if rng.chance(10) { badge } else { own[0] };
            let (length, badge_half) = (rng.range(8..=24), rng.range(0..=1));
            for (side, pool) in own[2..].chunks(16).enumerate() {
                let mut half: Vec<char> = (0..length).map(|_| rng.pick(pool)).collect();
                half[..rng.range(1..=2)].fill(shared);
                if side == badge_half {
                    half[2..rng.range(3..=4)].fill(badge);
                }
                rng.shuffle(&mut half);
                text.extend(half);
            }
            text.push('\n');
        }
    }
    text
}

/// Lines whose halves share one letter. Part two checks its groups of three itself.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-zA-Z]+")?;
    let share_one = super::part1(&super::parse(input)?).is_ok();
    promises.always(share_one, "the halves of each line share exactly one letter")
}

fn notes() -> String {
    "Halves or groups that do not share exactly one letter are an error.".into()
}
