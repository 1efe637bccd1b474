//! Pyroclastic flow: the height of a tower of falling rocks.
//!
//! A row is a byte and a rock is four of them, so a push or a fall is a shift and a mask. For a
//! trillion rocks the tower must repeat, and the repeat is proved: if the rock, the jet and every row
//! that was touched since an earlier moment are as they were then, the same must happen again.

mod cases;
mod general;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 17, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const PART1_ROCKS: u64 = 2022;
const PART2_ROCKS: u64 = 1_000_000_000_000;
/// No repeat can show before every jet has blown, and the record of this many takes about a GiB.
const MAX_JETS: usize = 100_000_000;

/// The bottom row is the low byte, and the left column is a byte's highest bit but one.
const ROCKS: [u32; 5] = [0x0000_001E, 0x0008_1C08, 0x0004_041C, 0x1010_1010, 0x0000_1818];
/// The spare bit of each row is both walls: a rock that is rotated off either side lands on it.
const WALLS: u32 = 0x8080_8080;
const FLOOR: u8 = 0x7F;

/// A push, as the number of bits to rotate a rock left by.
type Jet = u8;

fn parse(input: &str) -> Result<Vec<Jet>> {
    let mut scanner = Scanner::new(input.trim_start());
    let jets = scanner.run("`<` or `>`", |byte| byte == b'<' || byte == b'>')?;
    if !scanner.is_done() {
        return Err(scanner.expected("one line of `<` and `>`"));
    }
    Ok(jets.bytes().map(|jet| if jet == b'<' { 1 } else { 31 }).collect())
}

struct Shaft {
    /// From the floor up, with empty rows to spare above the tower.
    rows: Vec<u8>,
    height: usize,
    next_rock: usize,
    next_jet: usize,
}

impl Shaft {
    fn after(rocks: u64, jets: &[Jet]) -> Self {
        let mut shaft = Self { rows: vec![FLOOR], height: 0, next_rock: 0, next_jet: 0 };
        (0..rocks).for_each(|_| _ = shaft.drop_rock(jets));
        shaft
    }

    /// Drops a rock, and returns the row of its bottom and its cells.
    fn drop_rock(&mut self, jets: &[Jet]) -> (usize, u32) {
        if self.rows.len() < self.height + 8 {
            self.rows.resize(2 * self.height + 8, 0);
        }
        let mut jet = self.next_jet;
        let mut push = |rock: u32, obstacles: u32| {
            let pushed = rock.rotate_left(jets[jet].into());
            jet = if jet + 1 == jets.len() { 0 } else { jet + 1 };
            if pushed & obstacles == 0 { pushed } else { rock }
        };
        // The first four pushes are above the tower.
        let mut rock = (0..4).fold(ROCKS[self.next_rock], |rock, _| push(rock, WALLS));
        let (mut row, mut around) = (self.height + 1, 0);
        loop {
            let below = around << 8 | u32::from(self.rows[row - 1]);
            if rock & below != 0 {
                break;
            }
            (row, around) = (row - 1, below);
            rock = push(rock, around | WALLS);
        }
        self.rows[row..row + 4].copy_from_slice(&(around | rock).to_le_bytes());
        self.height = self.height.max(row + 3 - rock.leading_zeros() as usize / 8);
        (self.next_rock, self.next_jet) = ((self.next_rock + 1) % ROCKS.len(), jet);
        (row, rock)
    }

    /// Whether the rows that `landings` touched were, before them and at `earlier_height`, just as
    /// the top rows are now.
    fn repeats(&self, earlier_height: usize, landings: &[(usize, u32)]) -> bool {
        let lowest = landings.iter().map(|&(row, _)| row - 1).min().unwrap_or(0);
        let mut earlier = self.rows[lowest..=earlier_height].to_vec();
        for &(row, cells) in landings.iter().filter(|&&(row, _)| row <= earlier_height) {
            let rows = earlier[row - lowest..].iter_mut();
            rows.zip(cells.to_le_bytes()).for_each(|(row, cells)| *row ^= cells);
        }
        self.rows[..=self.height].ends_with(&earlier)
    }
}

/// The final height, given the heights after 0, 1, 2 ... rocks, whose last `period` steps repeat.
fn extrapolate(heights: &[usize], period: usize) -> u64 {
    let start = heights.len() - 1 - period;
    let left = PART2_ROCKS - start as u64;
    let gain = (heights[start + period] - heights[start]) as u64;
    left / period as u64 * gain + heights[start + (left % period as u64) as usize] as u64
}

fn part1(jets: &[Jet]) -> usize {
    Shaft::after(PART1_ROCKS, jets).height
}

fn part2(jets: &[Jet]) -> Result<u64> {
    if jets.len() > MAX_JETS {
        return Err(Error::new(format!("{} jets are over the limit of {MAX_JETS}", jets.len())));
    }
    height_by_repeat(jets).map_or_else(|| general::height(jets), Ok)
}

/// The final height, if the tower can be proved to repeat.
fn height_by_repeat(jets: &[Jet]) -> Option<u64> {
    let (mut shaft, mut heights, mut landings) = (Shaft::after(0, jets), vec![0], Vec::new());
    // After how many rocks the next jet and the very top were last as they are.
    let (mut seen, mut work) = (FxHashMap::default(), 0);
    // Rocks that fall ever farther, or checks that keep failing, are the signs of an endless well.
    while work < 100 * landings.len() + 100_000 && landings.len() < 100 * jets.len() + 100_000 {
        // After a whole turn of the rocks, the same one is next at every check.
        for _ in ROCKS {
            let (row, cells) = shaft.drop_rock(jets);
            landings.push((row, cells));
            heights.push(shaft.height);
            work += shaft.height - row;
        }
        let Some(&top) = shaft.rows[..=shaft.height].last_chunk::<8>() else { continue };
        let now = landings.len();
        let then = seen.entry((shaft.next_jet, top)).or_insert(now);
        if *then < now && shaft.repeats(heights[*then], &landings[*then..]) {
            return Some(extrapolate(&heights, now - *then));
        }
        // As in Brent's method, an old moment gives way at doubling intervals.
        work += now - *then;
        *then = if now >= 2 * *then { now } else { *then };
    }
    None
}
