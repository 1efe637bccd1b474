//! Names of random words, with checksums that are right or nearly so, and the one wanted room.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{WANTED, checksum, parse, part2, shifted};
use crate::puzzles::common::promises::{each_line, needed_by};
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (count, longest) = (scale.of(1000) + 2, if scale.of(10) < 2 { 4 } else { 12 });
    let mut rooms = Vec::new();
    while rooms.len() < count {
        let mut words = Vec::new();
        for _ in 0..rng.range(3..=5) {
            let length = rng.range(2..=longest);
            // Without an `n`, an `o` or a `p`, no other name comes near to the wanted one.
            words.push(random_word(rng, &ALPHABET[..13], length));
        }
        let (id, is_wanted) = (rng.range(101..=999), rooms.is_empty());
        let name = shifted(&if is_wanted { WANTED.into() } else { words.join("-") }, 26 - id % 26);
        let mut sum: Vec<u8> = checksum(&name).collect();
        if sum.len() < 5 {
            continue;
        }
        let (place, stranger) = (rng.range(0..=3), rng.range(b'a'..=b'z'));
        match if is_wanted { 0 } else { rng.range(0..=3) } {
            1 => sum.swap(place, place + 1),
            2 if !sum.contains(&stranger) => sum[place + 1] = stranger,
            _ => {}
        }
        rooms.push(format!("{name}-{id}[{}]\n", String::from_utf8_lossy(&sum)));
    }
    rng.shuffle(&mut rooms);
    rooms.concat()
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"([a-z]+-)+%\[[a-z]{5}\]")?;
    let (rooms, mut alike) = (parse(input)?, 0);
    for room in &rooms {
        promises.usually((100..1000).contains(&room.id), "an ID has three digits")?;
        promises.usually(checksum(room.name).count() == 5, "a name has five different letters")?;
        alike += usize::from(shifted(room.name, room.id).contains("north"));
    }
    needed_by(promises, Part::Two, part2(&rooms).is_ok(), "one real room has the wanted name")?;
    promises.usually(alike == 1, "only one name has `north` in it")
}

fn notes() -> String {
    "Part 2 looks for the real room that reads `northpole object storage`; none, or two with \
     different IDs, is an error. The checksum of a name with fewer than five different letters has \
     only those letters."
        .into()
}
