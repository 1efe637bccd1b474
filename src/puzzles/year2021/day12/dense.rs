//! The weighted count for a few caves, with a place in an array for every state.

use advent_runner::{Part, Result};

use super::caves::{Caves, END};
use super::{State, weighted};

const MAX_CAVES: usize = 12;
/// `start` and `end` are never among the caves seen before a state.
const ENDS: usize = 2;

struct Search<'a> {
    caves: &'a Caves,
    /// One more than the routes from each state, or 0 until they are counted.
    known: Vec<u64>,
}

impl Search<'_> {
    fn routes_from(&mut self, state: State) -> u64 {
        let exits = &self.caves.exits;
        let place = ((state.seen as usize >> ENDS) * exits.len() + state.cave) * 2
            + usize::from(state.may_repeat);
        if self.known[place] == 0 {
            let mut routes = 0;
            for &(cave, ways) in &exits[state.cave] {
                if cave == END {
                    routes += ways as u64;
                } else if let Some(next) = state.enter(cave) {
                    routes += ways as u64 * self.routes_from(next);
                }
            }
            self.known[place] = routes + 1;
        }
        self.known[place] - 1
    }
}

pub fn routes(caves: &Caves, part: Part) -> Result<u128> {
    let count = caves.exits.len();
    if count > MAX_CAVES || caves.most_routes() >= u64::MAX.into() {
        return weighted::routes(caves, part);
    }
    let mut search = Search { caves, known: vec![0; (2 * count) << (count - ENDS)] };
    Ok(search.routes_from(State::start(part)).into())
}
