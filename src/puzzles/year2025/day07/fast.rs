//! Beams only run down, so no graph is needed: the ways into each column are carried down the rows.

use advent_runner::Fast;

use super::Manifold;

pub fn solver() -> Fast<Manifold> {
    let part1 = |manifold: &Manifold| Some(sweep(manifold)?.0);
    Fast::parsed().part1(part1).part2(|manifold: &Manifold| Some(sweep(manifold)?.1)).on_request()
}

/// The splitters met and the ways out of the bottom. Declines counts past 64 bits.
fn sweep(Manifold { splitters, start }: &Manifold) -> Option<(usize, u128)> {
    // One more column on each side takes the beams that are lost there.
    let (mut ways, mut met, mut split) = (vec![0_u64; splitters.width() + 2], 0, 0);
    ways[start + 1] = 1;
    for row in splitters.rows().filter(|row| row.iter().fold(false, |any, cell| any | cell)) {
        for x in (0..row.len()).filter(|&x| row[x]) {
            // What a splitter on the left has just sent here runs on down.
            let passing = if x > 0 && row[x - 1] { split } else { 0 };
            split = std::mem::replace(&mut ways[x + 1], passing) - passing;
            (ways[x], ways[x + 2]) = (ways[x].checked_add(split)?, ways[x + 2].checked_add(split)?);
            met += usize::from(split > 0);
        }
    }
    Some((met, ways[1..=splitters.width()].iter().map(|&count| u128::from(count)).sum()))
}
