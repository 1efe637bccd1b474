//! Binary decision diagrams: each Boolean function has one number, so equal numbers are a proof.

use advent_runner::Result;
use rustc_hash::FxHashMap;

use super::Operator;
use crate::puzzles::common::budget::Budget;

const MAX_STEPS: usize = 1_000_000;

/// A variable, and the functions left when it is false and when it is true.
type Node = (usize, [u64; 2]);

/// The functions 0 and 1 are the constants. Later variables are tested first.
pub struct Diagrams {
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, u64>,
    results: FxHashMap<(Operator, u64, u64), u64>,
    budget: Budget,
}

impl Diagrams {
    pub fn new() -> Self {
        Self {
            nodes: vec![(0, [0, 0]), (0, [1, 1])],
            numbers: FxHashMap::default(),
            results: FxHashMap::default(),
            budget: Budget::new(MAX_STEPS, "steps to prove that the circuit adds"),
        }
    }

    pub fn variable(&mut self) -> u64 {
        self.number((self.nodes.len(), [0, 1]))
    }

    fn number(&mut self, node: Node) -> u64 {
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u64 - 1
        })
    }

    pub fn apply(&mut self, operator: Operator, a: u64, b: u64) -> Result<u64> {
        if a.max(b) <= 1 {
            return Ok(operator.apply(a, b));
        }
        if let Some(&result) = self.results.get(&(operator, a, b)) {
            return Ok(result);
        }
        self.budget.spend(1)?;
        let variable = self.nodes[a as usize].0.max(self.nodes[b as usize].0);
        let [of_a, of_b] = [a, b].map(|function| match self.nodes[function as usize] {
            (tested, branches) if tested == variable => branches,
            _ => [function; 2],
        });
        let low = self.apply(operator, of_a[0], of_b[0])?;
        let high = self.apply(operator, of_a[1], of_b[1])?;
        let result = if low == high { low } else { self.number((variable, [low, high])) };
        self.results.insert((operator, a, b), result);
        Ok(result)
    }
}
