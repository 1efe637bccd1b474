//! A ring of pairs of nodes for each walker. Only a run of right turns leads to the ring's goal,
//! and the turns have that run only at their end.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;
use pathfinding::prelude::dfs_reach;

use super::{MAX_STEPS, Network, parse, part1, walks};
use crate::puzzles::common::cycles::MAX_CANDIDATES;
use crate::puzzles::common::generate::word;
use crate::puzzles::common::promises::{each_line, form};
use crate::puzzles::common::random::names;
use crate::puzzles::common::shrink::{bite, thin};

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    const PRIMES: [usize; 9] = [43, 47, 53, 59, 61, 67, 71, 73, 79];
    let is_small = scale.of(10) < 5;
    let (run, mut rings) = match is_small {
        true => (2, (2..=scale.of(150).max(4)).collect()),
        false => (4, PRIMES.map(|prime| prime * scale.of(1).min(15)).to_vec()),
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

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (turns, nodes) = input.split_once("\n\n").unwrap_or_default();
    form(promises, turns, "[LR]+")?;
    each_line(promises, nodes, r"[A-Z0-9]{3} = \([A-Z0-9]{3}, [A-Z0-9]{3}\)")?;
    promises
        .usually(!nodes.bytes().any(|byte| byte.is_ascii_digit()), "names have only letters")?;
    if promises.part() == Part::One {
        return Ok(());
    }
    let network = parse(input)?;
    promises.usually(part1(&network).is_ok(), "the walk from `AAA` reaches `ZZZ`")?;
    for cycle in walks(&network, |name| name.ends_with('A'), |name| name.ends_with('Z'))? {
        let is_regular = cycle.hits.first().is_some_and(|&first| {
            let multiples = (first..cycle.start + cycle.period).step_by(first);
            first % turns.len() == 0
                && cycle.period % first == 0
                && multiples.eq(cycle.hits.iter().copied())
        });
        let promise = "each walker is on a goal at just the multiples of one whole number of \
                       rounds of the turns";
        promises.usually(is_regular, promise)?;
    }
    Ok(())
}

/// Drops walkers or leads the ways around some nodes, and then drops what no walker can reach.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let Network { names, mut exits, .. } = parse(input).ok()?;
    let mut starts = names.iter().positions(|name| name.ends_with('A')).collect_vec();
    if starts.len() > 1 && rng.chance(50) {
        thin(rng, &mut starts);
        starts.extend(names.iter().position(|&name| name == "AAA"));
    } else {
        for _ in 0..bite(rng, names.len()) {
            let node = rng.range(0..=names.len() - 1);
            let onward = exits[rng.range(0..=1)][node];
            if !names[node].ends_with('Z') {
                exits.iter_mut().flatten().filter(|to| **to == node).for_each(|to| *to = onward);
            }
        }
    }
    let both = |node: usize| [exits[0][node], exits[1][node]];
    let kept = starts.iter().flat_map(|&start| dfs_reach(start, |&node| both(node)));
    let mut lines = kept.sorted_unstable().dedup().map(|node| {
        let [left, right] = both(node).map(|to| names[to]);
        format!("{} = ({left}, {right})\n", names[node])
    });
    Some(format!("{}\n\n{}", input.lines().next()?, lines.join("")))
}

fn notes() -> String {
    format!(
        "Walkers may have lead-ins and several goals, and it is an error if they never line up. \
         They may take at most {MAX_STEPS} steps before all repeat themselves, and at most \
         {MAX_CANDIDATES} times are tried for their cycles to line up."
    )
}
