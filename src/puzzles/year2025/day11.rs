//! Reactor: the paths through a network of devices, some of them by way of two given ones.
//!
//! The paths through several stops are the product of those of each leg. A leg looks only at the
//! devices that lead to its end, so a cycle matters only if a path that counts can go round it.

mod dense;
mod generate;
mod promises;
mod quick;
mod shrink;

use std::ops::Range;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Answer, Error, Part, Result, Solution, Solver};
use num_bigint::BigUint;
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use crate::puzzles::common::paths;

const SPECIAL: [&str; 5] = ["svr", "fft", "dac", "you", "out"];

/// The stops of each kind of path that counts.
type Routes = &'static [&'static [&'static str]];

const DIRECT: Routes = &[&["you", "out"]];
const BY_BOTH: Routes = &[&["svr", "fft", "dac", "out"], &["svr", "dac", "fft", "out"]];

pub fn solution() -> impl Solution {
    Solver::new(2025, 11, parse)
        .part1(|network: &Network| count(network, DIRECT))
        .part2(|network: &Network| count(network, BY_BOTH))
        .variant(Part::One, "dense", |network: &Network| dense::count(network, DIRECT))
        .variant(Part::Two, "dense", |network: &Network| dense::count(network, BY_BOTH))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

#[derive(Default)]
struct Network<'a> {
    names: Vec<&'a str>,
    /// Where each device's outputs are in `listed`.
    lists: Vec<Range<usize>>,
    listed: Vec<usize>,
}

impl Network<'_> {
    fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|&other| other == name)
    }

    #[inline]
    fn outputs(&self, device: usize) -> &[usize] {
        &self.listed[self.lists[device].clone()]
    }

    /// The routes as devices, without those that have a stop which is not in the network.
    fn stops(&self, routes: Routes) -> Result<Vec<Vec<usize>>> {
        let start = routes[0][0];
        if self.find(start).is_none() {
            return Err(Error::new(format!("there is no device `{start}` to start from")));
        }
        let find = |route: &&[&str]| route.iter().map(|name| self.find(name)).collect();
        Ok(routes.iter().filter_map(find).collect())
    }
}

fn parse<'a>(input: &'a str) -> Result<Network<'a>> {
    let (mut network, mut ids, mut has_line) =
        (Network::default(), FxHashMap::default(), Vec::new());
    let mut add = |network: &mut Network<'a>, name: &'a str| {
        *ids.entry(name).or_insert_with(|| {
            network.names.push(name);
            network.lists.push(0..0);
            network.names.len() - 1
        })
    };
    parse_lines(input, |line| {
        let name = line.run("a name", |byte| byte.is_ascii_alphanumeric())?;
        if !name.starts_with(char::is_alphabetic) {
            return Err(Error::at(name, "a name must start with a letter"));
        }
        line.expect(":")?;
        let device = add(&mut network, name);
        has_line.resize(network.names.len(), false);
        if std::mem::replace(&mut has_line[device], true) {
            return Err(Error::at(name, format!("a second line for `{name}`")));
        }
        let first = network.listed.len();
        while !line.at_line_end() {
            if name == "out" {
                return Err(Error::at(name, "`out` cannot have outputs"));
            }
            let output = add(&mut network, line.word()?);
            network.listed.push(output);
        }
        network.lists[device] = first..network.listed.len();
        Ok(())
    })?;
    Ok(network)
}

fn count(network: &Network, routes: Routes) -> Result<Answer> {
    let names = &network.names;
    let mut inputs = vec![Vec::new(); names.len()];
    for device in 0..names.len() {
        network.outputs(device).iter().for_each(|&output| inputs[output].push(device));
    }
    let leading_to = |end: usize| {
        let mut leads = vec![false; names.len()];
        bfs_reach(end, |&device| inputs[device].iter().copied())
            .for_each(|from| leads[from] = true);
        leads
    };
    let cycle = |device: usize| {
        let name = names[device];
        Error::at(
            name,
            format!("the paths are endless: they can go round a cycle through `{name}`"),
        )
    };
    let mut total = BigUint::ZERO;
    for stops in network.stops(routes)? {
        let open = |leg: &[usize]| Some(leading_to(leg[1])).filter(|leads| leads[leg[0]]);
        let Some(legs) = stops.windows(2).map(open).collect::<Option<Vec<_>>>() else { continue };
        let mut product = BigUint::from(1_u8);
        for (leg, leads) in stops.windows(2).zip(legs) {
            let onward = |from: usize| {
                network.outputs(from).iter().copied().filter(|&to| leads[to]).collect()
            };
            product *= paths::count(names.len(), (leg[0], leg[1]), &onward, &cycle)?;
        }
        total += product;
    }
    Ok(Answer::new(total))
}
