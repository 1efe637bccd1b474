//! Binary counters that reset at different primes, all past the 1,000 presses of part one. There
//! are at most four, since a fifth would take the answer close to 64 bits.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::random::names;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let (counters, bits) = (scale.side(4).clamp(2, 4), scale.side(12).clamp(10, 12));
    let is_prime = |number: &usize| (2..64).all(|factor| !number.is_multiple_of(factor));
    let mut periods: Vec<usize> =
        (((1 << bits) - 400).max(1001)..1 << bits).filter(is_prime).collect();
    rng.shuffle(&mut periods);
    let mut names = names(rng, 60, 2);
    names.retain(|name| name != "rx");
    let hub = &names[58][..];
    let (mut lines, mut firsts) = (vec![format!("&{hub} -> rx\n")], Vec::new());
    let mut add = |rng: &mut Rng, name: String, mut targets: Vec<&str>| {
        rng.shuffle(&mut targets);
        lines.push(format!("{name} -> {}\n", targets.join(", ")));
    };
    for (names, period) in names.chunks(bits + 2).zip(periods).take(counters) {
        let (reset, inverter) = (&names[bits][..], &names[bits + 1][..]);
        let mut reset_targets = vec![inverter, &names[0]];
        for (bit, name) in names[..bits].iter().enumerate() {
            let mut targets = Vec::from_iter(names[..bits].get(bit + 1).map(String::as_str));
            if period >> bit & 1 == 1 {
                targets.push(reset)
            } else {
                reset_targets.push(name)
            }
            add(rng, format!("%{name}"), targets);
        }
        add(rng, format!("&{reset}"), reset_targets);
        add(rng, format!("&{inverter}"), vec![hub]);
        firsts.push(&names[0][..]);
    }
    add(rng, "broadcaster".to_owned(), firsts);
    rng.shuffle(&mut lines);
    lines.concat()
}
