//! Markers whose spans hold either letters or further markers.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_REWRITTEN, Marker, marker, nested_length, parse};
use crate::puzzles::common::promises::form;
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (size, mut text) = (scale.of(14_000), String::new());
    let (depth, most) = if size < 1000 { (2, rng.pick(&[3, 11])) } else { (6, 15) };
    // Repeats of two digits all the way down take a short text past 32 bits.
    if rng.chance(10) {
        text = random_word(rng, ALPHABET, 1).to_ascii_uppercase();
        for _ in 0..9 {
            text = format!("({}x{}){text}", text.len(), rng.range(12..=15));
        }
    }
    while text.len() < size {
        text += &marked(rng, depth, most);
    }
    text + "\n"
}

fn marked(rng: &mut Rng, depth: u32, most: usize) -> String {
    let span = if depth == 0 || rng.chance(35) {
        let length = rng.range(1..=most);
        random_word(rng, ALPHABET, length).to_ascii_uppercase()
    } else {
        (0..rng.range(1..=most / 3 + 1).min(5)).map(|_| marked(rng, depth - 1, most)).collect()
    };
    format!("({}x{}){span}", span.len(), rng.range(1..=most))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"([A-Z]|\(%x%\))+\n")?;
    promises.usually(!input.contains("(0") && !input.contains("x0"), "no marker has a 0")?;
    let is_nested = nested_length(&parse(input)?, 1).is_some();
    promises.usually(is_nested, "a span lies within any span that holds its marker")
}

/// Drops a marker, its span, both or all else, and mends the lengths of the spans around it.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let places: Vec<usize> = input.match_indices('(').map(|(at, _)| at).collect();
    let chosen = rng.range(0..=places.len().checked_sub(1)?);
    let at = places[chosen];
    let Marker { start, end, repeats } = marker(input.as_bytes(), at)?;
    let kept = match rng.range(0..=3) {
        0 => return Some(format!("{}\n", input.get(at..end)?)),
        1 => input.get(start..end)?.into(),
        2 => format!("(1x{repeats})A"),
        _ => String::new(),
    };
    let mut text = format!("{}{kept}{}", &input[..at], input.get(end..)?);
    for &place in places[..chosen].iter().rev() {
        let outer = marker(input.as_bytes(), place)?;
        if outer.end >= end {
            let length = (outer.end + text.len()).checked_sub(outer.start + input.len())?;
            text.replace_range(place..outer.start, &format!("({length}x{})", outer.repeats));
        }
    }
    Some(text)
}

fn notes() -> String {
    format!(
        "A marker that reaches past the end of the text is an error. In part 2 a marker may reach \
         out of its copy into what follows, and what is left of a cut marker is plain text. At \
         most {MAX_REWRITTEN} characters are written out for such spans, which need never end. \
         The length has at most 128 bits."
    )
}
