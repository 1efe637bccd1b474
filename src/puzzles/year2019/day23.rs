//! Category six: the packets that fifty machines send to address 255, and what it sends back.
//!
//! The machines take turns, each running until it lacks input.

mod cases;

use advent_runner::{Error, Part, Result, Solution, Solver};

use crate::puzzles::common::intcode::{Machine, budget, parse};

const MACHINES: usize = 50;
const NAT: i64 = 255;
/// The network is idle after so many rounds in which no machine gets or sends anything.
const IDLE_ROUNDS: usize = 2;
/// Before the first packet to the NAT there is nothing to do but wait.
const MAX_IDLE_ROUNDS: usize = 1000;

pub fn solution() -> impl Solution {
    Solver::new(2019, 23, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn part1(machine: &Machine) -> Result<i64> {
    run(machine, Part::One, 1)
}

fn part2(machine: &Machine) -> Result<i64> {
    run(machine, Part::Two, 1)
}

/// From one turn to the next the address grows by `stride`, which shares no factor with 50.
fn run(start: &Machine, part: Part, stride: usize) -> Result<i64> {
    let (mut machines, budget) = (Vec::new(), &mut budget());
    for address in 0..MACHINES {
        machines.push(start.copy(budget)?);
        machines[address].send(address as i64);
    }
    // A machine may read in the middle of a packet.
    let mut unsent = vec![Vec::new(); MACHINES];
    let (mut held, mut last_y, mut quiet_rounds) = (None, None, 0);
    while quiet_rounds < MAX_IDLE_ROUNDS {
        quiet_rounds += 1;
        for from in (0..MACHINES).map(|turn| turn * stride % MACHINES) {
            let had_input = machines[from].has_input();
            if !had_input {
                machines[from].send(-1);
            }
            let before = unsent[from].len();
            machines[from].append_outputs(&mut unsent[from], budget)?;
            // A machine that has halted leaves its input unread.
            if unsent[from].len() > before || (had_input && !machines[from].has_input()) {
                quiet_rounds = 0;
            }
            let (packets, _) = unsent[from].as_chunks();
            for &[to, x, y] in packets {
                match usize::try_from(to).ok().and_then(|to| machines.get_mut(to)) {
                    Some(machine) => [x, y].into_iter().for_each(|value| machine.send(value)),
                    None if to != NAT => return Err(Error::new(format!("{to} is no address"))),
                    None if part == Part::One => return Ok(y),
                    None => held = Some((x, y)),
                }
            }
            let sent = packets.as_flattened().len();
            unsent[from].drain(..sent);
        }
        if let Some((x, y)) = held.filter(|_| quiet_rounds >= IDLE_ROUNDS) {
            if last_y.replace(y) == Some(y) {
                return Ok(y);
            }
            machines[0].send(x);
            machines[0].send(y);
            quiet_rounds = 0;
        }
    }
    Err(Error::new(format!("the network falls idle before any packet is sent to {NAT}")))
}
