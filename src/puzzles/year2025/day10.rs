//! Factory: the fewest presses of buttons that set a pattern of lights, then that fill counters.
//!
//! For the lights, elimination splits the buttons into independent and spare ones. Each choice of
//! spare buttons fixes the rest, so only those choices are searched. The counters are an integer
//! programme, solved by cutting planes, or by halving the targets where that gives up.

mod floats;
mod generate;
mod halving;
mod promises;
mod quick;
mod simplex;
mod subsets;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra_reach;

use crate::puzzles::common::budget::Budget;

const MAX_LIGHTS: usize = 64;
const MAX_BUTTONS: usize = 256;
const MAX_STEPS: usize = 10_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2025, 10, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::One, "subsets", subsets::part1)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

/// The lights and each button are sets of positions, a bit for each.
struct Machine<'a> {
    source: &'a str,
    lights: u64,
    buttons: Vec<u64>,
    targets: Vec<u64>,
}

impl Machine<'_> {
    /// Counts `steps` against the limit, whose error points at this machine's line.
    fn spend(&self, budget: &mut Budget, steps: usize) -> Result<()> {
        budget.spend(steps).map_err(|error| Error::at(self.source, error))
    }
}

fn parse(input: &str) -> Result<Vec<Machine<'_>>> {
    parse_lines(input, |line| {
        let source = line.rest();
        line.expect("[")?;
        let pattern = line.run("`.` or `#`", |byte| matches!(byte, b'.' | b'#'))?;
        line.expect("]")?;
        let count = pattern.len();
        if count > MAX_LIGHTS {
            return Err(Error::at(
                pattern,
                format!("the lights are past the limit of {MAX_LIGHTS}"),
            ));
        }
        let lights = pattern.bytes().rfold(0, |set, light| set << 1 | u64::from(light == b'#'));
        let mut buttons = Vec::new();
        while line.eat("(") {
            buttons.push(button(line, count)?);
        }
        if buttons.len() > MAX_BUTTONS {
            return Err(Error::at(
                source,
                format!("the buttons are past the limit of {MAX_BUTTONS}"),
            ));
        }
        let list = line.rest();
        let mut targets = vec![line.integer_after("{")?];
        while line.eat(",") {
            targets.push(line.integer()?);
        }
        line.expect("}")?;
        if targets.len() != count {
            return Err(Error::at(list, format!("expected {count} targets, one for each light")));
        }
        Ok(Machine { source, lights, buttons, targets })
    })
}

fn button(line: &mut Scanner, lights: usize) -> Result<u64> {
    let mut set = 0;
    loop {
        let (source, position) = (line.rest(), line.integer::<usize>()?);
        if position >= lights {
            return Err(Error::at(source, format!("expected a position below {lights}")));
        }
        if set >> position & 1 == 1 {
            return Err(Error::at(source, "this button lists this position twice"));
        }
        set |= 1 << position;
        if !line.eat(",") {
            return line.expect(")").map(|()| set);
        }
    }
}

/// What is left of `lights` after taking out the basis, and the independent buttons that it took.
fn reduce(basis: &[(u64, u64)], mut lights: u64) -> (u64, u64) {
    let mut pressed = 0;
    for &(flipped, buttons) in basis {
        if lights ^ flipped < lights {
            (lights, pressed) = (lights ^ flipped, pressed ^ buttons);
        }
    }
    (lights, pressed)
}

/// The independent buttons that set the lights. Fills `basis` for `reduce`, and `spares` with the
/// independent buttons that each spare one stands for.
fn eliminate(machine: &Machine, basis: &mut Vec<(u64, u64)>, spares: &mut Vec<u64>) -> Result<u64> {
    basis.clear();
    spares.clear();
    for &button in &machine.buttons {
        match reduce(basis, button) {
            (0, equivalent) => spares.push(equivalent),
            (rest, pressed) => basis.push((rest, pressed | 1 << basis.len())),
        }
    }
    match reduce(basis, machine.lights) {
        (0, pressed) => Ok(pressed),
        _ => Err(Error::at(machine.source, "no presses give this pattern of lights")),
    }
}

fn presses_for_lights(machine: &Machine, budget: &mut Budget) -> Result<u32> {
    let mut spares = Vec::new();
    let start = eliminate(machine, &mut Vec::new(), &mut spares)?;
    let press_spare = |&pressed: &u64| spares.iter().map(move |spare| (pressed ^ spare, 1));
    let mut best = u32::MAX;
    for choice in dijkstra_reach(&start, press_spare) {
        if choice.total_cost >= best {
            break;
        }
        best = best.min(choice.total_cost + choice.node.count_ones());
        machine.spend(budget, spares.len())?;
    }
    Ok(best)
}

/// The limit grows with the input, so that many easy machines never reach it.
fn budget(machines: &[Machine]) -> Budget {
    Budget::new(MAX_STEPS + 1000 * machines.len(), "steps")
}

fn part1(machines: &[Machine]) -> Result<u64> {
    let budget = &mut budget(machines);
    machines.iter().map(|machine| presses_for_lights(machine, budget).map(u64::from)).sum()
}

fn part2(machines: &[Machine]) -> Result<u128> {
    let (mut budget, mut total) = (budget(machines), 0);
    for machine in machines {
        let mut steps = 0;
        let outcome = simplex::fewest_presses(machine, &mut steps);
        machine.spend(&mut budget, steps)?;
        let presses = match outcome {
            Ok(presses) => presses,
            Err(simplex::GaveUp) => halving::fewest_presses(machine, &mut budget)?,
        };
        total +=
            presses.ok_or_else(|| Error::at(machine.source, "no presses reach these targets"))?;
    }
    Ok(total)
}
