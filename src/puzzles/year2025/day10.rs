//! Factory: the fewest presses of buttons that set a pattern of lights, then that fill counters.
//!
//! For the lights, elimination splits the buttons into independent and spare ones. Each choice of
//! spare buttons fixes the rest, so only those choices are searched.
//!
//! The counters take Gomory's cutting planes over the dual simplex method. The total and each
//! button's presses are written in terms of whole variables that cannot be negative, such that all
//! zeros give the least total. A pivot meets an equation or raises a negative count and keeps this
//! true. If a count is a fraction, the fractional parts in its row must make up a whole number,
//! which is one more constraint to meet.

mod cases;
mod fast;
mod general;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::dijkstra_reach;

use crate::puzzles::common::budget::Budget;

const MAX_LIGHTS: usize = 64;
const MAX_BUTTONS: usize = 256;
const MAX_STEPS: usize = 10_000_000;

/// The limit grows by this with each machine, so that many easy ones never reach it.
const STEPS_EACH: usize = 1000;

/// The steps that one machine's tableau may take. A step is the work on eight cells.
const TABLEAU_STEPS: usize = 1_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2025, 10, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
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
            let message = format!("the lights are past the limit of {MAX_LIGHTS}");
            return Err(Error::at(pattern, message));
        }
        let lights = pattern.bytes().rfold(0, |set, light| set << 1 | u64::from(light == b'#'));
        let (mut buttons, mut targets) = (Vec::with_capacity(2 * count), Vec::with_capacity(count));
        while line.eat("(") {
            buttons.push(button(line, count)?);
        }
        if buttons.len() > MAX_BUTTONS {
            let message = format!("the buttons are past the limit of {MAX_BUTTONS}");
            return Err(Error::at(source, message));
        }
        let braces = line.rest();
        targets.push(line.integer_after("{")?);
        while line.eat(",") {
            targets.push(line.integer()?);
        }
        line.expect("}")?;
        if targets.len() != count {
            return Err(Error::at(braces, format!("expected {count} targets, one for each light")));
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

fn part1(machines: &[Machine]) -> Result<u64> {
    let budget = &mut Budget::new(MAX_STEPS + STEPS_EACH * machines.len(), "steps");
    machines.iter().map(|machine| presses_for_lights(machine, budget).map(u64::from)).sum()
}

fn part2(machines: &[Machine]) -> Result<u128> {
    let budget = &mut Budget::new(MAX_STEPS + STEPS_EACH * machines.len(), "steps");
    machines.iter().map(|machine| presses_for_counters(machine, budget)).sum()
}

/// The independent buttons that set the lights, and those that each spare button stands for.
fn eliminate(machine: &Machine) -> Result<(u64, Vec<u64>)> {
    // What is left of `lights` after taking out the basis, and the buttons that this took.
    let reduce = |basis: &[(u64, u64)], lights: u64| {
        basis.iter().fold((lights, 0), |rest, row| {
            let taken = u64::from(rest.0 ^ row.0 < rest.0);
            (rest.0 ^ (taken * row.0), rest.1 ^ (taken * row.1))
        })
    };
    let (mut basis, mut spares) = (Vec::with_capacity(machine.targets.len()), Vec::new());
    for &button in &machine.buttons {
        match reduce(&basis, button) {
            (0, equivalent) => spares.push(equivalent),
            (rest, pressed) => basis.push((rest, pressed | 1 << basis.len())),
        }
    }
    match reduce(&basis, machine.lights) {
        (0, pressed) => Ok((pressed, spares)),
        _ => Err(Error::at(machine.source, "no presses give this pattern of lights")),
    }
}

fn presses_for_lights(machine: &Machine, budget: &mut Budget) -> Result<u32> {
    let (start, spares) = eliminate(machine)?;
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

fn presses_for_counters(machine: &Machine, budget: &mut Budget) -> Result<u128> {
    let mut tableau = Tableau { columns: Vec::new(), denominator: 1, steps: 0 };
    let outcome = tableau.fewest_presses(machine);
    machine.spend(budget, tableau.steps)?;
    let presses = outcome.or_else(|GaveUp| general::fewest_presses(machine, budget))?;
    presses.ok_or_else(|| Error::at(machine.source, "no presses reach these targets"))
}

/// The tableau outgrew 64 bits or its steps.
struct GaveUp;

struct Tableau {
    /// The constants, then the coefficients of each variable. The rows are the total, each button's
    /// presses, and each equation that is not met yet.
    columns: Vec<Vec<i64>>,
    /// All cells are over this positive number.
    denominator: i64,
    steps: usize,
}

impl Tableau {
    /// The fewest presses that reach the targets, if any do.
    fn fewest_presses(&mut self, machine: &Machine) -> Result<Option<u128>, GaveUp> {
        let Machine { buttons, targets, .. } = machine;
        self.columns = vec![vec![0; buttons.len() + 1]; buttons.len() + 1];
        for &target in targets {
            self.columns[0].push(-i64::try_from(target).or(Err(GaveUp))?);
        }
        for ((at, column), button) in self.columns.iter_mut().enumerate().skip(1).zip(buttons) {
            (column[0], column[at]) = (1, 1);
            column.extend((0..targets.len()).map(|counter| (button >> counter & 1) as i64));
        }
        for _ in targets {
            let mut equation: Vec<i64> = self.columns.iter_mut().filter_map(Vec::pop).collect();
            if equation[0] > 0 || (equation[0] == 0 && equation.iter().all(|&cell| cell <= 0)) {
                equation.iter_mut().for_each(|cell| *cell = -*cell);
            }
            match self.pivot(&equation)? {
                Some(column) => drop(self.columns.swap_remove(column)),
                None if equation[0] == 0 => {}
                None => return Ok(None),
            }
        }
        while let Some(constraint) = self.broken_constraint() {
            if self.pivot(&constraint)?.is_none() {
                return Ok(None);
            }
        }
        Ok(Some((self.columns[0][0] / self.denominator) as u128))
    }

    /// A row that is negative now but cannot be in any whole solution, unless this is one.
    fn broken_constraint(&self) -> Option<Vec<i64>> {
        let (constants, whole) = (&self.columns[0], self.denominator);
        if let Some(at) = constants.iter().position_min().filter(|&at| constants[at] < 0) {
            return Some(self.columns.iter().map(|column| column[at]).collect());
        }
        let at = constants.iter().position(|constant| constant % whole != 0)?;
        let mut cut = self.columns.iter().map(|column| column[at].rem_euclid(whole)).collect_vec();
        cut[0] -= whole;
        Some(cut)
    }

    /// Makes `row` a variable in place of the cheapest one that raises it, and returns that column.
    fn pivot(&mut self, row: &[i64]) -> Result<Option<usize>, GaveUp> {
        let times = |a: i64, b: i64| i128::from(a) * i128::from(b);
        let costs = |a: usize, by: i64| self.columns[a].iter().map(move |&cell| times(cell, by));
        // Breaking ties by the rows below the total keeps the method from cycling.
        let raising = (1..row.len()).filter(|&at| row[at] > 0);
        let cheapest = raising.min_by(|&a, &b| costs(a, row[b]).cmp(costs(b, row[a])));
        let Some(best) = cheapest else { return Ok(None) };
        let (weights, old, new) = (self.columns[best].clone(), self.denominator, row[best]);
        self.steps += row.len() * weights.len() / 8 + 1;
        for at in (0..row.len()).filter(|&at| at != best && (row[at] != 0 || old != new)) {
            for (cell, &weight) in self.columns[at].iter_mut().zip(&weights) {
                let wide = times(*cell, new) - times(weight, row[at]);
                if wide.unsigned_abs() > i64::MAX as u128 {
                    return Err(GaveUp);
                }
                // The division is exact, as in Bareiss's elimination.
                *cell = if old == 1 { wide as i64 } else { wide as i64 / old };
            }
        }
        self.denominator = new;
        if self.steps > TABLEAU_STEPS { Err(GaveUp) } else { Ok(Some(best)) }
    }
}
