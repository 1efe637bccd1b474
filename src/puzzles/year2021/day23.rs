//! Amphipod: the least energy that sorts four kinds into their rooms.
//!
//! Each one that must move has a shortest way home, and all those ways together have a fixed cost.
//! Dijkstra's search minimises what stops in the hall add to it. Going home adds nothing and is never in
//! anyone's way, so it is done as soon as it can be, and the only choices are who stops where.

mod cases;
mod fast;
mod picture;

use std::ops::Range;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra;

pub fn solution() -> impl Solution {
    Solver::new(2021, 23, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
        .picture(picture::draw)
        .fast(fast::solver())
}

/// From 0 for `A` to 3 for `D`. It is also the number of that kind's room.
type Kind = u8;
/// Who is in each room, in the upper row and in the lower.
type Rows = [[Kind; 4]; 2];

const EMPTY: Kind = 4;
const ENERGY: [u32; 4] = [1, 10, 100, 1000];
/// The cells of the hall where one may stop. The door of room `r` is just before stop `r + 2`.
const STOPS: [u32; 7] = [0, 1, 3, 5, 7, 9, 10];
const DOORS: [u32; 4] = [2, 4, 6, 8];
/// The diagram, with `?` for an amphipod.
const DIAGRAM: [&str; 5] =
    ["#############", "#...........#", "###?#?#?#?###", "  #?#?#?#?#", "  #########"];

fn parse(input: &str) -> Result<Rows> {
    let (mut scanner, mut kinds) = (Scanner::new(input.trim_ascii_start()), Vec::new());
    for line in DIAGRAM {
        for (index, walls) in line.trim_ascii().split('?').enumerate() {
            if index > 0 {
                let source = scanner.rest();
                let kind = |byte| matches!(byte, b'A'..=b'D').then(|| byte - b'A');
                let kind = scanner.symbol("a letter from `A` to `D`", kind)?;
                if kinds.iter().filter(|&&earlier| earlier == kind).count() == 2 {
                    return Err(Error::at(source, format!("a third `{}`", &source[..1])));
                }
                kinds.push(kind);
            }
            (0..walls.len()).try_for_each(|cell| scanner.expect(&walls[cell..=cell]))?;
        }
        scanner.end_line()?;
    }
    if !scanner.is_done() {
        return Err(scanner.expected("the end of the diagram"));
    }
    Ok([0, 4].map(|first| std::array::from_fn(|room| kinds[first + room])))
}

/// The fewest steps in the hall for one who leaves `room`. To return, it has to clear the door.
fn shortest_walk(room: usize, kind: Kind) -> u32 {
    DOORS[room].abs_diff(DOORS[kind as usize]).max(2)
}

/// The energy that it adds for one who leaves `room` to wait at `stop`.
fn detour(room: usize, stop: usize, kind: Kind) -> u32 {
    let walk = STOPS[stop].abs_diff(DOORS[room]) + STOPS[stop].abs_diff(DOORS[kind as usize]);
    (walk - shortest_walk(room, kind)) * ENERGY[kind as usize]
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    hall: [Kind; STOPS.len()],
    /// Who has yet to leave each room, from the next to go. Once none has, its own kind may enter.
    queues: [[Kind; 4]; 4],
}

impl State {
    /// The stops around the door of `room`, as far as the first one each way that `blocks`.
    fn reach(&self, room: usize, blocks: impl Fn(Kind) -> bool) -> Range<usize> {
        let is_free = |&&kind: &&Kind| kind == EMPTY || !blocks(kind);
        let (left, right) = self.hall.split_at(room + 2);
        let first = left.len() - left.iter().rev().take_while(is_free).count();
        first..left.len() + right.iter().take_while(is_free).count()
    }

    fn is_open(&self, kind: Kind) -> bool {
        self.queues[usize::from(kind)][0] == EMPTY
    }

    fn leave(mut self, room: usize) -> Self {
        let [_, second, third, fourth] = self.queues[room];
        self.queues[room] = [second, third, fourth, EMPTY];
        self
    }

    /// The state after someone goes home, if anyone can.
    fn go_home(&self) -> Option<Self> {
        (0..4).find_map(|room| match self.queues[room][0] {
            EMPTY => {
                let (mut next, mut way) = (*self, self.reach(room, |kind| kind != room as Kind));
                next.hall[way.find(|&stop| self.hall[stop] != EMPTY)?] = EMPTY;
                Some(next)
            }
            kind => {
                let can_go = self.is_open(kind) && has_door(&self.reach(room, |_| true), kind);
                can_go.then(|| self.leave(room))
            }
        })
    }

    /// How many of those who have yet to leave `room` are `chosen`.
    fn count(&self, room: usize, chosen: impl Fn(Kind) -> bool) -> usize {
        self.queues[room].iter().filter(|&&kind| kind != EMPTY && chosen(kind)).count()
    }

    /// Each state after one more stop in the hall, with the energy of that detour.
    fn stops(&self) -> Vec<(Self, u32)> {
        let mut stops = Vec::new();
        for room in (0..4).filter(|&room| self.queues[room][0] != EMPTY) {
            let (kind, home) = (self.queues[room][0], usize::from(self.queues[room][0]));
            for stop in self.reach(room, |_| true) {
                let mut next = self.leave(room);
                next.hall[stop] = kind;
                // Its kind are walls until their room is empty, and shut in all who live beyond them.
                let walled = next.reach(home, |other| other == kind);
                let is_shut_in = |other| other == kind || !has_door(&walled, other);
                if next.count(home, is_shut_in) <= next.reach(home, is_shut_in).len() {
                    stops.push((next, detour(room, stop, kind)));
                }
            }
        }
        stops
    }

    /// The state after everyone who can has gone home.
    fn settled(self) -> Self {
        std::iter::successors(Some(self), Self::go_home).last().unwrap_or(self)
    }

    /// The hall only fills until one more room has been emptied, so some room must have the space.
    fn is_hopeful(&self) -> bool {
        let waiting = |room| self.count(room, |kind| !self.is_open(kind));
        let mut closed = (0..4).filter(|&room| self.queues[room][0] != EMPTY);
        *self == SORTED || closed.any(|room| waiting(room) <= self.reach(room, |_| true).len())
    }
}

const SORTED: State = State { hall: [EMPTY; STOPS.len()], queues: [[EMPTY; 4]; 4] };

/// Whether the door of `kind` is among or beside `stops`.
fn has_door(stops: &Range<usize>, kind: Kind) -> bool {
    (stops.start..=stops.end).contains(&(usize::from(kind) + 2))
}

/// The rows of a part, from the top.
fn unfold(&[upper, lower]: &Rows, part: Part) -> Vec<[Kind; 4]> {
    match part {
        Part::One => vec![upper, lower],
        Part::Two => vec![upper, [3, 2, 1, 0], [3, 1, 0, 2], lower],
    }
}

/// The first state, and the energy of everyone's shortest way home.
fn start(rows: &[[Kind; 4]]) -> (State, u32) {
    let (mut state, mut energy) = (SORTED, 0);
    for room in 0..4 {
        let at_home = rows.iter().rev().take_while(|row| usize::from(row[room]) == room).count();
        for (row, depth) in rows[..rows.len() - at_home].iter().zip(1..) {
            // This one climbs out and crosses the hall, and one of the room's kind comes down here.
            energy += (depth + shortest_walk(room, row[room])) * ENERGY[usize::from(row[room])];
            energy += depth * ENERGY[room];
            state.queues[room][depth as usize - 1] = row[room];
        }
    }
    (state, energy)
}

/// The states of a cheapest plan, and its energy.
fn plan(rows: &Rows, part: Part) -> Result<(Vec<State>, u32)> {
    let (start, fixed_energy) = start(&unfold(rows, part));
    let successors = |state: &State| {
        let settled = state.stops().into_iter().map(|(next, detour)| (next.settled(), detour));
        settled.filter(|(next, _)| next.is_hopeful())
    };
    let (states, detours) = dijkstra(&start, successors, |&state| state == SORTED)
        .ok_or_else(|| Error::new("the amphipods cannot all get home"))?;
    Ok((states, fixed_energy + detours))
}

fn part1(rows: &Rows) -> Result<u32> {
    Ok(plan(rows, Part::One)?.1)
}

fn part2(rows: &Rows) -> Result<u32> {
    Ok(plan(rows, Part::Two)?.1)
}
