//! Layers of devices that feed the next two, with far too many paths from `svr` to walk them.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::SPECIAL;
use crate::puzzles::common::generate::word;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // Past real size the layers only widen, which keeps the counts within 64 bits.
    let depth = scale.side(37).clamp(7, 37);
    let width = (scale.of(600) / depth).max(2);
    let count = depth * width;
    // Edges that skip a layer make paths of different lengths, which a small network needs too.
    let skips = if depth < 15 { 30 } else { 10 };
    let letters = (count + SPECIAL.len()).ilog(26).max(2) + 1;
    let mut numbers = Vec::from_iter(0..26_usize.pow(letters));
    rng.shuffle(&mut numbers);
    let words = numbers.into_iter().map(|number| word(number, letters, b'a'));
    let mut names: Vec<String> =
        words.filter(|name| !SPECIAL.contains(&name.as_str())).take(count).collect();

    // The special devices are each first in their layer, and those all feed one another in turn.
    let near_end = depth - (depth / 5).max(4);
    for (layer, name) in [(depth / 4, "fft"), (near_end - depth / 5, "dac"), (near_end, "you")] {
        names[layer * width] = name.to_owned();
    }
    let (mut lines, mut is_fed) = (Vec::new(), vec![false; count]);
    let mut outputs = vec![Vec::new(); count - width];
    for (device, outputs) in outputs.iter_mut().enumerate() {
        outputs.extend((device % width == 0).then_some(device + width));
        for _ in 0..rng.range(1..=4) {
            let layer = (device / width + 1 + usize::from(rng.chance(skips))).min(depth - 1);
            let output = layer * width + rng.range(0..=width - 1);
            if !outputs.contains(&output) {
                outputs.push(output);
            }
        }
        outputs.iter().for_each(|&output| is_fed[output] = true);
    }
    for device in (width..count).filter(|&device| !is_fed[device]) {
        outputs[device - width].push(device);
    }
    for (name, outputs) in names.iter().zip(&mut outputs) {
        rng.shuffle(outputs);
        lines.push(format!("{name}: {}\n", outputs.iter().map(|&to| &names[to]).join(" ")));
    }
    lines.extend(names[count - width..].iter().map(|name| format!("{name}: out\n")));
    lines.push(format!("svr: {}\n", names[..width].join(" ")));
    rng.shuffle(&mut lines);
    lines.concat()
}
