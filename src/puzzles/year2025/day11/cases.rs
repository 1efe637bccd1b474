//! Layers of devices that feed the next two, with far too many paths from `svr` to walk them.

use std::collections::{BTreeMap, BTreeSet};

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Error, Part, Promises, Result};
use itertools::Itertools;
use pathfinding::prelude::{bfs_reach, topological_sort};

use crate::puzzles::common::generate::word;
use crate::puzzles::common::paths::{self, MAX_BITS};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);
const SPECIAL: [&str; 5] = ["svr", "fft", "dac", "you", "out"];

fn generate(rng: &mut Rng, scale: Scale) -> String {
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
    let mut names = words.filter(|it| !SPECIAL.contains(&it.as_str())).take(count).collect_vec();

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

/// A network without cycles, in which every path ends at `out`.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{3}:( [a-z]{3})+")?;
    let network = super::parse(input)?;
    let names = &network.names;
    let find = |name: &str| {
        let (device, promise) = (network.find(name), format!("there is a device `{name}`"));
        promises.always(device.is_some(), &promise).map(|()| device.unwrap_or_default())
    };
    let out = find("out")?;
    promises
        .always(names.len() == input.lines().count() + 1, "each device but `out` has a line")?;
    let onward = |device: usize| network.outputs(device).iter().copied();
    let order = topological_sort(&Vec::from_iter(0..names.len()), |&device| onward(device));
    promises.always(order.is_ok(), "data never flows in a circle")?;
    for list in (0..names.len()).map(|device| network.outputs(device)) {
        promises.always(list.iter().all_unique(), "no device lists an output twice")?;
        promises.usually(list.len() == 1 || !list.contains(&out), "`out` is alone on its line")?;
    }

    let count = |from, to| paths::count(names.len(), (from, to), onward, |_| Error::new("a cycle"));
    if promises.part() == Part::One {
        let are_few = count(find("you")?, out)?.bits() <= 16;
        return promises.usually(are_few, "the paths from `you` are few enough to walk");
    }
    let (svr, fft, dac) = (find("svr")?, find("fft")?, find("dac")?);
    let reached = bfs_reach(svr, |&device| onward(device)).count();
    promises.usually(reached == names.len(), "`svr` leads to every device")?;
    let paths = count(svr, fft)? * count(fft, dac)? * count(dac, out)?;
    promises.usually(paths.bits() > 0, "`fft` leads to `dac`")?;
    let fits = paths.bits() <= 53 && count(svr, out)?.bits() <= 63;
    promises.usually(fits, "the answer fits 53 bits, and the count of all paths 63")
}

type Lines<'a> = BTreeMap<&'a str, Vec<&'a str>>;

/// Takes devices out of the network, and joins their inputs to their outputs.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let lines = input.lines().filter_map(|line| line.split_once(": "));
    let mut lines: Lines = lines.map(|(name, list)| (name, list.split(' ').collect())).collect();
    let mut names = lines.keys().copied().collect_vec();
    rng.shuffle(&mut names);
    let count = rng.pick(&[1, 1, 2, names.len() / 8, names.len() / 2, names.len() * 7 / 8]).max(1);
    let is_cut = rng.chance(40);
    for &name in names.iter().take(count) {
        let outputs = lines.get_mut(name)?;
        if is_cut && outputs.len() > 1 {
            outputs.remove(rng.range(0..=outputs.len() - 1));
        } else if !is_cut && (count == 1 || !SPECIAL.contains(&name)) {
            bypass(&mut lines, name);
        }
    }
    let start = rng.pick(&["you", "svr"]);
    let reached: BTreeSet<_> =
        bfs_reach(start, |name| lines.get(name).cloned().unwrap_or_default()).collect();
    let line = |name| Some(format!("{name}: {}\n", lines.get(name)?.join(" ")));
    // The lines keep their order, on which a mistake may depend.
    let kept = input.lines().filter_map(|line| line.get(..3));
    Some(kept.filter(|name| reached.contains(name)).filter_map(line).collect())
}

fn bypass(lines: &mut Lines, name: &str) {
    let onward = lines.remove(name).unwrap_or_default();
    for outputs in lines.values_mut() {
        let Some(place) = outputs.iter().position(|&output| output == name) else { continue };
        outputs.remove(place);
        let is_new = |output: &&str| !outputs.contains(output);
        let mut added = onward.iter().copied().filter(is_new).collect_vec();
        // `out` stays alone on its line.
        added.retain(|&output| output != "out" || outputs.is_empty());
        outputs.splice(place..place, added);
    }
}

fn notes() -> String {
    format!(
        "`fft` and `dac` may come in either order, and the answer is 0 if one is missing. A \
         missing start is an error. A cycle is an error only if a path that counts can go round \
         it. A device without a line is a dead end, and an output that is listed twice counts \
         twice. The paths to one device number at most 2^{MAX_BITS}."
    )
}
