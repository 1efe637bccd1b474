//! A ring of pairs of nodes for each walker. Only a run of right turns leads to the ring's goal,
//! and the turns have that run only at their end.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::word;
use crate::puzzles::common::random::names;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let is_small = scale.of(10) < 5;
    let (run, mut rings) = match is_small {
        true => (2, (2..=scale.of(150).max(4)).collect()),
        false => {
            (4, [43, 47, 53, 59, 61, 67, 71, 73, 79].map(|n| n * scale.of(1).min(15)).to_vec())
        }
    };
    rng.shuffle(&mut rings);
    rings.truncate(scale.side(6).clamp(2, 6));
    let length = if is_small { scale.of(280) + rng.range(2..=4) } else { rng.range(260..=300) };
    let mut turns = String::new();
    while turns.len() + run + 1 < length {
        turns = turns + "L" + &"R".repeat(rng.range(0..=run - 1));
    }
    turns = turns + "L" + &"R".repeat(run);

    let mut plain = names(rng, 17_000, 3).into_iter().filter(|name| !name.ends_with(['a', 'z']));
    let mut lines = Vec::new();
    for (walker, &ring) in rings.iter().enumerate() {
        let mut nodes: Vec<String> = plain.by_ref().take(2 * ring).collect();
        let code = walker * 100 + rng.range(0..=99) * walker.min(1);
        nodes[1] = word(675 - code, 2, b'a') + "z";
        for index in 0..2 * ring {
            let (layer, next) = (index / 2, (index / 2 + 1) % ring * 2);
            let has_strayed = layer + run > ring && index % 2 == 0;
            let exits = format!("({}, {})", nodes[next], nodes[next + usize::from(!has_strayed)]);
            lines.push(format!("{} = {exits}\n", nodes[index]));
            if index == 1 {
                lines.push(format!("{}a = {exits}\n", word(code, 2, b'a')));
            }
        }
    }
    rng.shuffle(&mut lines);
    format!("{turns}\n\n{}", lines.concat().to_uppercase())
}
