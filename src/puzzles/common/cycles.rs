//! The first time at which several processes, each of which ends up repeating, all have a hit.

use advent_runner::Result;
use itertools::Itertools;
use num_integer::Integer;

use crate::puzzles::common::budget::Budget;

const MAX_PAIRS: usize = 1 << 18;
pub const MAX_CANDIDATES: usize = 2_000_000;
/// This leaves room for every candidate in 128 bits.
const MAX_MODULUS: u128 = 1 << 104;

/// A process that repeats every `period` from the time `start`.
pub struct Cycle {
    pub start: usize,
    pub period: usize,
    /// The times of its hits before `start + period`, in order.
    pub hits: Vec<usize>,
}

impl Cycle {
    /// The first time at which the process is as it is at `time`.
    pub fn fold(&self, time: u128) -> usize {
        match time.checked_sub(self.start as u128) {
            Some(since) => self.start + (since % self.period as u128) as usize,
            None => time as usize,
        }
    }

    fn has_hit(&self, time: u128) -> bool {
        self.hits.binary_search(&self.fold(time)).is_ok()
    }

    fn repeating_hits(&self) -> &[usize] {
        &self.hits[self.hits.partition_point(|&hit| hit < self.start)..]
    }
}

/// The first time with a hit in every cycle that `confirm` also accepts, if there is one. The
/// verdict of `confirm` must depend only on where each cycle is.
pub fn first_common_hit(
    cycles: &[Cycle],
    confirm: &mut dyn FnMut(u128) -> Result<bool>,
) -> Result<Option<u128>> {
    let Some(latest) = cycles.iter().max_by_key(|cycle| cycle.start) else { return Ok(None) };
    let mut is_answer = |time| -> Result<bool> {
        Ok(cycles.iter().all(|cycle| cycle.has_hit(time)) && confirm(time)?)
    };
    for &time in latest.hits.iter().take_while(|&&time| time < latest.start) {
        if is_answer(time as u128)? {
            return Ok(Some(time as u128));
        }
    }

    // Times now count from when all are repeating. Cycles with few hits are solved as congruences,
    // and those that would give too many residues only sift the candidates.
    let origin = latest.start as u128;
    let (mut residues, mut modulus, mut whole_period) = (vec![0], 1_u128, 1_u128);
    for cycle in cycles.iter().sorted_by_key(|cycle| cycle.repeating_hits().len()) {
        let period = cycle.period as u128;
        whole_period = whole_period.saturating_mul(period / whole_period.gcd(&period));
        if whole_period > MAX_MODULUS {
            whole_period = u128::MAX;
        }
        let wider = modulus.saturating_mul(period / modulus.gcd(&period));
        let pairs = residues.len().saturating_mul(cycle.repeating_hits().len());
        if wider <= MAX_MODULUS && pairs <= MAX_PAIRS {
            residues = combine(&residues, modulus, cycle, origin);
            modulus = wider;
        }
    }
    residues.sort_unstable();
    let mut budget = Budget::new(MAX_CANDIDATES, "times tried for the cycles to line up");
    let mut base = 0;
    while base < whole_period && !residues.is_empty() {
        for residue in &residues {
            budget.spend(1)?;
            if is_answer(origin + base + residue)? {
                return Ok(Some(origin + base + residue));
            }
        }
        base += modulus;
    }
    Ok(None)
}

/// The Chinese remainder theorem for each residue with each hit. The moduli may share factors.
fn combine(residues: &[u128], modulus: u128, cycle: &Cycle, origin: u128) -> Vec<u128> {
    let period = cycle.period as i128;
    let euclid = (modulus as i128 % period).extended_gcd(&period);
    let mut combined = Vec::new();
    for &residue in residues {
        for &hit in cycle.repeating_hits() {
            let gap = (hit as i128 - (origin + residue) as i128) % period;
            if gap % euclid.gcd == 0 {
                let laps = (gap / euclid.gcd * euclid.x).rem_euclid(period / euclid.gcd);
                combined.push(residue + modulus * laps as u128);
            }
        }
    }
    combined
}
