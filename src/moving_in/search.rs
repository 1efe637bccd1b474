//! Finding the way in which one day runs: what worked before, then the likely ways, and after each
//! failure what that failure suggests.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use itertools::Itertools;

use super::commands::{self, Start, missing_tool};
use super::folder::Folder;
use super::repair::Repair;
use super::samples::Samples;
use super::solution::Solution;
use super::trouble::Trouble;
use super::verdict::{Seen, Verdict};
use super::wiring::{self, Wiring};
use crate::backend::Result;
use crate::backend::programs::{Entry, Lab, Recipe, names_stdin};
use crate::solver::id::Part;

/// What one day may cost: so many ways, so many runs that must be stopped, and so long in other
/// runs and in builds that fail.
const MAX_WAYS: usize = 120;
/// What is left for a day that is unlikely to work.
const FEW_WAYS: usize = 8;
const MAX_STOPS: usize = 2;
const MAX_TIME: Duration = Duration::from_secs(15);

/// The best way that was found for a day.
#[derive(Clone)]
pub struct Finding<'a> {
    pub solution: Solution<'a>,
    pub recipe: Recipe,
    pub verdict: Verdict,
}

pub struct Search<'a> {
    pub folder: &'a Folder,
    pub lab: &'a mut Lab,
    pub samples: Samples<'a>,
    pub guesses: &'a [Wiring],
    pub cost: Cost,
}

#[derive(Default)]
pub struct Cost {
    ways: usize,
    stops: usize,
    time: Duration,
}

impl Cost {
    /// That of a day which has used up most of its share before it starts.
    pub fn nearly_all() -> Self {
        Self { ways: MAX_WAYS - FEW_WAYS, stops: 0, time: MAX_TIME.mul_f32(0.7) }
    }
}

/// Whether the two are the same commands on this day.
pub fn is_alike(a: &Recipe, b: &Recipe, solution: &Solution) -> bool {
    let words = |recipe: &Recipe, entry: &Entry| {
        recipe.build.iter().chain(&recipe.run).map(|word| entry.fill(word, &[])).collect_vec()
    };
    a.embeds_input == b.embeds_input
        && b.env.iter().all(|(name, _)| a.env.iter().any(|it| it.0 == *name))
        && solution.entries(a).iter().all(|entry| words(a, entry) == words(b, entry))
}

/// The ways to try first. Those that lack a tool count only if all do.
pub fn first_ways(
    folder: &Folder,
    solution: &Solution,
    guesses: &[Wiring],
) -> Vec<(Start, Recipe)> {
    let wiring =
        guesses.first().filter(|it| it.is_likely && !names_stdin(&solution.first().code.text));
    let wired = |recipe: Recipe| wiring.map_or(recipe.clone(), |it| it.onto(&recipe, solution));
    let all = commands::recipes(folder, solution).into_iter().map(|it| (it.0, wired(it.1)));
    all.min_set_by_key(|it| missing_tool(&it.1).is_some())
}

