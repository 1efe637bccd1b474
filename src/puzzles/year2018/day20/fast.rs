//! The distances without a search, where the doors form a tree.
//!
//! Rooms are numbered as they are found, so each has a door to an earlier one. If none has two such
//! doors, there is no other way to it.

use advent_runner::Fast;

use super::{FAR, Map};

pub fn solver() -> Fast<Map> {
    let part1 = |map: &Map| distances(map)?.into_iter().max();
    let part2 = |map: &Map| Some(distances(map)?.iter().filter(|&&doors| doors >= FAR).count());
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn distances(map: &Map) -> Option<Vec<u32>> {
    let mut distances = vec![0; map.doors.len()];
    for (room, doors) in map.doors.iter().enumerate().skip(1) {
        if doors.iter().filter(|&&next| next < room as u32).count() != 1 {
            return None;
        }
        distances[room] = distances[doors.iter().fold(u32::MAX, |a, &b| a.min(b)) as usize] + 1;
    }
    Some(distances)
}
