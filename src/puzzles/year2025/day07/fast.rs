//! Beams only run down, so no graph is needed: the ways into each column are carried down the rows.

use advent_runner::Fast;

use super::Manifold;

pub fn solver() -> Fast<Manifold> {
    let part1 = |manifold: &Manifold| Some(sweep(manifold)?.0);
    Fast::parsed().part1(part1).part2(|manifold: &Manifold| Some(sweep(manifold)?.1)).on_request()
}

/// The splitters met and the ways out of the bottom. Declines counts past 64 bits.
fn sweep(Manifold { splitters, start }: &Manifold) -> Option<(usize, u128)> {
    // One more column on the left takes the beams that are lost there.
    let (mut ways, mut met) = (vec![0_u64; splitters.width() + 1], 0);
    ways[start + 1] = 1;
    for row in splitters.rows().filter(|row| row.contains(&true)) {
        let mut from_left = 0;
        for (x, &is_splitter) in row.iter().enumerate() {
            let split = ways[x + 1] * u64::from(is_splitter);
            ways[x] = ways[x].checked_add(split)?;
            ways[x + 1] = (ways[x + 1] - split).checked_add(from_left)?;
            (from_left, met) = (split, met + usize::from(split > 0));
        }
    }
    Some((met, ways[1..].iter().map(|&count| u128::from(count)).sum()))
}
