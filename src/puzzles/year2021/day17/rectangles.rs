//! Counting the hits on a target below the start, step by step.
//!
//! The velocities that are in the target after a given step form a rectangle. A probe passes through
//! such a target only once, so those that enter it are that rectangle less the one of the step before.

use super::{Target, least_vx};

/// Declines a target that is not wholly below the start.
pub fn hits(&Target { left, right, bottom, top }: &Target) -> Option<i64> {
    if top >= 0 {
        return None;
    }
    // After this many steps, a probe that is not past the target has stopped.
    let rest = (2 * right.max(-left)).isqrt() + 2;
    let common = |a: (i64, i64), b: (i64, i64)| (a.1.min(b.1) - a.0.max(b.0)).max(0);
    let (mut hits, mut across, mut up) = (0, (0, 0), (0, 0));
    // No probe that hits is still in the air after that.
    for steps in 1..1 - 2 * bottom {
        let before = (across, up);
        if steps <= rest {
            across = (least_vx(left, steps), least_vx(right + 1, steps));
        }
        up = (least_vy(bottom, steps), least_vy(top + 1, steps));
        hits +=
            (across.1 - across.0) * (up.1 - up.0) - common(across, before.0) * common(up, before.1);
    }
    Some(hits)
}

/// The least `vy` whose probe is at `y`, which is not positive, or above it after `steps` steps.
fn least_vy(y: i64, steps: i64) -> i64 {
    // The height is `steps * (2 * vy + 1 - steps) / 2`. Narrow numbers divide faster.
    (steps - i64::from((-2 * y) as u32 / steps as u32)) >> 1
}
