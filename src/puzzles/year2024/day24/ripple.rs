//! Finds the four exchanges that turn the gates into a ripple-carry adder, wherever they are.
//!
//! The adder is put together from its lowest bit. Choosing a gate for the next place says which
//! wires the gates before it should set, and each that sets another wire is an exchange. A gate that
//! sets the wrong kind of wire is sure to need one. In a real input eight do, so no other choice
//! survives; where fewer do, the search backtracks.

use advent_runner::{Error, Result};

use super::adder::Adder;
use super::{Circuit, EXCHANGES};
use crate::puzzles::common::budget::Budget;

const MAX_CHOICES: usize = 100_000_000;

pub fn repair(circuit: &Circuit, adder: &Adder) -> Result<Vec<usize>> {
    let misfits = misfits(adder, circuit.names.len());
    let mut search = Search {
        adder,
        moved: misfits.iter().filter(|&&is_misfit| is_misfit).count(),
        misfits: &misfits,
        partners: &mut vec![None; circuit.names.len()],
        repairs: Vec::new(),
        budget: Budget::new(MAX_CHOICES, "choices of a gate"),
    };
    let first = adder.first_halves[0];
    search
        .connect(&[(first.sum, adder.outputs[0])], &mut |search| search.add_bit(1, first.carry))?;
    match &search.repairs[..] {
        [] => Err(Error::new("no four exchanges make the circuit a ripple-carry adder")),
        repairs if repairs.iter().any(|wires| wires.len() < 2 * EXCHANGES) => Err(Error::new(
            "fewer than four exchanges make the circuit add, so the rest cannot be told",
        )),
        [wires] => Ok(wires.clone()),
        _ => Err(Error::new("several sets of eight wires make the circuit add")),
    }
}

/// For each wire, whether its gate should feed an OR gate, a half adder or z, and it does not.
fn misfits(adder: &Adder, wires: usize) -> Vec<bool> {
    #[derive(Clone, Copy, PartialEq)]
    enum Feeds {
        Join,
        Half,
        Output,
    }
    let mut feeds = vec![None; wires];
    adder.joins.iter().flat_map(|join| join.0).for_each(|wire| feeds[wire] = Some(Feeds::Join));
    adder
        .second_halves
        .iter()
        .flat_map(|half| half.inputs)
        .for_each(|wire| feeds[wire] = Some(Feeds::Half));
    adder.outputs.iter().for_each(|&wire| feeds[wire] = Some(Feeds::Output));

    let mut misfits = vec![false; wires];
    let mut expect = |wire: usize, kind| misfits[wire] = feeds[wire] != Some(kind);
    for (bit, half) in adder.first_halves.iter().enumerate() {
        expect(half.sum, if bit == 0 { Feeds::Output } else { Feeds::Half });
        expect(half.carry, if bit == 0 { Feeds::Half } else { Feeds::Join });
    }
    for half in &adder.second_halves {
        expect(half.sum, Feeds::Output);
        expect(half.carry, Feeds::Join);
    }
    for &(_, carry) in &adder.joins {
        expect(
            carry,
            if adder.outputs.last() == Some(&carry) { Feeds::Output } else { Feeds::Half },
        );
    }
    misfits
}

/// Whether `inputs` include `wire`, if there is one.
fn takes([a, b]: [usize; 2], wire: Option<usize>) -> bool {
    wire.is_none_or(|wire| wire == a || wire == b)
}

struct Search<'a> {
    adder: &'a Adder,
    misfits: &'a [bool],
    /// The wire that each is exchanged with, or itself, once that is settled.
    partners: &'a mut [Option<usize>],
    /// The number of wires that are exchanged already or must be.
    moved: usize,
    /// The distinct sets of exchanged wires that work.
    repairs: Vec<Vec<usize>>,
    budget: Budget,
}

type Then<'a, 'b> = &'b mut dyn FnMut(&mut Search<'a>) -> Result<()>;

impl<'a> Search<'a> {
    /// Makes each gate set the wire paired with it, if exchanges allow, for the time of `then`.
    fn connect(&mut self, pairs: &[(usize, usize)], then: Then<'a, '_>) -> Result<()> {
        let [(gate, wire), ref rest @ ..] = *pairs else { return then(self) };
        match (self.partners[gate], self.partners[wire]) {
            (None, None) => {}
            (Some(partner), _) if partner == wire => return self.connect(rest, then),
            _ => return Ok(()),
        }
        let fitting = !self.misfits[gate] as usize + !self.misfits[wire] as usize;
        let extra = if gate == wire { 0 } else { fitting };
        if self.moved + extra <= 2 * EXCHANGES {
            (self.partners[gate], self.partners[wire]) = (Some(wire), Some(gate));
            self.moved += extra;
            self.connect(rest, then)?;
            self.moved -= extra;
            (self.partners[gate], self.partners[wire]) = (None, None);
        }
        Ok(())
    }

    /// One of `gates` that must keep its wire, as no exchange is left for it.
    fn fixed(&self, gates: [usize; 2]) -> Option<usize> {
        let is_fixed = |gate: usize| !self.misfits[gate] && self.partners[gate].is_none();
        gates.into_iter().find(|&gate| self.moved == 2 * EXCHANGES && is_fixed(gate))
    }

    /// Feeds `gates` into `inputs` either way round. Exchanging just these two would change nothing.
    fn feed(&mut self, gates: [usize; 2], [a, b]: [usize; 2], then: Then<'a, '_>) -> Result<()> {
        if gates[0] != b || gates[1] != a {
            self.connect(&[(gates[0], a), (gates[1], b)], then)?;
        }
        if gates[0] != a || gates[1] != b {
            self.connect(&[(gates[0], b), (gates[1], a)], then)?;
        }
        Ok(())
    }

    /// Tries each way to go on from `bit`, which the gate `carry` carries into.
    fn add_bit(&mut self, bit: usize, carry: usize) -> Result<()> {
        let adder = self.adder;
        let Some(&first) = adder.first_halves.get(bit) else {
            return self.connect(&[(carry, adder.outputs[bit])], &mut Self::record);
        };
        self.budget.spend(adder.second_halves.len())?;
        let fixed = self.fixed([first.sum, carry]);
        for second in adder.second_halves.iter().filter(|half| takes(half.inputs, fixed)) {
            self.feed([first.sum, carry], second.inputs, &mut |search| {
                let mut join = |search: &mut Self| search.join(bit, [first.carry, second.carry]);
                search.connect(&[(second.sum, adder.outputs[bit])], &mut join)
            })?;
        }
        Ok(())
    }

    fn join(&mut self, bit: usize, carries: [usize; 2]) -> Result<()> {
        self.budget.spend(self.adder.joins.len())?;
        let fixed = self.fixed(carries);
        for &(inputs, carry) in self.adder.joins.iter().filter(|join| takes(join.0, fixed)) {
            self.feed(carries, inputs, &mut |search| search.add_bit(bit + 1, carry))?;
        }
        Ok(())
    }

    fn record(&mut self) -> Result<()> {
        let is_moved = |&wire: &usize| self.partners[wire].is_some_and(|partner| partner != wire);
        let wires = (0..self.partners.len()).filter(is_moved).collect();
        if !self.repairs.contains(&wires) {
            self.repairs.push(wires);
        }
        Ok(())
    }
}
