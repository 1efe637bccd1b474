//! Amphipod: the least energy that sorts four kinds into their rooms.
//!
//! Each one that must move has a shortest way home, and all those ways together have a fixed cost.
//! Dijkstra's search minimises what stops in the hall add to it. Going home adds nothing and is never in
//! anyone's way, so it is done as soon as it can be, and the only choices are who stops where.

mod cases;
mod fast;
mod picture;

use std::array::from_fn;
use std::ops::Range;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra;

pub fn solution() -> impl Solution {
    Solver::new(2021, 23, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

/// From 0 for `A` to 3 for `D`. It is also the number of that kind's room.
type Kind = u8;
/// Who is in each room, in the upper row and in the lower.
type Rows = [[Kind; 4]; 2];
/// A set with a bit for each stop, from the left.
type Stops = u8;
/// A set with a bit for each kind, or for its room.
type Kinds = u8;

const ALL: Kinds = 0b1111;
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
    Ok([0, 4].map(|first| from_fn(|room| kinds[first + room])))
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

/// The stops in reach of a room's door.
#[repr(align(4))]
struct Way {
    free: Range<u8>,
    /// The taken stops at which it ends.
    ends: Stops,
    /// The rooms beyond those.
    cut_off: Kinds,
}

/// The way from each room, for each set of taken stops.
static WAYS: [[Way; 256]; 4] = {
    let mut ways = [const { [const { Way { free: 0..0, ends: 0, cut_off: 0 } }; _] }; _];
    let mut index = 0;
    while index < 4 * 128 {
        let (room, taken, left) = (index / 128, index as Stops % 128, (4 << (index / 128)) - 1);
        let first = (Stops::BITS - (taken & left).leading_zeros()) as u8;
        let end = (taken & !left | 1 << STOPS.len()).trailing_zeros() as u8;
        let (ends, doors) = ((1 << first >> 1 | 1 << end) & taken, (2_u16 << end) - (1 << first));
        ways[room][taken as usize] =
            Way { free: first..end, ends, cut_off: !(doors >> 2) as Kinds & ALL };
        index += 1;
    }
    ways
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Who waits where, as a set with a bit for each kind and stop.
    hall: u32,
    /// Who has yet to leave each room, as a set with a bit for each room, place in line and kind.
    /// A room's lowest is the next to go. Once none is left, its own kind may enter.
    queues: u64,
}

const SORTED: State = State { hall: 0, queues: 0 };

impl State {
    fn stops_of(&self, kind: usize) -> Stops {
        (self.hall >> (8 * kind)) as Stops
    }

    fn queue(&self, room: usize) -> u16 {
        (self.queues >> (16 * room)) as u16
    }

    /// The way from `room`, if only `kinds` block it.
    fn way(&self, room: usize, kinds: Kinds) -> &'static Way {
        // The first product gives each kind's bit a byte, and the last adds up the bytes.
        let chosen = self.hall & (((u32::from(kinds) * 0x0020_4081) & 0x0101_0101) * 255);
        &WAYS[room][(chosen.wrapping_mul(0x0101_0101) >> 24) as usize]
    }

    /// The rooms that someone has yet to leave.
    fn closed(&self) -> Kinds {
        (0..4).map(|room| Kinds::from(self.queue(room) != 0) << room).sum()
    }

    /// Whether the `kinds` in `room` have space in the hall, where `walls` stay in their way.
    fn has_space(&self, room: usize, kinds: Kinds, walls: Kinds) -> bool {
        let count = (self.queue(room) & (u16::from(kinds) * 0x1111)).count_ones() as u8;
        let free = &self.way(room, walls).free;
        free.start + count <= free.end
    }

    fn leave(self, room: usize) -> Self {
        let change = self.queue(room) ^ self.queue(room) >> 4;
        Self { queues: self.queues ^ u64::from(change) << (16 * room), ..self }
    }

    /// The state after someone goes home, if anyone can.
    fn go_home(&self) -> Option<Self> {
        let closed = self.closed();
        for room in 0..4 {
            let (queue, way) = (self.queue(room), self.way(room, ALL));
            if queue == 0 && self.stops_of(room) & way.ends != 0 {
                let mut next = *self;
                next.hall ^= 1 << (self.stops_of(room) & way.ends).ilog2() << (8 * room);
                return Some(next);
            } else if queue as Kinds & ALL & !(closed | way.cut_off) != 0 {
                return Some(self.leave(room));
            }
        }
        None
    }

    /// The state after everyone who can has gone home.
    fn settled(self) -> Self {
        self.go_home().map_or(self, Self::settled)
    }

    /// The hall only fills until one more room has been emptied, so some room must have the space.
    fn is_hopeful(&self) -> bool {
        let closed = self.closed();
        let can_empty = |room| closed >> room & 1 == 1 && self.has_space(room, closed, ALL);
        (0..4).any(can_empty) || *self == SORTED
    }

    /// Calls `visit` with each state after one more stop in the hall, and the energy of that detour.
    fn each_stop(&self, mut visit: impl FnMut(Self, u32)) {
        for room in (0..4).filter(|&room| self.queue(room) != 0) {
            let kind = self.queue(room).trailing_zeros() as Kind % 4;
            let (left, home) = (self.leave(room), usize::from(kind));
            for stop in self.way(room, ALL).free.clone() {
                let next = Self { hall: self.hall | 1 << stop << (8 * home), ..left };
                // Two in the hall who each have to pass the other are stuck.
                let can_pass = self.way(home, WAYS[home][1 << stop].cut_off).free.contains(&stop);
                // Its kind are walls until their room is empty, and shut in all who live beyond them.
                let shut_in = WAYS[home][usize::from(next.stops_of(home))].cut_off | 1 << kind;
                if can_pass && next.has_space(home, shut_in, shut_in) {
                    visit(next, detour(room, stop.into(), kind));
                }
            }
        }
    }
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
            state.queues |= 1 << row[room] << (4 * (depth - 1)) << (16 * room);
        }
    }
    (state, energy)
}

/// The states of a cheapest plan, and its energy.
fn plan(rows: &Rows, part: Part) -> Result<(Vec<State>, u32)> {
    let (start, fixed_energy) = start(&unfold(rows, part));
    let successors = |state: &State| {
        let mut settled = Vec::new();
        state.each_stop(|next, detour| settled.push((next.settled(), detour)));
        settled.into_iter().filter(|(next, _)| next.is_hopeful())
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
