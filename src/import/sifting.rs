//! Telling a real input from an example, or from no input at all, by its text.

use itertools::Itertools;

use super::item::{Item, Kind, Naming};
use crate::backend::Reference;
use crate::runner::Inputs;
use crate::solver::id::{Day, PuzzleId};
use crate::solver::params::Params;
use crate::store::files;
use crate::store::name::Name;
use crate::store::text::Text;
use crate::toolkit::Scale;

/// The size of a real input, where no generator tells it.
const USUAL_BYTES: usize = 4000;

fn text_of(item: &Item) -> Option<Text> {
    Text::read(files::read(&item.path).ok()??, &item.path).ok()?
}

/// One day's files, with each as what its text shows it to be.
pub fn sift(items: Vec<Item>, day: Day, inputs: &Inputs, reference: &mut Reference) -> Vec<Item> {
    let puzzle = PuzzleId::Day(day);
    let mut is_input = |item: &Item, text: &Text| match reference.has(puzzle) {
        true => reference.answers(puzzle, text, &Params::default())[0].is_some(),
        false => item.path.file_name().is_some_and(|name| {
            ["input", "data"]
                .iter()
                .any(|word| name.to_string_lossy().to_lowercase().contains(word))
        }),
    };
    let mut read = items.into_iter().map(|item| (text_of(&item), item)).collect_vec();
    read.retain(|(text, item)| {
        item.naming != Naming::Unusual || text.as_ref().is_some_and(|text| is_input(item, text))
    });

    let names = inputs.names(puzzle, true).unwrap_or_default().into_iter().filter(Name::is_example);
    let stored = names.filter_map(|name| Some(inputs.named(puzzle, &name).ok()??.digest().clone()));
    // Many people keep a copy of the real input under a name for tests.
    let is_short = |text: &&Text| text.as_str().len() < USUAL_BYTES / 4;
    let found = read.iter().filter(|(_, item)| item.kind == Kind::Example);
    let found = found.filter_map(|(text, _)| text.as_ref().filter(is_short).map(Text::digest));
    let examples = stored.chain(found).collect_vec();
    let is_own = |item: &Item| item.kind == Kind::Input && item.account.is_none();
    let own = read.iter().filter(|(_, item)| is_own(item));
    let longest =
        own.filter_map(|(text, _)| Some(text.as_ref()?.as_str().len())).max().unwrap_or(0);
    for (text, item) in read.iter_mut().filter(|(_, item)| is_own(item)) {
        let Some(text) = text else { continue };
        let bytes = text.as_str().len();
        let mut real = || {
            reference.generate(puzzle, 1, Scale::REAL).map_or(USUAL_BYTES, |it| it.as_str().len())
        };
        if examples.contains(&text.digest())
            || 2 * bytes < longest
            || (item.naming != Naming::Clear && 8 * bytes < real())
        {
            item.kind = Kind::Example;
        }
    }
    read.into_iter().map(|(_, item)| item).collect()
}
