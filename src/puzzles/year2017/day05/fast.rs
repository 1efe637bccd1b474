//! Part two without making most of the jumps.
//!
//! Where a line's `n`th jump leads does not depend on when it is made. So jumps can be made in any
//! order and in bulk, even before control has arrived: the line then owes some arrivals, and each of
//! its jumps starts a runner of its own. Every line but the last few ends up jumping forward, so
//! those lines make all their backward jumps at once. Sweeps then move the runners together until the
//! debts are paid, and the one runner that is left goes on alone.
//!
//! If the guess was too bold, a second runner leaves, or some jumps went round in a circle that
//! control never entered. Then the lines' last jumps form a circle too. Either way it tries again
//! with fewer lines.

use advent_runner::Fast;

use super::MAX_JUMPS;

const MAX_LINES: usize = 1 << 16;
const MAX_SWEEPS: usize = 1000;

pub fn solver() -> Fast<Vec<i64>> {
    Fast::parsed().part2(part2)
}

fn part2(offsets: &[i64]) -> Option<usize> {
    let is_usual = (0..).zip(offsets).all(|(line, offset)| (-line..=3).contains(offset));
    if !is_usual || offsets.len() > MAX_LINES {
        return None;
    }
    let guess = |spared| escape(offsets, offsets.len().saturating_sub(spared));
    [4, 5, 6, 7, 8, 10, 12, 16, 64].into_iter().find_map(guess).filter(|&jumps| jumps <= MAX_JUMPS)
}

/// A line's level is its first offset plus the jumps that it has made.
fn offset(level: i64) -> i64 {
    level.min(2 + (level & 1))
}

/// The number of jumps, if each of the first `sure` lines gets to jump forward.
fn escape(first: &[i64], sure: usize) -> Option<usize> {
    let (mut levels, lines) = (first.to_vec(), first.len());
    let target = |line: usize, level| line.wrapping_add_signed(offset(level) as isize);
    // The runners at each line, or what it owes. Runners leave to the three places past the end.
    let mut runners = vec![0; lines + 3];
    // How many more runners are on their way back to each line than to the one before.
    let mut rises = vec![0; lines + 1];
    runners[0] = 1;
    for line in (0..sure).filter(|&line| first[line] <= 0) {
        rises[target(line, first[line])] += 1;
        rises[line + 1] -= 1;
        runners[line + 1] += 1;
        runners[line] -= 2 - first[line];
        levels[line] = 2;
    }
    for sweep in 0.. {
        let (mut returning, mut is_owed) = (0, false);
        for (line, level) in levels.iter_mut().enumerate() {
            returning += std::mem::take(&mut rises[line]);
            let balance = runners[line] + returning;
            (runners[line], is_owed) = (balance.min(0), is_owed | (balance < 0));
            let mut here = balance.max(0);
            if *level < 0 {
                let back = here.min(-*level);
                rises[target(line, *level)] += 1;
                rises[target(line, *level + back)] -= 1;
                (here, *level) = (here - back, *level + back);
            }
            if *level < 2 && here > 0 {
                runners[line + 1] += 1;
                (here, *level) = (here - 1, 2);
            }
            let threes = (here + (*level & 1)) >> 1;
            runners[line + 2] += here - threes;
            runners[line + 3] += threes;
            *level += here;
        }
        if runners[lines..].iter().sum::<i64>() > 1 || sweep == MAX_SWEEPS {
            return None;
        }
        if !is_owed {
            break;
        }
    }
    // The one runner is on its way back, or has left.
    let mut at = rises.iter().position(|&rise| rise > 0).unwrap_or(lines);
    let jumps = |levels: &[i64]| levels.iter().zip(first).map(|(a, b)| (a - b) as usize).sum();
    for _ in jumps(&levels)..MAX_JUMPS {
        let Some(level) = levels.get_mut(at) else { break };
        (at, *level) = (target(at, *level), *level + 1);
    }
    // Another guess would only run as long again.
    if at < lines {
        return Some(usize::MAX);
    }
    // A circle has a jump that is not forward, which no sure line made last.
    let last_jump = |&line: &usize| (line < lines).then(|| target(line, levels[line] - 1));
    let circles = |line| std::iter::successors(Some(line), last_jump).nth(lines + 1).is_some();
    let is_true = !(sure..lines).any(|line| levels[line] > first[line] && circles(line));
    is_true.then(|| jumps(&levels))
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;

    #[test]
    fn a_guess_that_is_too_bold_is_found_out() {
        let rng = &mut Rng::new(5);
        for _ in 0..3000 {
            let offsets: Vec<i64> = (0..rng.range(1..=16)).map(|at| rng.range(-at..=3)).collect();
            let (jumps, _) = super::super::escape(&offsets, 3).unwrap();
            assert_eq!(escape(&offsets, 0), Some(jumps));
            for sure in 1..=offsets.len() {
                assert!(escape(&offsets, sure).is_none_or(|it| it == jumps), "{offsets:?} {sure}");
            }
        }
    }

    #[test]
    fn a_run_past_the_limit_is_declined_at_once() {
        assert_eq!(part2(&Vec::from_iter((0..5000).map(|line| -line))), None);
    }
}
