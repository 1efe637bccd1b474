//! The flood fill in place: a column takes all the outside air of its neighbours at once, and lets it
//! spread up and down through its own.

use super::Droplet;

pub fn outside_air(Droplet { columns, width }: &Droplet) -> Vec<u64> {
    // The air above and below a column's cubes is outside, and so is all of an empty column's.
    let (width, ends) = (*width, 1 | 1 << 63);
    let mut outside = Vec::from_iter(columns.iter().map(|lava| spread(ends, !lava)));
    let mut pending = Vec::from_iter(width..outside.len() - width);
    while let Some(at) = pending.pop() {
        let unreached = !(columns[at] | outside[at]);
        if unreached == 0 {
            continue;
        }
        let beside = [at - 1, at + 1, at - width, at + width];
        let reached = beside.iter().fold(0, |air, &next| air | outside[next]) & unreached;
        if reached != 0 {
            outside[at] |= spread(reached, unreached);
            pending.extend(beside);
        }
    }
    outside
}

/// The runs of `air` that have a bit of `seeds`. Each step doubles how far that reaches.
fn spread(seeds: u64, air: u64) -> u64 {
    let (mut reached, mut up, mut down) = (seeds, air, air);
    for by in [1, 2, 4, 8, 16, 32] {
        reached |= reached << by & up | reached >> by & down;
        (up, down) = (up & up << by, down & down >> by);
    }
    reached
}
