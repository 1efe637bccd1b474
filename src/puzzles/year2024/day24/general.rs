//! Part two for an adder of any other design, found by what it computes.
//!
//! Many additions run at once, one in each bit of a word. An exchange is kept if it fixes the lowest
//! wrong output, and four that pass every trial are then proved. So an answer is always right, but
//! there is none where two exchanges are needed to fix one output.

use advent_runner::toolkit::Rng;
use advent_runner::{Error, Result};
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use super::{Buses, Circuit, EXCHANGES, Operator, Source};
use crate::puzzles::common::budget::Budget;

pub const MAX_GATES: usize = 30_000_000;
pub const MAX_PROOF_STEPS: usize = 1_000_000;

/// Gives the value of a gate from its operator and the values of its inputs.
type Apply<'a> = &'a mut dyn FnMut(Operator, u64, u64) -> Result<u64>;

struct Search<'a> {
    buses: &'a Buses,
    sources: Vec<Source>,
    /// The trial values of x and y, and nothing for other wires.
    trials: Vec<Option<u64>>,
    sums: Vec<u64>,
    exchanged: Vec<usize>,
    budget: Budget,
}

pub fn repair(circuit: &Circuit, buses: &Buses) -> Result<Vec<usize>> {
    let (mut rng, mut trials) = (Rng::new(0), vec![None; circuit.sources.len()]);
    for (&x, &y) in buses.x.iter().zip(&buses.y) {
        let [a, b, c, d] = [(); 4].map(|()| rng.range(0..=u64::MAX));
        // In half of the trials most bits of x and y differ, which makes carries travel far.
        (trials[x], trials[y]) = (Some(a), Some(a ^ (b | (c | d) << 32)));
    }
    let sums = add(buses, &trials, &mut bitwise)?;
    let budget = Budget::new(MAX_GATES, "gates tried, since it is not a ripple-carry adder");
    let sources = circuit.sources.clone();
    let mut search = Search { buses, sources, trials, sums, exchanged: Vec::new(), budget };
    if search.fix_next()? {
        return Ok(search.exchanged);
    }
    Err(Error::new("this is not a ripple-carry adder, and no four exchanges fix it bit by bit"))
}

fn bitwise(operator: Operator, a: u64, b: u64) -> Result<u64> {
    Ok(operator.apply(a, b))
}

/// What the wires of z should be.
fn add(buses: &Buses, values: &[Option<u64>], apply: Apply) -> Result<Vec<u64>> {
    let (mut sums, mut carry) = (Vec::new(), 0);
    for (x, y) in buses.x.iter().zip(&buses.y).filter_map(|(&x, &y)| values[x].zip(values[y])) {
        let (half, both) = (apply(Operator::Xor, x, y)?, apply(Operator::And, x, y)?);
        sums.push(apply(Operator::Xor, half, carry)?);
        let passed = apply(Operator::And, half, carry)?;
        carry = apply(Operator::Or, both, passed)?;
    }
    sums.push(carry);
    Ok(sums)
}

impl Search<'_> {
    /// The number of outputs, from the lowest, that equal `sums`. It fills in the `values` needed.
    fn correct(&self, values: &mut [Option<u64>], sums: &[u64], apply: Apply) -> Result<usize> {
        let mut stack = Vec::new();
        for (bit, (&output, &sum)) in self.buses.z.iter().zip(sums).enumerate() {
            stack.push(output);
            while let Some(&wire) = stack.last() {
                // Only a cycle makes the stack longer than the circuit.
                let (Source::Gate(operator, [a, b]), true) =
                    (self.sources[wire], stack.len() <= values.len())
                else {
                    return Ok(bit);
                };
                match (values[a], values[b]) {
                    (None, _) => stack.push(a),
                    (_, None) => stack.push(b),
                    (Some(a), Some(b)) => {
                        values[wire] = Some(apply(operator, a, b)?);
                        stack.pop();
                    }
                }
            }
            if values[output] != Some(sum) {
                return Ok(bit);
            }
        }
        Ok(sums.len())
    }

    /// Tries the first `bits` outputs, and returns the values that this took too.
    fn test(&mut self, bits: usize) -> Result<(usize, Vec<Option<u64>>)> {
        self.budget.spend(self.sources.len())?;
        let mut values = self.trials.clone();
        Ok((self.correct(&mut values, &self.sums[..bits], &mut bitwise)?, values))
    }

    fn always_adds(&self) -> Result<bool> {
        let (mut diagrams, mut values) = (Diagrams::new(), vec![None; self.sources.len()]);
        for (&x, &y) in self.buses.x.iter().zip(&self.buses.y) {
            (values[x], values[y]) = (Some(diagrams.variable()), Some(diagrams.variable()));
        }
        let apply = &mut |operator, a, b| diagrams.apply(operator, a, b);
        let sums = add(self.buses, &values, apply)?;
        Ok(self.correct(&mut values, &sums, apply)? == sums.len())
    }

    fn fix_next(&mut self) -> Result<bool> {
        let (good, _) = self.test(self.sums.len())?;
        let (passes, is_last) = (good == self.sums.len(), self.exchanged.len() == 2 * EXCHANGES);
        if passes || is_last {
            return Ok(passes && is_last && self.always_adds()?);
        }
        // What the right outputs depend on is left alone, and one of the two must feed the wrong one.
        let (_, trusted) = self.test(good)?;
        let is_free = |wire: &usize| {
            matches!(self.sources[*wire], Source::Gate(..))
                && trusted[*wire].is_none()
                && !self.exchanged.contains(wire)
        };
        let mut free: Vec<usize> = (0..trusted.len()).filter(is_free).collect();
        let feeders = bfs_reach(self.buses.z[good], |&wire| self.sources[wire].inputs().to_vec());
        for suspect in feeders.collect::<Vec<_>>() {
            let Some(place) = free.iter().position(|&wire| wire == suspect) else { continue };
            free.swap_remove(place);
            for &other in &free {
                self.sources.swap(suspect, other);
                self.exchanged.extend([suspect, other]);
                if self.test(good + 1)?.0 > good && self.fix_next()? {
                    return Ok(true);
                }
                self.exchanged.truncate(self.exchanged.len() - 2);
                self.sources.swap(suspect, other);
            }
        }
        Ok(false)
    }
}

/// A variable, and the functions left when it is false and when it is true.
type Node = (usize, [u64; 2]);

/// Binary decision diagrams: each Boolean function has one number, so equal numbers are a proof.
/// The functions 0 and 1 are the constants. Later variables are tested first.
struct Diagrams {
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, u64>,
    results: FxHashMap<(Operator, u64, u64), u64>,
    budget: Budget,
}

impl Diagrams {
    fn new() -> Self {
        let budget = Budget::new(MAX_PROOF_STEPS, "steps to prove that the circuit adds");
        let nodes = vec![(0, [0, 0]), (0, [1, 1])];
        Self { nodes, numbers: FxHashMap::default(), results: FxHashMap::default(), budget }
    }

    fn variable(&mut self) -> u64 {
        self.number((self.nodes.len(), [0, 1]))
    }

    fn number(&mut self, node: Node) -> u64 {
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u64 - 1
        })
    }

    fn apply(&mut self, operator: Operator, a: u64, b: u64) -> Result<u64> {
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
