//! A network without cycles, in which every path ends at `out`.

use advent_runner::{Error, Part, Promises, Result};
use itertools::Itertools;
use num_bigint::BigUint;
use pathfinding::prelude::{bfs_reach, topological_sort};

use crate::puzzles::common::paths;
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{3}:( [a-z]{3})+")?;
    let network = super::parse(input)?;
    let names = &network.names;
    let find = |name: &str| {
        let device = network.find(name);
        promises.always(device.is_some(), &format!("there is a device `{name}`"))?;
        Ok::<_, Error>(device.unwrap_or_default())
    };
    let out = find("out")?;
    promises
        .always(names.len() == input.lines().count() + 1, "each device but `out` has a line")?;
    let onward = |device: usize| network.outputs(device).to_vec();
    let order = topological_sort(&Vec::from_iter(0..names.len()), |&device| onward(device));
    promises.always(order.is_ok(), "data never flows in a circle")?;
    for device in 0..names.len() {
        let list = network.outputs(device);
        promises.always(list.iter().all_unique(), "no device lists an output twice")?;
        promises.usually(list.len() == 1 || !list.contains(&out), "`out` is alone on its line")?;
    }

    let count =
        |from, to| paths::count(names.len(), (from, to), &onward, &|_| Error::new("a cycle"));
    let is_below = |paths: &BigUint, bits| paths.bits() <= bits;
    if promises.part() == Part::One {
        let are_few = is_below(&count(find("you")?, out)?, 16);
        return promises.usually(are_few, "the paths from `you` are few enough to walk");
    }
    let (svr, fft, dac) = (find("svr")?, find("fft")?, find("dac")?);
    let reached = bfs_reach(svr, |&device| onward(device)).count();
    promises.usually(reached == names.len(), "`svr` leads to every device")?;
    let paths = count(svr, fft)? * count(fft, dac)? * count(dac, out)?;
    promises.usually(paths != BigUint::ZERO, "`fft` leads to `dac`")?;
    let fits = is_below(&paths, 53) && is_below(&count(svr, out)?, 63);
    promises.usually(fits, "the answer fits 53 bits, and the count of all paths 63")
}
