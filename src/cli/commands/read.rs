//! `advent read`.

use clap::Args;

use crate::cli::exit::{Exit, Result};
use crate::cli::options::{Puzzles, setting};
use crate::cli::page;
use crate::cli::project::Project;
use crate::display::{self, console, statement};
use crate::examples::{Correction, Examples};
use crate::runner::{Inputs, record_accepted};
use crate::site;
use crate::site::Site;
use crate::solver::id::{Day, Part};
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
    let correction = Correction {
        part: selection.part,
        name: arguments.input.as_ref(),
        block: arguments.block,
        adds: arguments.add,
        answer: arguments.answer.as_deref(),
        params: arguments.param.iter().cloned().collect(),
        confirms: arguments.confirm,
        removes: arguments.remove,
    };
    let days = if correction.is_empty() { selection.days()? } else { vec![selection.one_day()?] };
    for (index, &day) in days.iter().enumerate() {
        // A year or a range may be under way, with days that are not open yet.
        if index > 0 && !site.clock.is_unlocked(day) {
            continue;
        }
        read(&inputs, day, &correction, arguments)?;
    }
    Ok(Exit::Success)
}

fn read(inputs: &Inputs, day: Day, correction: &Correction, arguments: &Arguments) -> Result<()> {
    let (site, part, is_editing) = (inputs.site, correction.part, !correction.is_empty());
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
        correction.apply(examples, page.newest_part(), &candidates)?;
    } else {
        display::examples::blocks(&candidates);
    }
    page::list_examples(examples, &candidates, part.filter(|_| is_editing))
}
