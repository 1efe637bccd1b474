//! Racers of about one average speed. Small numbers make many ties, and end the race in mid-flight.

use advent_runner::toolkit::{Rng, Scale, integers};
use advent_runner::{Cases, Promises, Result};

use super::MAX_MOVES;
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::year2015::names::name;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let largest = scale.side(25).clamp(4, 25);
    lines(scale.of(9).max(rng.range(2..=3)), |index| {
        let (speed, moving) = (rng.range(2..=largest), rng.range(1..=(largest / 2).max(3)));
        let rest = (speed - 1) * moving + rng.range(0..=2);
        format!(
            "{} can fly {speed} km/s for {moving} seconds, but then must rest for {rest} seconds.",
            name(index)
        )
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    const LINE: &str =
        r"[A-Z][a-z]* can fly % km/s for % seconds, but then must rest for % seconds\.";
    each_line(promises, input, LINE)?;
    let names: Vec<&str> = input.lines().filter_map(|line| line.split(' ').next()).collect();
    let are_different = (0..names.len()).all(|index| !names[..index].contains(&names[index]));
    promises.always(are_different, "each reindeer has one line")?;
    promises.usually(names.len() >= 2, "there are at least two reindeer")?;
    promises.usually(!integers::<u64>(input)?.contains(&0), "no number is 0")
}

fn notes() -> String {
    format!(
        "The parameter `seconds` is 2503; the example needs 1000. Numbers have at most 32 bits, \
         and in part 2 the seconds times the racers are at most {MAX_MOVES}."
    )
}
