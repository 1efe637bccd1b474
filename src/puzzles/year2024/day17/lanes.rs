//! Part two with all eight choices of the next three bits run together, in 64 bits.
//!
//! The body of the usual loop has no jump, so every choice takes the same instructions.

use advent_runner::Result;

use super::{Computer, loop_body};

/// Three bits for each number of a longer program would not fit.
const MAX_LENGTH: usize = 21;
/// So few that the plain search would not reach its limit either.
const MAX_RUNS: usize = 50_000;

pub fn part2(computer: &Computer) -> Result<u128> {
    let program = &computer.program[..];
    if program.len() <= MAX_LENGTH
        && let Some(body) = loop_body(program)
        && let Some(least) = least_start(body, program)
    {
        return Ok(least.into());
    }
    super::part2(computer)
}

fn least_start(body: &[u8], program: &[u8]) -> Option<u64> {
    // For each number of the program, the choices that print it and have not been tried.
    let (mut untried, mut place) = ([0_u8; MAX_LENGTH], program.len() - 1);
    let (mut top, mut runs) = (0, 0);
    while runs < MAX_RUNS {
        untried[place] = choices(body, top << 3, program[place]) & !((top == 0) as u8);
        while untried[place] == 0 {
            (place, top) = (place + 1, top >> 3);
            if place == program.len() {
                return None;
            }
        }
        top = top << 3 | untried[place].trailing_zeros() as u64;
        untried[place] &= untried[place] - 1;
        if place == 0 {
            return Some(top);
        }
        (place, runs) = (place - 1, runs + 1);
    }
    None
}

/// A bit for each A from `base` to `base + 7`, set if the body then prints `wanted`.
fn choices(body: &[u8], base: u64, wanted: u8) -> u8 {
    let mut a = each(&|lane| base + lane as u64);
    let (mut b, mut c) = ([0; 8], [0; 8]);
    for &[opcode, operand] in body.as_chunks().0 {
        let combo = match operand {
            4 => a,
            5 => b,
            6 => c,
            _ => [operand.into(); 8],
        };
        let shifted = |lane: usize| if combo[lane] < 64 { a[lane] >> combo[lane] } else { 0 };
        match opcode {
            0 => a = each(&shifted),
            1 => b = each(&|lane| b[lane] ^ u64::from(operand)),
            2 => b = each(&|lane| combo[lane] % 8),
            4 => b = each(&|lane| b[lane] ^ c[lane]),
            5 => {
                let prints = |lane: usize| u8::from(combo[lane] % 8 == u64::from(wanted));
                return (0..8).fold(0, |bits, lane| bits | prints(lane) << lane);
            }
            6 => b = each(&shifted),
            _ => c = each(&shifted),
        }
    }
    0
}

#[inline(always)]
fn each(value: &dyn Fn(usize) -> u64) -> [u64; 8] {
    [value(0), value(1), value(2), value(3), value(4), value(5), value(6), value(7)]
}
