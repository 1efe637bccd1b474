//! A balanced tree in which one weight is then raised or lowered.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{Node, parse, part2, weigh};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::{each_line, needed_by};
use crate::puzzles::common::random::{ALPHABET, names, spell};
use crate::puzzles::common::shrink::bite;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (least, widest) = (scale.of(1300) + rng.range(2..=8), scale.side(20).clamp(3, 7));
    // A suspect has at least two siblings, as has each node on the way to it.
    let (mut families, mut count, mut suspects) = (Vec::new(), 1, vec![0]);
    while count < least {
        let children = count..count + rng.range(if count == 1 { 3 } else { 2 }..=widest);
        if children.len() > 2 && suspects.binary_search(&families.len()).is_ok() {
            suspects.extend(children.clone());
        }
        count = children.end;
        families.push(children);
    }
    let mut names = names(rng, count, 1);
    let mut nodes = Vec::new();
    for name in &mut names {
        *name += &spell(rng, (widest - 3) / 4..=widest - 3, ALPHABET);
        nodes.push(Node { name, weight: rng.range(1..=9), children: Vec::new() });
    }
    let (mut loads, heaviest) = (vec![0; count], scale.side(90).clamp(5, 90) as i128);
    for (parent, children) in families.into_iter().enumerate().rev() {
        let total = loads[children.clone()].iter().max().unwrap_or(&0) + rng.range(2..=heaviest);
        children.clone().for_each(|child| nodes[child].weight = total - loads[child]);
        loads[parent] = total * children.len() as i128;
        nodes[parent].children.extend(children);
    }
    let weight = &mut nodes[rng.pick(&suspects[1..])].weight;
    *weight += if rng.chance(50) { rng.range(1..=9) } else { -rng.range(1..=9.min(*weight - 1)) };
    let mut order: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut order);
    write(&nodes, &order)
}

fn write(nodes: &[Node], order: &[usize]) -> String {
    lines(order.len(), |index| {
        let Node { name, weight, children } = &nodes[order[index]];
        let held: Vec<&str> = children.iter().map(|&child| nodes[child].name).collect();
        format!("{name} ({weight}){}{}", if held.is_empty() { "" } else { " -> " }, held.join(", "))
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[a-z]+ \(%\)( -> [a-z]+(, [a-z]+)*)?")?;
    let tower = parse(input)?;
    let right = part2(&tower);
    needed_by(promises, Part::Two, right.is_ok(), "just one weight is wrong")?;
    let (totals, _) = weigh(&tower);
    for Node { weight, children, .. } in &tower.nodes {
        promises.usually(*weight > 0 && !matches!(right, Ok(0)), "weights are above 0")?;
        promises.usually(children.len() != 1, "no program holds just one other")?;
        let is_unclear = matches!(children[..], [a, b] if totals[a] != totals[b]);
        promises.usually(!is_unclear, "an uneven disc holds at least three towers")?;
    }
    Ok(())
}

/// Folds some subtrees into their parents' weights, and may start from a node higher up.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let mut tower = parse(input).ok()?;
    let (totals, is_even) = weigh(&tower);
    for _ in 0..bite(rng, tower.nodes.len()) {
        let node = &mut tower.nodes[rng.pick(&tower.order)];
        rng.shuffle(&mut node.children);
        let kept = if node.children.iter().all(|&it| is_even[it]) { rng.pick(&[0, 3]) } else { 3 };
        while node.children.len() > kept {
            node.weight += totals[node.children.pop()?];
        }
    }
    tower.order.retain(|&at| !is_even[at]);
    let (mut order, mut done) = (vec![*tower.order.get(rng.range(0..=1))?], 0);
    while let Some(&at) = order.get(done) {
        order.extend(&tower.nodes[at].children);
        done += 1;
    }
    order.sort_unstable();
    Some(write(&tower.nodes, &order))
}

fn notes() -> String {
    "A weight is from 0 to 64 bits, and the right one is not negative. Part 2 is an error if the \
     tower is balanced, if no one change balances it, or if changes to different weights do, as \
     with two unequal leaves on one disc."
        .into()
}
