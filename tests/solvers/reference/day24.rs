//! Blizzard basin: breadth-first search over the position and the phase of the blizzards.

use std::collections::{HashSet, VecDeque};

use super::{Point, STEPS, add};

struct Valley<'a> {
    rows: Vec<&'a [u8]>,
    /// The size inside the walls.
    height: i64,
    width: i64,
}

pub fn solve(part: u8, input: &str) -> Option<i64> {
    let rows: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
    let door = |row: usize| (row as i64, rows[row].iter().position(|&c| c == b'.').unwrap() as i64);
    let (entrance, exit) = (door(0), door(rows.len() - 1));
    let valley = Valley { height: rows.len() as i64 - 2, width: rows[0].len() as i64 - 2, rows };

    // No blizzard enters a door, so reaching one early never costs anything.
    let there = valley.cross(entrance, exit, 0)?;
    if part == 1 {
        return Some(there);
    }
    let back = valley.cross(exit, entrance, there)?;
    valley.cross(entrance, exit, back)
}

impl Valley<'_> {
    /// The earliest minute of arrival.
    fn cross(&self, from: Point, to: Point, start: i64) -> Option<i64> {
        let period = (1..).map(|n| n * self.width).find(|minutes| minutes % self.height == 0)?;
        let mut queue = VecDeque::from([(from, start)]);
        let mut seen = HashSet::new();
        while let Some((at, minute)) = queue.pop_front() {
            if at == to {
                return Some(minute);
            }
            for next in STEPS.iter().map(|&step| add(at, step)).chain([at]) {
                if self.is_free(next, minute + 1) && seen.insert((next, (minute + 1) % period)) {
                    queue.push_back((next, minute + 1));
                }
            }
        }
        None
    }

    fn is_free(&self, (row, column): Point, minute: i64) -> bool {
        if row < 0 || row > self.height + 1 || self.rows[row as usize][column as usize] == b'#' {
            return false;
        }
        let is_door = row == 0 || row == self.height + 1;
        is_door
            || STEPS.iter().zip(b">v<^").all(|(step, &blizzard)| {
                let first_row = (row - 1 - step.0 * minute).rem_euclid(self.height) + 1;
                let first_column = (column - 1 - step.1 * minute).rem_euclid(self.width) + 1;
                self.rows[first_row as usize][first_column as usize] != blizzard
            })
    }
}
