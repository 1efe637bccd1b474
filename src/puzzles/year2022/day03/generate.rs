//! Groups whose lines draw on separate letters, apart from the badge.

use advent_runner::toolkit::Rng;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let mut text = String::new();
    for _ in 0..100 * scale {
        rng.shuffle(&mut letters);
        for own in letters[1..].chunks(17) {
            let (length, badge_half) = (rng.range(8..=24), rng.range(0..=1));
            for (side, pool) in own[1..].chunks(8).enumerate() {
                let mut half: Vec<char> = (0..length).map(|_| rng.pick(pool)).collect();
                half[0] = own[0];
                if side == badge_half {
                    half[1] = letters[0];
                }
                rng.shuffle(&mut half);
                text.extend(half);
            }
            text.push('\n');
        }
    }
    text
}