impl Search<'_> {
    /// `learned` are the ways of other days, the most successful first.
    pub fn best<'s>(
        &mut self,
        solutions: &[Solution<'s>],
        learned: &[Recipe],
    ) -> Result<Finding<'s>> {
        let mut best: Option<Finding> = None;
        for solution in solutions {
            // How the input reaches one of a day's files, it likely reaches the others.
            let near = best.iter().filter(|it| it.verdict.reads_input).map(|it| it.recipe.clone());
            let found =
                self.of_solution(solution, &near.chain(learned.iter().cloned()).collect_vec())?;
            if best.as_ref().is_none_or(|best| found.verdict.rank() > best.verdict.rank()) {
                best = Some(found);
            }
            let parts = if solution.day.is_last() { 1 } else { 2 };
            if self.is_spent() || best.as_ref().is_some_and(|it| it.verdict.working() == parts) {
                break;
            }
        }
        Ok(best.expect("a day has a solution"))
    }

    fn is_spent(&self) -> bool {
        self.cost.ways >= MAX_WAYS || self.cost.stops >= MAX_STOPS || self.cost.time > MAX_TIME
    }

    fn of_solution<'s>(
        &mut self,
        solution: &Solution<'s>,
        learned: &[Recipe],
    ) -> Result<Finding<'s>> {
        let finding = |recipe, verdict| Finding { solution: solution.clone(), recipe, verdict };
        let first = first_ways(self.folder, solution, self.guesses);
        let Some((_, likeliest)) = first.first() else {
            return Ok(finding(Recipe::default(), Verdict::failed(Trouble::NoMain)));
        };
        if let Some(tool) = missing_tool(likeliest) {
            return Ok(finding(likeliest.clone(), Verdict::failed(Trouble::Tool(tool.into()))));
        }
        let mut ways = self.openings(solution, &first, learned);
        let outside = wiring::absolute_path(solution);
        let (mut tried, mut best) = (HashSet::new(), None::<Finding>);
        while let Some(way) = ways.pop_front().filter(|_| best.is_none() || !self.is_spent()) {
            if !tried.insert(format!("{way:?}")) {
                continue;
            }
            let verdict = self.judge(&solution.entries(&way), false)?;
            let is_better = best.as_ref().is_none_or(|best| verdict.rank() > best.verdict.rank());
            let is_wired = best.as_ref().is_some_and(|best| best.verdict.working() > 0);
            match verdict.troubles().max() {
                None | Some(Trouble::NoInput) => return Ok(finding(way, verdict)),
                Some(_) if is_wired && !is_better => {}
                Some(Trouble::NoFunction) => ways.retain(|way| {
                    !first.iter().any(|it| it.0 == Start::Call && it.1.run == way.run)
                }),
                Some(trouble) => {
                    if verdict.working() > 0 {
                        // The other part may need an argument, or be a function that nothing calls.
                        let is_slow = matches!(trouble, Trouble::Timeout(_));
                        let is_main =
                            first.iter().any(|it| it.0 == Start::Main && it.1.run == way.run);
                        let is_near = |(start, it): &&(Start, Recipe)| match start {
                            Start::Main => is_main && it.run.starts_with(&way.run),
                            _ => it.build.starts_with(&way.build) && it.run[0] == way.run[0],
                        };
                        let others = first.iter().filter(is_near).filter(|_| !is_slow);
                        ways = others.map(|it| with_input_of(&way, &it.1)).collect();
                    }
                    let repair =
                        Repair { folder: self.folder, solution, guesses: self.guesses, way: &way };
                    repair.follow(trouble, verdict.reads_input, &mut self.samples, &mut ways);
                }
            }
            if is_better {
                best = Some(finding(way, verdict));
            } else if outside.is_some() && !is_wired && tried.len() >= FEW_WAYS {
                break;
            }
        }
        let best = best.expect("a way was tried");
        let is_lost =
            best.verdict.troubles().all(|it| *it <= Trouble::Deaf) && !best.verdict.reads_input;
        Ok(match outside.filter(|_| is_lost) {
            Some(path) => Finding { verdict: Verdict::failed(Trouble::Outside(path)), ..best },
            None => best,
        })
    }

    /// The ways of other days that fit this one, and then its `first` ones.
    fn openings(
        &self,
        solution: &Solution,
        first: &[(Start, Recipe)],
        learned: &[Recipe],
    ) -> VecDeque<Recipe> {
        // Another day's command must be one that this day could have, or it might run that day.
        let known =
            learned.iter().filter(|it| first.iter().any(|way| is_alike(it, &way.1, solution)));
        let known = known.take(3).cloned().collect_vec();
        // Some people name each day's file for its story.
        let own = self.guesses.first().filter(|it| self.folder.has(&it.file));
        let lacks_file = |way: &&Recipe| {
            way.input_file.as_ref().is_some_and(|it| {
                !self.folder.root.join(solution.entries(way)[0].path(it)).exists()
            })
        };
        let renamed =
            known.first().filter(lacks_file).zip(own).map(|(way, own)| own.onto(way, solution));
        let carried = learned.first().map(|it| with_input_of(it, &first[0].1));
        // A program for all days is told each of them in the same way.
        let fresh = first
            .iter()
            .filter(|it| it.0 != Start::Main || known.is_empty())
            .map(|it| it.1.clone());
        let as_saved = |way: Recipe| Recipe {
            drops_final_newline: self.samples.is_pasted.unwrap_or(way.drops_final_newline),
            ..way
        };
        renamed.into_iter().chain(known.clone()).chain(carried).chain(fresh).map(as_saved).collect()
    }

    /// Runs one way on as many inputs as it takes to tell, or if `is_thorough` on all of them.
    pub fn judge(&mut self, entries: &[Entry], is_thorough: bool) -> Result<Verdict> {
        self.cost.ways += 1;
        let mut parts: Vec<(Part, Vec<Seen>)> =
            entries.iter().map(|entry| (entry.part, Vec::new())).collect();
        for index in 0..self.samples.count() {
            let Some(sample) = self.samples.get(index) else { continue };
            let mut last = None;
            for (entry, (_, seen)) in entries.iter().zip(&mut parts) {
                let is_shared = entry.parts().len() > 1 && entry.source == entries[0].source;
                let attempt = match last.take().filter(|_| is_shared) {
                    Some(attempt) => attempt,
                    None => {
                        let attempt = self.lab.attempt(entry, &sample, &self.samples.background)?;
                        match attempt.was_stopped {
                            true => self.cost.stops += 1,
                            false => self.cost.time += attempt.time,
                        }
                        attempt
                    }
                };
                seen.push((sample.known.clone(), last.insert(attempt).clone()));
            }
            let verdict = Verdict::of(&parts);
            // Once one part works, the input is known to arrive, and a slow part is left at that.
            let is_final = |trouble: &Trouble| match trouble {
                Trouble::Timeout(_) => verdict.working() > 0 || self.is_spent(),
                Trouble::Crash(_) | Trouble::Deaf | Trouble::Wrong { .. } | Trouble::Unsolved => {
                    false
                }
                _ => true,
            };
            if !is_thorough && verdict.troubles().all(is_final) {
                break;
            }
        }
        let is_ever_wrong = |(part, seen): &(Part, Vec<Seen>)| {
            seen.iter()
                .any(|(known, it)| known.answer(*part).is_some() && !it.is_right[part.index()])
        };
        Ok(match is_thorough && parts.iter().any(is_ever_wrong) {
            true => Verdict::failed(Trouble::Unsolved),
            false => Verdict::of(&parts),
        })
    }
}

/// `commands`, given the input as `way` is.
fn with_input_of(way: &Recipe, commands: &Recipe) -> Recipe {
    let Recipe { build, run, embeds_input, .. } = commands.clone();
    let env = if commands.env.is_empty() { way.env.clone() } else { commands.env.clone() };
    Recipe { build, run, embeds_input, env, ..way.clone() }
}
