//! Reactor: the paths through a network of devices, some of them by way of two given ones.
//!
//! The paths through several stops are the product of those of each leg. A leg looks only at the
//! devices that lead to its end, so a cycle matters only if a path that counts can go round it.

mod cases;
mod fast;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Answer, Error, Result, Solution, Solver};
use num_bigint::BigUint;
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashSet;

use crate::puzzles::common::parse::Names;
use crate::puzzles::common::paths;

pub fn solution() -> impl Solution {
    Solver::new(2025, 11, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

struct Network<'a> {
    names: Vec<&'a str>,
    /// Where each device has its outputs in `listed`, if it has a line.
    lists: Vec<Option<(usize, usize)>>,
    listed: Vec<usize>,
}

impl Network<'_> {
    fn outputs(&self, device: usize) -> &[usize] {
        self.lists[device].map_or(&[], |(start, end)| &self.listed[start..end])
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|&other| other == name)
    }
}

fn parse(input: &str) -> Result<Network<'_>> {
    let (mut names, mut lists) = (Names::with_capacity(input.len() / 14), Vec::new());
    let mut listed = Vec::with_capacity(input.len() / 4);
    parse_lines(input, |line| {
        let name = line.run("a name", |byte| byte.is_ascii_alphanumeric())?;
        if !name.starts_with(char::is_alphabetic) {
            return Err(Error::at(name, "a name must start with a letter"));
        }
        line.expect(":")?;
        let (device, start) = (names.number(name), listed.len());
        lists.resize(lists.len().max(device + 1), None);
        if lists[device].is_some() {
            return Err(Error::at(name, format!("a second line for `{name}`")));
        }
        while !line.at_line_end() {
            if name == "out" {
                return Err(Error::at(name, "`out` cannot have outputs"));
            }
            listed.push(names.number(line.word()?));
        }
        lists[device] = Some((start, listed.len()));
        Ok(())
    })?;
    lists.resize(names.list.len(), None);
    Ok(Network { names: names.list, lists, listed })
}

fn part1(network: &Network) -> Result<Answer> {
    paths_along(network, &["you", "out"]).map(Answer::new)
}

fn part2(network: &Network) -> Result<Answer> {
    let fft_first = paths_along(network, &["svr", "fft", "dac", "out"])?;
    Ok(Answer::new(fft_first + paths_along(network, &["svr", "dac", "fft", "out"])?))
}

fn paths_along(network: &Network, stops: &[&str]) -> Result<BigUint> {
    let names = &network.names;
    if network.find(stops[0]).is_none() {
        return Err(Error::new(format!("there is no device `{}` to start from", stops[0])));
    }
    let mut inputs = vec![Vec::new(); names.len()];
    for device in 0..names.len() {
        network.outputs(device).iter().for_each(|&output| inputs[output].push(device));
    }
    // A leg's ends and the devices that lead to its end, if it has a path.
    let leg = |ends: &[&str]| {
        let (from, to) = (network.find(ends[0])?, network.find(ends[1])?);
        let leading: FxHashSet<usize> = bfs_reach(to, |&at| inputs[at].iter().copied()).collect();
        leading.contains(&from).then_some(((from, to), leading))
    };
    let Some(legs) = stops.windows(2).map(leg).collect::<Option<Vec<_>>>() else {
        return Ok(BigUint::ZERO);
    };
    let cycle = |device: usize| {
        let endless = "the paths are endless: they can go round a cycle";
        Error::at(names[device], format!("{endless} through `{}`", names[device]))
    };
    let count = |(ends, leading): (_, FxHashSet<usize>)| {
        let onward = |at| network.outputs(at).iter().copied().filter(|to| leading.contains(to));
        paths::count(names.len(), ends, onward, cycle)
    };
    legs.into_iter().map(count).product()
}
