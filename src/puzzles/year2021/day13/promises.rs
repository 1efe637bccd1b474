//! A sheet that is folded in half each time, until it shows letters.

use advent_runner::toolkit::letters;
use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{Manual, fold, parse, sheet};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"(%,%\n)+\n(fold along [xy]=%\n)+")?;
    let Manual { dots, folds } = parse(input)?;
    promises.always(dots.iter().all_unique(), "no dot is listed twice")?;
    let folded = fold(&dots, &folds)?;
    promises
        .usually(folded.iter().all(|dot| dot.x.min(dot.y) >= 0), "no dot is folded past zero")?;
    for is_along_x in [true, false] {
        let along = folds.iter().filter(|fold| fold.is_along_x == is_along_x);
        let lines = along.map(|fold| fold.line).collect_vec();
        let halves = lines.windows(2).all(|pair| pair[0] % 2 == 1 && pair[0] / 2 == pair[1]);
        promises.usually(!lines.is_empty(), "there are folds both ways")?;
        promises.usually(halves, "each fold is in the middle of the sheet")?;
    }
    let starts_in_corner =
        folded.iter().any(|dot| dot.x == 0) && folded.iter().any(|dot| dot.y == 0);
    promises.usually(starts_in_corner, "the folded dots reach the top and the left edge")?;
    // Programs draw in many ways, so only letters can be compared.
    let has_letters = sheet(&folded).is_ok_and(|sheet| letters::read(&sheet).is_some());
    promises.usually(has_letters, "the folded dots are capital letters")
}
