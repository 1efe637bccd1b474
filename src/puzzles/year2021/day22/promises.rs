//! Small cuboids within part one's region, then large ones clear of it.

use advent_runner::{Promises, Result};

use super::{Cuboid, REGION, Step, parse};
use crate::puzzles::common::promises::each_line;

const REACTOR: Cuboid = Cuboid { start: [-100_000; 3], end: [100_001; 3] };

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"(on|off) x=~\.\.~,y=~\.\.~,z=~\.\.~")?;
    let steps = parse(input)?;
    let small = steps.iter().take_while(|step| REGION.holds(&step.cuboid)).count();
    promises
        .usually(small > 0 && steps[0].is_on, "the first step turns on cells within 50 of zero")?;
    for Step { cuboid, .. } in &steps[small..] {
        // Some solvers look at only one axis to tell the two kinds apart.
        let sticks_out = (0..3).all(|axis| {
            cuboid.start[axis] < REGION.start[axis] || cuboid.end[axis] > REGION.end[axis]
        });
        promises.usually(
            sticks_out && !cuboid.meets(&REGION),
            "the small cuboids come first, and the others are far from them",
        )?;
        promises.usually(REACTOR.holds(cuboid), "coordinates are within 100000 of zero")?;
    }
    Ok(())
}
