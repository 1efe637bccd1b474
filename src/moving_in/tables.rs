//! From each day's way to `advent.toml`: the commonest way as a table, and the others as overrides.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::commands;
use super::folder::Folder;
use super::search::{Finding, is_alike};
use super::solution::Solution;
use crate::backend::programs::{Entry, Pattern, Program, Recipe};
use crate::scaffold::{Override, Table};

/// The ways of these days, by how many parts each has made work.
pub fn by_success<'a>(findings: impl IntoIterator<Item = &'a Finding<'a>>) -> Vec<(Recipe, usize)> {
    let mut ways: Vec<(Recipe, usize, usize)> = Vec::new();
    for Finding { recipe, verdict, .. } in
        findings.into_iter().filter(|it| !it.recipe.run.is_empty())
    {
        let index = ways.iter().position(|it| it.0 == *recipe).unwrap_or_else(|| {
            ways.push((recipe.clone(), 0, 0));
            ways.len() - 1
        });
        ways[index].1 += verdict.working();
        ways[index].2 += 1;
    }
    ways.sort_by_key(|&(_, parts, days)| Reverse((parts, days)));
    ways.into_iter().map(|(recipe, parts, _)| (recipe, parts)).collect()
}

/// The table of one language's days, unless none of them can be started.
pub fn table(folder: &Folder, name: String, year: u16, findings: &[&Finding]) -> Option<Table> {
    let (recipe, _) = by_success(findings.iter().copied()).into_iter().next()?;
    let patterns = findings.iter().flat_map(|it| {
        it.solution.files.iter().map(|file| (&file.naming.pattern, it.verdict.working()))
    });
    let counts = patterns
        .filter(|it| it.0.names_day())
        .into_grouping_map()
        .fold((0, 0), |(parts, files), _, working| (parts + working, files + 1));
    let ranked = counts
        .into_iter()
        .sorted_by_key(|&(pattern, count)| (Reverse(count), &pattern.0))
        .collect_vec();
    // A pattern of one odd file is that day's override.
    let sources =
        ranked.iter().enumerate().filter(|(index, (_, count))| *index == 0 || count.1 > 1);
    let mut sources = sources.map(|(_, it)| it.0.clone()).collect_vec();
    // `day1b.py` must be found for part two before `day1.py` is.
    if findings
        .iter()
        .any(|it| it.solution.files.len() > 1 && it.solution.first().naming.found.part.is_none())
    {
        sources.sort_by_key(|pattern| !pattern.names_part());
    }
    if sources.is_empty() {
        sources.push(Pattern(format!("day{{dd}}.{}", findings[0].solution.language().endings[0])));
    }
    let entries = Entry::find(&folder.root, &sources, (Some(year), None), &Arc::default());
    let days = findings.iter().filter_map(|finding| of_day(folder, finding, &recipe, &entries));
    Some(Table {
        days: days.sorted_by_key(|it| it.day).collect(),
        name,
        sources,
        recipe,
        is_new: true,
    })
}

/// What is added to a table that is there already, for days that work in another way.
pub fn addition(folder: &Folder, program: &Program, findings: &[&Finding]) -> Table {
    let working = findings.iter().filter(|finding| finding.verdict.working() > 0);
    Table {
        name: program.name.to_owned(),
        sources: Vec::new(),
        recipe: Recipe::clone(&program.recipe),
        days: working
            .filter_map(|it| of_day(folder, it, &program.recipe, &program.entries))
            .collect(),
        is_new: false,
    }
}

/// Whether the usual way has commands that this solution could have.
pub fn fits(folder: &Folder, usual: &Recipe, solution: &Solution) -> bool {
    commands::recipes(folder, solution).iter().any(|it| is_alike(it, usual, solution))
}

fn of_day(folder: &Folder, finding: &Finding, usual: &Recipe, found: &[Entry]) -> Option<Override> {
    let Finding { solution, recipe, verdict } = finding;
    let files = |entries: &[Entry]| {
        entries
            .iter()
            .filter(|it| it.day == solution.day)
            .map(|it| (it.part, it.source.clone(), it.is_one_part))
            .collect_vec()
    };
    let is_found = files(found) == files(&solution.entries(recipe));
    let sources = solution.files.iter().map(|file| file.naming.exact.clone()).dedup();
    // A failure is no reason to leave the usual way.
    let is_own = verdict.reads_input || !(recipe.run.is_empty() || fits(folder, usual, solution));
    let recipe = if is_own { recipe } else { usual };
    let sources = sources.filter(|_| !is_found && !finding.recipe.run.is_empty()).collect_vec();
    (!sources.is_empty() || recipe != usual).then(|| Override {
        day: solution.day,
        sources,
        recipe: recipe.clone(),
    })
}
