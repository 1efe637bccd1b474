//! `advent completions`.

use clap::builder::PossibleValuesParser;
use clap::{Args, Command};
use clap_complete::Shell;
use itertools::Itertools;

use crate::cli::exit::{Exit, Result};
use crate::cli::project::Project;
use crate::display::console;

#[derive(Args)]
#[command(after_help = "Example:\n  source <(advent completions bash)")]
pub struct Arguments {
    shell: Shell,
}

pub fn run(project: &Project, mut cli: Command, arguments: &Arguments) -> Result<Exit> {
    let spellings = project
        .sources
        .outlines()
        .into_iter()
        .flat_map(|outline| [outline.id.name(), outline.id.collection()]);
    let words = spellings.chain(["all", "today", "part1", "part2"].map(String::from)).unique();
    let words: Vec<&'static str> = words.map(|word| &*word.leak()).collect();
    let offer_puzzles = |command: Command| {
        command.mut_args(|argument| match argument.get_id().as_str() {
            "words" => argument.value_parser(PossibleValuesParser::new(&words)),
            _ => argument,
        })
    };
    // Until then the commands have no arguments to change.
    cli.build();
    let mut cli = offer_puzzles(cli).mut_subcommands(offer_puzzles);
    // A user's own crate has a name of its own.
    let program =
        std::env::current_exe().ok().and_then(|path| Some(path.file_stem()?.to_str()?.to_owned()));
    let program =
        program.filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut cli,
        program.as_deref().unwrap_or("advent"),
        &mut script,
    );
    console::write(script);
    Ok(Exit::Success)
}
