//! Linen layout: the ways to make each design from a stock of towels.
//!
//! The ways to make each prefix of a design pass on to the longer prefixes that one more towel
//! gives. A trie finds all the towels that fit at a place in one walk.

mod cases;
mod fast;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;

const COLOURS: usize = 6;
const MAX_STEPS: usize = 300_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 19, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

struct Onsen<'a> {
    towels: Vec<&'a str>,
    designs: Vec<&'a str>,
}

/// The codes of the five letters happen to leave five different remainders.
fn colour(stripe: u8) -> usize {
    usize::from(stripe) % COLOURS
}

fn stripes<'a>(text: &mut Scanner<'a>) -> Result<&'a str> {
    text.run("`w`, `u`, `b`, `r` or `g`", |stripe| b"wubrg".contains(&stripe))
}

fn parse(input: &str) -> Result<Onsen<'_>> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let mut towels = vec![stripes(&mut text)?];
    while text.eat(",") {
        towels.push(stripes(&mut text)?);
    }
    text.end_line()?;
    if text.is_done() {
        return Err(text.expected("a design"));
    }
    Ok(Onsen { towels, designs: parse_lines(text.rest(), stripes)? })
}

fn part1(onsen: &Onsen) -> Result<usize> {
    Ok(arrangements(onsen)?.into_iter().filter(|&ways| ways > 0).count())
}

fn part2(onsen: &Onsen) -> Result<u128> {
    match arrangements(onsen)?.into_iter().fold(0, u128::saturating_add) {
        u128::MAX => Err(Error::new("the number of arrangements is past the limit of 128 bits")),
        total => Ok(total),
    }
}

/// The root is node 0 and nobody's child, so 0 also means that there is no child.
#[derive(Clone, Default)]
struct Node {
    children: [u32; COLOURS],
    is_towel: bool,
}

fn trie(towels: &[&str]) -> Vec<Node> {
    let mut nodes = vec![Node::default()];
    for towel in towels {
        let mut at = 0;
        for colour in towel.bytes().map(colour) {
            if nodes[at].children[colour] == 0 {
                nodes[at].children[colour] = nodes.len() as u32;
                nodes.push(Node::default());
            }
            at = nodes[at].children[colour] as usize;
        }
        nodes[at].is_towel = true;
    }
    nodes
}

/// The ways to make each design. A count that is too large stays at the largest value.
fn arrangements(onsen: &Onsen) -> Result<Vec<u128>> {
    let (trie, mut budget) = (trie(&onsen.towels), Budget::new(MAX_STEPS, "stripes compared"));
    let count = |design: &&str| {
        let mut ways = vec![0_u128; design.len() + 1];
        ways[0] = 1;
        for start in 0..design.len() {
            let mut at = 0;
            for (end, stripe) in (start + 1..).zip(design[start..].bytes()) {
                at = trie[at].children[colour(stripe)] as usize;
                if at == 0 || ways[start] == 0 {
                    break;
                }
                budget.spend(1)?;
                if trie[at].is_towel {
                    ways[end] = ways[end].saturating_add(ways[start]);
                }
            }
        }
        Ok(ways[design.len()])
    };
    onsen.designs.iter().map(count).collect()
}
