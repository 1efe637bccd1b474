//! The scan of valves and tunnels.

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result};
use rustc_hash::FxHashMap;

use super::{MAX_TUNNEL_STEPS, MAX_VALVES, Scan};

const PLURAL: &str = "tunnels lead to valves ";

pub fn parse(input: &str) -> Result<Scan> {
    let mut rooms = FxHashMap::with_capacity_and_hasher(input.len() / 48, Default::default());
    let mut exits = Vec::new();
    let lines = parse_lines(input, |line| {
        line.expect("Valve")?;
        let name = line.word()?;
        if rooms.insert(name, rooms.len()).is_some() {
            return Err(Error::at(name, format!("a second valve {name}")));
        }
        let flow: u32 = line.integer_after("has flow rate=")?;
        line.expect(";")?;
        if !(line.rest().starts_with(PLURAL) && line.eat(PLURAL)) {
            skip_phrase(line)?;
        }
        let first = exits.len();
        exits.push(line.word()?);
        while line.eat(",") {
            exits.push(line.word()?);
        }
        Ok((flow, first..exits.len()))
    })?;
    let flows: Vec<u32> = lines.iter().map(|&(flow, _)| flow).collect();
    let useful = flows.iter().filter(|&&flow| flow > 0).count();
    if useful > MAX_VALVES {
        return Err(Error::new(format!(
            "{useful} valves with flow are over the limit of {MAX_VALVES}"
        )));
    }
    let (count, limit) = (exits.len(), MAX_TUNNEL_STEPS / (useful + 1));
    if count > limit {
        return Err(Error::new(format!(
            "{count} tunnels are over the limit of {limit} for {useful} valves with flow"
        )));
    }
    let room = |name: &str| {
        rooms.get(name).copied().ok_or_else(|| Error::at(name, format!("there is no valve {name}")))
    };
    let mut tunnels = Vec::with_capacity(lines.len());
    for (_, own) in lines {
        let mut next = Vec::with_capacity(own.len());
        for &name in &exits[own] {
            next.push(room(name)?);
        }
        tunnels.push(next);
    }
    Ok(Scan { flows, tunnels, start: room("AA")? })
}

/// Reads `tunnels lead to valves`, with or without each `s`.
fn skip_phrase(line: &mut Scanner) -> Result<()> {
    for singular in ["tunnel", "lead", "to", "valve"] {
        let mut before = line.clone();
        if !line.word().is_ok_and(|word| word.strip_suffix('s').unwrap_or(word) == singular) {
            before.peek();
            return Err(before.expected("`tunnels lead to valves`"));
        }
    }
    Ok(())
}
