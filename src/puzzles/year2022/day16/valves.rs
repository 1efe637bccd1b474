//! The valves with flow, the trips between them, and bounds on what walkers can release.
//!
//! A bound is the exact answer to an easier game, in which the first valve is as near as the nearest
//! closed one and every later trip is as short as the shortest on the map. There, opening the
//! strongest valves first is best. Valves are numbered by falling flow, so that order is the order
//! of a set's bits, and a bound is one short loop.

use itertools::Itertools;
use pathfinding::prelude::dijkstra_reach;

use super::{ALONE, MAX_VALVES, Scan, UNREACHABLE};

/// A bit for each valve with flow.
pub type Set = u64;

/// The valves with flow, strongest first. The start comes after them.
pub struct Valves {
    /// Zero after the last valve.
    pub flows: [u64; Set::BITS as usize],
    /// Each valve, and then the start.
    places: Vec<Place>,
    /// The shortest trip from one valve to another.
    shortest: u32,
}

struct Place {
    /// The minutes to reach and open each valve, and the valve, nearest first.
    trips: Vec<(u8, u8)>,
    /// The valves that can be opened in time with so many minutes left.
    in_reach: [Set; UNREACHABLE as usize],
}

impl Place {
    fn new(trips: impl Iterator<Item = u32>) -> Self {
        let mut in_reach = [0; UNREACHABLE as usize];
        for (valve, trip) in trips.enumerate() {
            if trip < ALONE {
                in_reach[trip as usize + 1] |= 1 << valve;
            }
        }
        let mut trips = Vec::with_capacity(MAX_VALVES);
        for minutes in 1..in_reach.len() {
            let mut valves: Set = in_reach[minutes];
            while valves != 0 {
                trips.push((minutes as u8 - 1, valves.trailing_zeros() as u8));
                valves &= valves - 1;
            }
            in_reach[minutes] |= in_reach[minutes - 1];
        }
        Self { trips, in_reach }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Walker {
    pub at: usize,
    minutes: u32,
    pub closed: Set,
}

impl Valves {
    pub fn new(scan: &Scan) -> Self {
        Self::measured_by(scan, |from, distances| {
            dijkstra_reach(&from, |&room| scan.tunnels[room].iter().map(|&next| (next, 1)))
                .take_while(|room| room.total_cost < UNREACHABLE)
                .for_each(|room| distances[room.node] = room.total_cost)
        })
    }

    /// `measure` writes the minutes from one room to each room. Those that are too far to matter stay
    /// at `UNREACHABLE`.
    pub fn measured_by(scan: &Scan, mut measure: impl FnMut(usize, &mut [u32])) -> Self {
        let rooms = (0..scan.flows.len())
            .filter(|&room| scan.flows[room] > 0)
            .sorted_by_key(|&room| !scan.flows[room])
            .collect_vec();
        let mut distances = vec![0; scan.flows.len()];
        let place = |&room: &usize| {
            distances.fill(UNREACHABLE);
            measure(room, &mut distances);
            Place::new(rooms.iter().map(|&room| distances[room] + 1))
        };
        let places = rooms.iter().chain([&scan.start]).map(place).collect_vec();
        let (mut flows, mut shortest) = ([0; Set::BITS as usize], UNREACHABLE);
        for (valve, &room) in rooms.iter().enumerate() {
            flows[valve] = scan.flows[room].into();
            // The first trip is to the valve itself.
            if let Some(&(trip, _)) = places[valve].trips.get(1) {
                shortest = shortest.min(trip.into());
            }
        }
        Self { flows, places, shortest }
    }

    pub fn all(&self) -> Set {
        (1 << (self.places.len() - 1)) - 1
    }

    pub fn at_start(&self, minutes: u32, closed: Set) -> Walker {
        Walker { at: self.places.len() - 1, minutes, closed }
    }

    /// The walker after each valve that he could open next, nearest first, with what it releases.
    pub fn moves(
        &self,
        Walker { at, minutes, closed }: Walker,
    ) -> impl Iterator<Item = (Walker, u64)> {
        let mut trips = self.places[at].trips.iter();
        let mut left = self.within_reach(Walker { at, minutes, closed });
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let &(trip, valve) = trips.find(|&&(_, valve)| left >> valve & 1 == 1)?;
            left ^= 1 << valve;
            let next = Walker {
                at: valve.into(),
                minutes: minutes - u32::from(trip),
                closed: closed ^ 1 << valve,
            };
            Some((next, self.flows[next.at] * u64::from(next.minutes)))
        })
    }

    /// The minutes left when the walker opens the nearest closed valve.
    #[inline]
    fn first_opening(&self, walker: Walker) -> u32 {
        self.moves(walker).next().map_or(0, |(next, _)| next.minutes)
    }

    /// The closed valves that the walker could still open.
    #[inline]
    fn within_reach(&self, Walker { at, minutes, closed }: Walker) -> Set {
        closed & self.places[at].in_reach[minutes as usize]
    }

    /// No less than the walker can release. He cannot open valves more often than the shortest trip
    /// allows, and no order of them beats the strongest at the earliest of those times.
    #[inline(always)]
    pub fn upper_bound(&self, walker: Walker) -> u64 {
        let (mut closed, mut minutes, mut total) =
            (self.within_reach(walker), self.first_opening(walker), 0);
        while closed != 0 && minutes > 0 {
            total += self.flows[closed.trailing_zeros() as usize] * u64::from(minutes);
            (closed, minutes) = (closed & (closed - 1), minutes.saturating_sub(self.shortest));
        }
        total
    }

    /// The same for two walkers, whose times are merged.
    pub fn joint_upper_bound(&self, one: Walker, other: Walker) -> u64 {
        let (mut closed, mut total) = (self.within_reach(one) | self.within_reach(other), 0);
        let (mut early, mut late) = (self.first_opening(one), self.first_opening(other));
        while closed != 0 && early + late > 0 {
            (early, late) = (early.max(late), early.min(late));
            total += self.flows[closed.trailing_zeros() as usize] * u64::from(early);
            (closed, early) = (closed & (closed - 1), early.saturating_sub(self.shortest));
        }
        total
    }
}
