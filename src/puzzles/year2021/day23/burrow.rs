//! The states of the burrow and the moves between them.

use std::hash::{Hash, Hasher};

/// From 0 for `A` to 3 for `D`. It is also the number of that kind's room.
pub type Kind = u8;

const EMPTY: Kind = 4;
const ENERGY: [u32; 4] = [1, 10, 100, 1000];
/// The cells of the hall where one may stop. The door of room `r` is between stops `r + 1` and `r + 2`.
pub const STOPS: [u32; 7] = [0, 1, 3, 5, 7, 9, 10];
pub const DOORS: [u32; 4] = [2, 4, 6, 8];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    hall: [Kind; STOPS.len()],
    /// How many have yet to leave each room. Once none has, its own kind may enter.
    leaving: [u8; 4],
}

/// One write is much faster than one for each array and its length.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [a, b, c, d, e, f, g] = self.hall;
        let rooms = u64::from(u32::from_le_bytes(self.leaving));
        hasher.write_u64(u64::from_le_bytes([a, b, c, d, e, f, g, 0]) | rooms << 4);
    }
}

#[derive(Clone, Copy)]
pub enum Move {
    Out { room: usize, stop: usize },
    Across { room: usize },
    Home { stop: usize },
}

pub struct Burrow {
    /// The rows from the top.
    pub rows: Vec<[Kind; 4]>,
    /// Those who must leave each room, from the last to go.
    queues: [[Kind; 4]; 4],
    pub start: State,
    /// The energy of everyone's shortest way home.
    pub fixed_energy: u32,
}

/// The fewest steps in the hall for one who leaves `room`. To return, it has to clear the door.
fn shortest_walk(room: usize, kind: Kind) -> u32 {
    DOORS[room].abs_diff(DOORS[kind as usize]).max(2)
}

/// The energy that it adds for one who leaves `room` to wait at `stop`.
pub fn detour(room: usize, stop: usize, kind: Kind) -> u32 {
    let walk = STOPS[stop].abs_diff(DOORS[room]) + STOPS[stop].abs_diff(DOORS[kind as usize]);
    (walk - shortest_walk(room, kind)) * ENERGY[kind as usize]
}

impl State {
    pub fn is_sorted(&self) -> bool {
        self.leaving == [0; 4] && self.hall == [EMPTY; STOPS.len()]
    }

    /// Whether the stops from `first` up to but not including `end` are empty.
    fn is_clear(&self, mut first: usize, end: usize) -> bool {
        while first < end && self.hall[first] == EMPTY {
            first += 1;
        }
        first >= end
    }

    /// Whether the one at `stop` and another in the hall each have to pass the other.
    fn is_deadlocked(&self, stop: usize) -> bool {
        let (first, end) = way_home(stop, self.hall[stop]);
        (first..end).any(|other| {
            let (first, end) = way_home(other, self.hall[other]);
            self.hall[other] != EMPTY && first <= stop && stop < end
        })
    }
}

/// The first stop and the end of those between `stop` and the door of `kind`.
fn way_home(stop: usize, kind: Kind) -> (usize, usize) {
    let after_door = kind as usize + 2;
    if stop < after_door { (stop + 1, after_door) } else { (after_door, stop) }
}

impl Burrow {
    pub fn new(rows: &[[Kind; 4]]) -> Self {
        let (mut queues, mut leaving, mut fixed_energy) = ([[EMPTY; 4]; 4], [0; 4], 0);
        for (room, queue) in queues.iter_mut().enumerate() {
            let from_bottom =
                rows.iter().enumerate().rev().map(|(row, kinds)| (row as u32 + 1, kinds[room]));
            for (depth, kind) in from_bottom.skip_while(|&(_, kind)| usize::from(kind) == room) {
                // This one climbs out and crosses the hall, and one of the room's kind comes down here.
                fixed_energy += (depth + shortest_walk(room, kind)) * ENERGY[usize::from(kind)];
                fixed_energy += depth * ENERGY[room];
                queue[usize::from(leaving[room])] = kind;
                leaving[room] += 1;
            }
        }
        let start = State { hall: [EMPTY; STOPS.len()], leaving };
        Self { rows: rows.to_vec(), queues, start, fixed_energy }
    }

    /// Those who have yet to leave `room`, from the last to go.
    pub fn leaving(&self, state: &State, room: usize) -> &[Kind] {
        &self.queues[room][..state.leaving[room] as usize]
    }

    fn next_out(&self, state: &State, room: usize) -> Kind {
        if state.leaving[room] == 0 {
            EMPTY
        } else {
            self.queues[room][state.leaving[room] as usize - 1]
        }
    }

    /// Whether those who must leave a room have space to. Its own kind cannot budge from the hall
    /// until they have, so all who cannot get home between two such walls need a stop between them.
    fn can_empty(&self, state: &State, room: Kind) -> bool {
        let after_door = room as usize + 2;
        let (mut first, mut end) = (after_door, after_door);
        while first > 0 && state.hall[first - 1] != room {
            first -= 1;
        }
        while end < STOPS.len() && state.hall[end] != room {
            end += 1;
        }
        let is_shut_in = |kind: Kind| kind == room || !(first..=end).contains(&(kind as usize + 2));
        let is_free = |&&kind: &&Kind| kind == EMPTY || !is_shut_in(kind);
        let stops = state.hall[first..after_door].iter().rev().take_while(is_free).count()
            + state.hall[after_door..end].iter().take_while(is_free).count();
        let leaving = self.leaving(state, room as usize);
        leaving.iter().filter(|&&kind| is_shut_in(kind)).count() <= stops
    }

    /// Takes someone home, if anyone can go.
    pub fn go_home(&self, state: &mut State) -> Option<Move> {
        for stop in 0..STOPS.len() {
            let kind = state.hall[stop];
            if kind != EMPTY && state.leaving[kind as usize] == 0 {
                let (first, end) = way_home(stop, kind);
                if state.is_clear(first, end) {
                    state.hall[stop] = EMPTY;
                    return Some(Move::Home { stop });
                }
            }
        }
        for room in 0..DOORS.len() {
            let home = self.next_out(state, room) as usize;
            if home != EMPTY as usize
                && state.leaving[home] == 0
                && state.is_clear(room.min(home) + 2, room.max(home) + 2)
            {
                state.leaving[room] -= 1;
                return Some(Move::Across { room });
            }
        }
        None
    }

    /// Gives `visit` each move to a stop, the state right after it, and the energy of its detour.
    pub fn stops(&self, state: &State, visit: &mut dyn FnMut(Move, State, u32)) {
        for room in 0..DOORS.len() {
            let kind = self.next_out(state, room);
            if kind == EMPTY {
                continue;
            }
            let mut stop = room + 2;
            while stop > 0 && state.hall[stop - 1] == EMPTY {
                stop -= 1;
            }
            while stop < STOPS.len() && state.hall[stop] == EMPTY {
                let mut next = *state;
                next.hall[stop] = kind;
                next.leaving[room] -= 1;
                if !next.is_deadlocked(stop) && self.can_empty(&next, kind) {
                    visit(Move::Out { room, stop }, next, detour(room, stop, kind));
                }
                stop += 1;
            }
        }
    }

    /// The state after everyone who can has gone home.
    pub fn settled(&self, mut state: State) -> State {
        while self.go_home(&mut state).is_some() {}
        state
    }

    pub fn successors(&self, state: &State) -> Vec<(State, u32)> {
        let mut successors = Vec::new();
        self.stops(state, &mut |_, next, detour| successors.push((self.settled(next), detour)));
        successors
    }
}
