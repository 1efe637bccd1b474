//! `advent read`.

use clap::Args;

use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{Puzzles, setting};
use crate::cli::page;
use crate::cli::project::Project;
use crate::display::{self, console, statement};
use crate::examples::{Candidates, Edit, Examples};
use crate::runner::{Inputs, record_accepted};
use crate::site;
use crate::site::Site;
use crate::solver::id::{Day, Part};
use crate::solver::number::as_typed;
use crate::store::answers::Settings;
use crate::store::name::Name;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent read day12\n  advent read day12 --examples\n  advent read day12 part2 --block 3 --answer 29\n  advent read day15 --param row=10"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Print the statement as Markdown
    #[arg(long)]
    markdown: bool,
    /// List the code blocks and likely answers, and save the likeliest as page1, page2 ...
    #[arg(long)]
    examples: bool,
    /// Make this block an example of the part, in place of its first
    #[arg(long, value_name = "N")]
    block: Option<usize>,
    /// Keep the part's other examples beside that block
    #[arg(long, requires = "block")]
    add: bool,
    /// Make this the answer of the part's example
    #[arg(long, allow_hyphen_values = true)]
    answer: Option<String>,
    /// Run the examples with this parameter
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    param: Vec<(String, String)>,
    /// Say that the part's guessed examples are right
    #[arg(long)]
    confirm: bool,
    /// Drop the part's examples
    #[arg(long, conflicts_with_all = ["answer", "confirm", "block"])]
    remove: bool,
    /// Change only this example, such as page2
    #[arg(long, value_name = "NAME")]
    input: Option<Name>,
    /// Ask the site again, after solving a part in the browser
    #[arg(long)]
    refresh: bool,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let (selection, inputs) = (arguments.puzzles.select(project, site)?, project.inputs(site));
    let is_editing = arguments.block.is_some()
        || arguments.answer.is_some()
        || arguments.confirm
        || arguments.remove
        || !arguments.param.is_empty();
    let days = if is_editing { vec![selection.one_day()?] } else { selection.days()? };
    for (index, &day) in days.iter().enumerate() {
        // A year or a range may be under way, with days that are not open yet.
        if index > 0 && !site.clock.is_unlocked(day) {
            continue;
        }
        read(&inputs, day, selection.part, is_editing, arguments)?;
    }
    Ok(Exit::Success)
}

fn read(
    inputs: &Inputs,
    day: Day,
    part: Option<Part>,
    is_editing: bool,
    arguments: &Arguments,
) -> Result<()> {
    let site = inputs.site;
    let page = if arguments.refresh { site.fresh_page(day) } else { site.page(day, part) }?;
    let wants_examples = arguments.examples || is_editing;
    match part {
        Some(part) if part > page.newest_part() => return Err(site::Error::PartLocked(day).into()),
        _ if wants_examples => {}
        _ if arguments.markdown => statement::print_markdown(&page, part),
        _ => statement::print(&page, part),
    }
    // Accepted answers are stored for an input, and examples are recognised by their likeness to it.
    if (wants_examples || page.accepted(Part::One).is_some()) && site.is_available()? {
        page::fetch_input(inputs, day).unwrap_or_else(console::warning);
    }
    display::site::accepted_answers(&record_accepted(inputs, day, &page)?);
    if !wants_examples {
        return Ok(());
    }
    let (examples, candidates) =
        (Examples { root: inputs.root, day }, page::candidates(inputs, day, &page));
    examples.take(&candidates)?;
    if is_editing {
        edit(examples, part, page.newest_part(), &candidates, arguments)?;
    } else {
        display::examples::blocks(&candidates);
    }
    page::list_examples(examples, &candidates, part.filter(|_| is_editing))
}

fn edit(
    examples: Examples,
    named: Option<Part>,
    newest: Part,
    candidates: &Candidates,
    arguments: &Arguments,
) -> Result<()> {
    let part = named.unwrap_or(newest);
    let is_named = |name: &Name| arguments.input.as_ref().is_none_or(|wanted| wanted == name);
    let mut targets = examples.of_part(part)?;
    // Sizes belong to an example, whichever part it is for.
    if named.is_none()
        && !arguments.param.is_empty()
        && arguments.block.is_none()
        && !arguments.remove
    {
        targets.extend(examples.of_part(Part::One)?);
    }
    targets.retain(|example| is_named(&example.name));
    if let Some(number) = arguments.block {
        let block = number.checked_sub(1).and_then(|index| candidates.blocks.get(index));
        let text = &block.ok_or(Error::NoSuchBlock(candidates.blocks.len()))?.text;
        let is_new = examples.of_part(part)?.iter().all(|example| example.text != *text);
        let name = examples.add(
            part,
            text,
            targets.first().filter(|_| is_new && !arguments.add),
            candidates,
        )?;
        targets = vec![examples.named(name, part)?.ok_or(Error::NoSuchExample(part))?];
    } else if targets.is_empty() {
        // An answer for a part that has none yet is for the example that the day has.
        let other = examples
            .of_part(Part::One)?
            .into_iter()
            .find(|example| is_named(&example.name) && arguments.answer.is_some());
        targets
            .extend(other.map(|example| examples.named(example.name, part)).transpose()?.flatten());
    }
    let first = targets.first().ok_or(Error::NoSuchExample(part))?;
    if let Some(answer) = &arguments.answer {
        examples.edit(first, &Edit::Answer(&as_typed(answer)), candidates)?;
    }
    let params: Settings = arguments.param.iter().cloned().collect();
    let edits = [
        (Edit::Confirm, arguments.confirm),
        (Edit::Params(&params), !params.is_empty() && named.is_none()),
        (Edit::PartsParams(&params), !params.is_empty() && named.is_some()),
        (Edit::Remove, arguments.remove),
    ];
    for (edit, _) in edits.iter().filter(|(_, is_wanted)| *is_wanted) {
        targets.iter().try_for_each(|example| examples.edit(example, edit, candidates))?;
    }
    Ok(())
}
