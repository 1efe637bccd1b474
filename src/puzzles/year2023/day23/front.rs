//! An order of the corridors that keeps the sweep's front short, since its work grows exponentially
//! with that length.

use advent_runner::{Error, Result};

pub const MAX_FRONT: usize = 32;

pub struct Turn {
    /// The corridor's.
    pub index: usize,
    /// The slot of each end in the front, and whether this is the last corridor there.
    pub ends: [(usize, bool); 2],
}

/// Takes in one junction at a time with its corridors to those before: the one that lengthens the
/// front least, and of those the nearest to the start. The start has slot 0 and the goal slot 1.
pub fn turns(junctions: usize, corridors: &[[usize; 2]], goal: usize) -> Result<Vec<Turn>> {
    // The corridors of each junction that have had no turn, with the junctions that they lead to.
    let mut waiting = vec![Vec::new(); junctions];
    for (index, &[from, to]) in corridors.iter().enumerate() {
        waiting[from].push((to, index));
        waiting[to].push((from, index));
    }
    let (mut slots, mut free) = (vec![0; junctions], Vec::from_iter(2..MAX_FRONT));
    let (mut front, mut turns) = (vec![0], Vec::new());
    loop {
        let growth = |&junction: &usize| {
            let stays = waiting[junction].iter().any(|(other, _)| !front.contains(other));
            let ends = |&&known: &&usize| waiting[known].iter().all(|&(to, _)| to == junction);
            (isize::from(stays) - front.iter().filter(ends).count() as isize, junction)
        };
        let candidates = front.iter().flat_map(|&known| &waiting[known]).map(|&(to, _)| to);
        let Some(junction) = candidates.min_by_key(growth) else { return Ok(turns) };
        let slot = if junction == goal { Some(1) } else { free.pop() };
        slots[junction] = slot.ok_or_else(|| {
            Error::new(format!("the maze is past the limit of {MAX_FRONT} junctions abreast"))
        })?;
        while let Some(&(known, index)) = waiting[junction].iter().find(|to| front.contains(&to.0))
        {
            for end in [known, junction] {
                waiting[end].retain(|&(_, other)| other != index);
            }
            let ends = corridors[index].map(|end| (slots[end], waiting[end].is_empty()));
            free.extend(ends.iter().filter(|end| end.1).map(|end| end.0));
            turns.push(Turn { index, ends });
        }
        front.push(junction);
        front.retain(|&known| !waiting[known].is_empty());
    }
}
