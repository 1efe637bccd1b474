//! Four ingredients with small values. Once two amounts are chosen, the mixes that are left lie on a
//! line, along which each sum changes evenly.
//!
//! A product of such sums, where all are positive, rises to one peak and falls. So part one climbs from
//! the last line's peak, and in part two the calories leave one point of the line.

use advent_runner::Fast;

use super::{CALORIES, SPOONS, Values, WANTED_CALORIES, add};

/// With this limit a score fits in 64 bits.
const MAX_VALUE: i64 = 100;

pub fn solver() -> Fast<Vec<Values>> {
    Fast::parsed().part1(part1).part2(part2)
}

/// The sums at the start of a line, what a step adds to them, and the number of steps.
type Line = (Values, Values, i64);

#[inline(always)]
fn best(ingredients: &[Values], mut on: impl FnMut(Line) -> i64) -> Option<i64> {
    let &[a, b, c, d] = ingredients else { return None };
    if ingredients.as_flattened().iter().any(|value| value.abs() > MAX_VALUE) {
        return None;
    }
    let ([a, b, c], mut best) = ([a, b, c].map(|values| add(values, d, -1)), 0);
    for first in 0..=SPOONS {
        let sums = add(d.map(|value| SPOONS * value), a, first);
        for second in 0..=SPOONS - first {
            best = best.max(on((add(sums, b, second), c, SPOONS - first - second)));
        }
    }
    // The plain form tells a score of 0 from no mix at all.
    (best > 0).then_some(best)
}

fn score(sums: Values) -> i64 {
    sums[..CALORIES].iter().map(|&sum| sum.max(0)).product()
}

fn part1(ingredients: &[Values]) -> Option<i64> {
    let mut peak = 0;
    best(ingredients, |(start, step, steps)| {
        let (mut low, mut high) = (0, steps);
        for (&sum, &change) in start[..CALORIES].iter().zip(&step) {
            match (sum > 0, sum + steps * change > 0) {
                (true, true) => {}
                (true, false) => high = high.min((sum - 1) / -change),
                (false, true) => low = low.max(-sum / change + 1),
                (false, false) => return 0,
            }
        }
        if low > high {
            return 0;
        }
        let at = |place| score(add(start, step, place));
        peak = peak.clamp(low, high);
        let mut height = at(peak);
        for way in [1, -1] {
            while at(peak + way) > height && (low..=high).contains(&(peak + way)) {
                (peak, height) = (peak + way, at(peak + way));
            }
        }
        height
    })
}

fn part2(ingredients: &[Values]) -> Option<i64> {
    best(ingredients, |(start, step, steps)| {
        let at = |place| score(add(start, step, place));
        match (WANTED_CALORIES - start[CALORIES], step[CALORIES]) {
            (0, 0) => (0..=steps).map(at).fold(0, i64::max),
            (_, 0) => 0,
            (lack, each) if lack % each == 0 && (0..=steps).contains(&(lack / each)) => {
                at(lack / each)
            }
            _ => 0,
        }
    })
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;

    #[test]
    fn any_slopes_give_the_plain_forms_scores() {
        let rng = &mut Rng::new(15);
        for range in [-1..=1, -3..=5, 0..=9, -50..=100].iter().cycle().take(40) {
            let mut ingredients = [[0; 5]; 4].map(|it| it.map(|_| rng.range(range.clone())));
            ingredients.iter_mut().for_each(|values| values[CALORIES] = rng.range(3..=7));
            let plain = [super::super::part1, super::super::part2]
                .map(|part| part(&ingredients).ok().filter(|&it| it > 0).map(|it| it as i64));
            assert_eq!([part1(&ingredients), part2(&ingredients)], plain, "{ingredients:?}");
        }
    }
}
