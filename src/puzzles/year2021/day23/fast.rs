//! The same choices tried depth first, on sets of bits, leaving out dead ends and dearer plans.
//!
//! Once everyone who can has gone home, the hall only fills until one more room has been emptied. So a
//! state is lost unless some room has a free stop in reach for each one in it who cannot go home yet.

use advent_runner::{Fast, Part};
use rustc_hash::FxHashMap;

use super::{EMPTY, Rows, detour, start, unfold};

const ROOMS: usize = 4;
/// More than the detours of any plan.
const LOST: u32 = 1 << 30;

/// A bit for each stop, from the left.
type Stops = u8;
/// A bit for each kind, or for its room.
type Kinds = u16;

const ALL: Kinds = 0b1111;

const fn left_of_door(room: usize) -> Stops {
    (4 << room) - 1
}

/// The way to a room's door, given some stops that are taken.
#[derive(Clone, Copy)]
struct Way {
    /// The stops in reach of the door, and how many they are.
    reach: Stops,
    space: u16,
    /// The rooms that are out of its reach.
    cut_off: Kinds,
}

static WAYS: [[Way; 128]; ROOMS] = {
    let (mut ways, mut index) = ([[Way { reach: 0, space: 0, cut_off: 0 }; 128]; ROOMS], 0);
    while index < 128 * ROOMS {
        let (room, taken) = (index / 128, (index % 128) as Stops);
        let first = Stops::BITS - (taken & left_of_door(room)).leading_zeros();
        let end = (taken & !left_of_door(room) | 128).trailing_zeros();
        // The door of room `r` is just before stop `r + 2`.
        let doors = ((2_u16 << end) - (1 << first)) >> 2;
        let (reach, space) = ((1 << end) - (1 << first), (end - first) as u16);
        ways[room][taken as usize] = Way { reach, space, cut_off: !doors & ALL };
        index += 1;
    }
    ways
};

fn way(room: usize, taken: Stops) -> Way {
    WAYS[room][taken as usize % 128]
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The [`Stops`] of each kind.
    hall: u32,
    /// Sixteen bits a room for those who have yet to leave it: [`Kinds`] of each, the next one lowest.
    queues: u64,
}

impl State {
    fn stops_of(&self, kinds: Kinds) -> Stops {
        let one_a_byte = (kinds as u32 * 0x0020_4081) & 0x0101_0101;
        let stops = self.hall & (one_a_byte * 255);
        let halves = stops | stops >> 16;
        (halves | halves >> 8) as Stops
    }

    fn queue(&self, room: usize) -> u16 {
        (self.queues >> (16 * room)) as u16
    }

    fn leave(&mut self, room: usize) {
        let queue = self.queue(room);
        self.queues ^= ((queue ^ queue >> 4) as u64) << (16 * room);
    }

    /// How many of `kinds` have yet to leave `room`.
    fn count(&self, room: usize, kinds: Kinds) -> u16 {
        // Each place in a queue has one bit at most. The last product adds up the places.
        let chosen = self.queue(room) & (kinds * 0x1111);
        let pairs = chosen | chosen >> 2;
        ((pairs | pairs >> 1) & 0x1111).wrapping_mul(0x1111) >> 12
    }

    /// The rooms that someone has yet to leave.
    fn closed(&self) -> Kinds {
        (0..ROOMS).map(|room| Kinds::from(self.queue(room) != 0) << room).sum()
    }

    /// Takes home everyone who can go.
    fn settle(&mut self) {
        loop {
            let (before, closed) = (*self, self.closed());
            for room in 0..ROOMS {
                let out_of_reach = closed | way(room, self.stops_of(ALL)).cut_off;
                if closed >> room & 1 == 0 {
                    let others = self.stops_of(ALL ^ 1 << room);
                    self.hall &= !(u32::from(way(room, others).reach) << (8 * room));
                } else if self.queue(room) & ALL & !out_of_reach != 0 {
                    self.leave(room);
                }
            }
            if *self == before {
                return;
            }
        }
    }

    fn can_empty_a_room(&self) -> bool {
        let (closed, taken) = (self.closed(), self.stops_of(ALL));
        let is_roomy = |room| Kinds::from(self.count(room, closed) <= way(room, taken).space);
        (0..ROOMS).map(|room| is_roomy(room) << room).sum::<Kinds>() & closed != 0
    }

    /// Whether `room` can ever be emptied. Its own kind in the hall are walls until then.
    fn can_empty(&self, room: usize) -> bool {
        let shut_in = way(room, (self.hall >> (8 * room)) as Stops).cut_off | 1 << room;
        self.count(room, shut_in) <= way(room, self.stops_of(shut_in)).space
    }

    /// Whether one of `kind` at `stop` and another in the hall would each have to pass the other.
    fn is_deadlock(&self, stop: usize, kind: usize) -> bool {
        let (before, rooms_before) = ((1 << stop) - 1, ((1 << stop) - 1) >> 1 & ALL);
        let heading_right = self.stops_of(ALL ^ rooms_before) & before & !left_of_door(kind);
        let heading_left = self.stops_of(rooms_before) & !before & left_of_door(kind);
        heading_right | heading_left != 0
    }
}

struct Search {
    /// For each state that has been searched, a lower bound on the detours still to come.
    bounds: FxHashMap<State, u32>,
    best: u32,
}

pub fn solver() -> Fast<Rows> {
    Fast::parsed()
        .part1(|rows: &Rows| least_energy(&unfold(rows, Part::One)))
        .part2(|rows: &Rows| least_energy(&unfold(rows, Part::Two)))
        .on_request()
}

fn least_energy(rows: &[[u8; ROOMS]]) -> Option<u32> {
    let (start, fixed_energy) = start(rows);
    let kinds = start.queues.as_flattened().iter();
    let queues = kinds.rfold(0, |queues, &kind| queues << 4 | u64::from(kind != EMPTY) << kind);
    let mut search = Search { bounds: FxHashMap::default(), best: LOST };
    // Each row makes about ten times the states.
    search.bounds.reserve(10_usize.pow(rows.len() as u32));
    search.visit(State { hall: 0, queues }, 0);
    (search.best < LOST).then(|| fixed_energy + search.best)
}

impl Search {
    /// Looks for a better plan through `state`, and gives a lower bound on the detours after it.
    fn visit(&mut self, mut state: State, detours: u32) -> u32 {
        if state.closed() != ALL {
            state.settle();
            if state.queues == 0 && state.hall == 0 {
                self.best = detours;
                return 0;
            }
        }
        if !state.can_empty_a_room() {
            return LOST;
        }
        if let Some(&bound) = self.bounds.get(&state).filter(|&bound| detours + bound >= self.best)
        {
            return bound;
        }
        let mut bound = LOST;
        for room in (0..ROOMS).filter(|&room| state.queue(room) != 0) {
            let kind = state.queue(room).trailing_zeros() as usize % ROOMS;
            let mut stops = way(room, state.stops_of(ALL)).reach;
            while stops != 0 {
                let (stop, mut next) = (stops.trailing_zeros() as usize, state);
                stops &= stops - 1;
                next.hall |= 1 << (8 * kind + stop);
                next.leave(room);
                if state.is_deadlock(stop, kind) | !next.can_empty(kind) {
                    continue;
                }
                let mut added = detour(room, stop, kind as u8);
                if detours + added < self.best {
                    added += self.visit(next, detours + added);
                }
                bound = bound.min(added);
            }
        }
        self.bounds.insert(state, bound);
        bound
    }
}
