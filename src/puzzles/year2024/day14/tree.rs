//! The search for the picture, which is known by the long straight edges of its frame.
//!
//! The robots' rows repeat every `height` seconds, and a row seldom has robots enough for a long run.
//! So only those few rows are followed through the whole period. That finds every second with a
//! run, whatever the other robots do. A run alone may be chance, so only a whole frame counts.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result};
use num_integer::lcm;

use super::Room;
use crate::puzzles::common::budget::Budget;

pub const FRAME_WIDTH: usize = 31;
pub const FRAME_HEIGHT: usize = 33;
pub const MAX_SIDE: usize = 2000;
const MAX_PLACES: usize = 200_000_000;

/// The cells of the frame and the tree in real inputs, from the frame's corner.
pub fn drawing() -> Vec<Point> {
    let art = Grid::from_fn(FRAME_WIDTH, FRAME_HEIGHT, |Point { x, y }| match y {
        _ if x % 30 == 0 || y % 32 == 0 => true,
        5..25 => (x - 15).abs() <= (y - 5) % 5 + (y - 5) / 5 * 2,
        25..28 => (x - 15).abs() <= 1,
        _ => false,
    });
    art.find_all(|&is_drawn| is_drawn).collect()
}

pub fn first_second(room: &Room) -> Result<u64> {
    if room.width.max(room.height) > MAX_SIDE {
        return Err(Error::new(format!("a side of the room is past the limit of {MAX_SIDE}")));
    }
    let mut budget = Budget::new(MAX_PLACES, "positions of robots");
    let seconds = seconds_with_runs(room, &mut budget)?;
    for &second in &seconds {
        budget.spend(room.robots.len() + room.width * room.height)?;
        if shows_frame(room, second) {
            return Ok(second);
        }
    }
    Err(Error::new(format!(
        "there is no picture: the robots never form a frame of {FRAME_WIDTH} by {FRAME_HEIGHT}"
    )))
}

/// Robots along one side, which is short enough for 16 bits. Stepping them all takes no division.
struct Places {
    places: Vec<i16>,
    speeds: Vec<i16>,
    size: i16,
}

impl Places {
    fn new(size: usize) -> Self {
        Self { places: Vec::new(), speeds: Vec::new(), size: size as i16 }
    }

    fn add(&mut self, place: u64, speed: u64) {
        self.places.push(place as i16);
        self.speeds.push(speed as i16);
    }

    fn advance(&mut self) {
        let (places, size, mut index) = (&mut self.places[..], self.size, 0);
        let speeds = &self.speeds[..places.len()];
        while index < places.len() {
            let next = places[index] + speeds[index];
            places[index] = if next < size { next } else { next - size };
            index += 1;
        }
    }
}

fn seconds_with_runs(room: &Room, budget: &mut Budget) -> Result<Vec<u64>> {
    let period = lcm(room.width, room.height) as u64;
    let (crowds, row) = (&mut vec![0; room.height][..], &mut vec![false; room.width][..]);
    let (robots, mut seconds) = (&room.robots[..], Vec::new());
    budget.spend(robots.len() * room.height)?;
    let mut rows = Places::new(room.height);
    robots.iter().for_each(|[_, y]| rows.add(y.start, y.speed));
    for phase in 0..room.height as u64 {
        crowds.fill(0);
        for &y in &rows.places {
            crowds[y as usize] += 1;
        }
        for crowded in (0..room.height).filter(|&y| crowds[y] >= FRAME_WIDTH as u32) {
            // These are back in this row every `height` seconds.
            let mut members = Places::new(room.width);
            for ([x, _], &y) in robots.iter().zip(&rows.places) {
                if y as usize == crowded {
                    members.add(x.at(phase) as u64, x.speed * room.height as u64 % x.size);
                }
            }
            budget.spend(
                robots.len()
                    + (members.places.len() + room.width) * (period as usize / room.height),
            )?;
            for second in (phase..period).step_by(room.height) {
                row.fill(false);
                members.places.iter().for_each(|&x| row[x as usize] = true);
                if has_run(row) {
                    seconds.push(second);
                }
                members.advance();
            }
        }
        rows.advance();
    }
    seconds.sort_unstable();
    seconds.dedup();
    Ok(seconds)
}

/// Tries each stretch from its far end, and starts the next one past the first gap that it meets.
fn has_run(row: &[bool]) -> bool {
    let mut end = FRAME_WIDTH;
    while end <= row.len() {
        match (end - FRAME_WIDTH..end).rfind(|&x| !row[x]) {
            Some(gap) => end = gap + 1 + FRAME_WIDTH,
            None => return true,
        }
    }
    false
}

fn shows_frame(room: &Room, second: u64) -> bool {
    let mut taken = vec![false; room.width * room.height];
    let places = || room.robots.iter().map(|[x, y]| (x.at(second), y.at(second)));
    places().for_each(|(x, y)| taken[y * room.width + x] = true);
    let is_taken = |x: usize, y: usize| taken[y * room.width + x];
    places().any(|(left, top)| {
        let (right, bottom) = (left + FRAME_WIDTH - 1, top + FRAME_HEIGHT - 1);
        (right < room.width && bottom < room.height)
            && (left..=right).all(|x| is_taken(x, top) && is_taken(x, bottom))
            && (top..=bottom).all(|y| is_taken(left, y) && is_taken(right, y))
    })
}
