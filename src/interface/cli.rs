//! The commands and their options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};

use super::commands::{
    bench, calendar, check, completions, fetch, generate, init, leaderboard, list, login, new,
    race, read, record, show, solve, submit, watch,
};
use crate::engine::workspace::Setup;
use crate::outside::store::name::Name;

/// Runs, checks, times, draws and submits Advent of Code solutions.
///
/// Without a command it solves the named puzzles, times them and compares with the stored answers.
#[derive(Parser)]
#[command(name = "advent", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:\n  advent day12 part2\n  advent all --input sample")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: solve::Arguments,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
struct Common {
    /// The folder that holds inputs/ and answers/ [default: AOC_ROOT, or the nearest one upward]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    /// The year of a bare day [default: AOC_YEAR, or the program's own]
    #[arg(long, global = true)]
    year: Option<u16>,
    /// Another account, with its own token, guesses and input name
    #[arg(long, global = true, value_name = "NAME")]
    account: Option<Name>,
    /// Send no request
    #[arg(long, global = true)]
    offline: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Check(check::Arguments),
    Record(record::Arguments),
    List(list::Arguments),
    Fetch(fetch::Arguments),
    Login(login::Arguments),
    Read(read::Arguments),
    Submit(submit::Arguments),
    Calendar(calendar::Arguments),
    Leaderboard(leaderboard::Arguments),
    New(new::Arguments),
    Init(init::Arguments),
    Watch(watch::Arguments),
    Race(race::Arguments),
    Bench(bench::Arguments),
    Generate(generate::Arguments),
    Show(show::Arguments),
    Completions(completions::Arguments),
}

impl Cli {
    pub fn setup(&self) -> Setup {
        let Common { root, year, account, offline } = &self.common;
        Setup { root: root.clone(), year: *year, account: account.clone(), offline: *offline }
    }
}

pub fn command_names() -> Vec<String> {
    Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect()
}

/// Parses the command line, or exits with help or an error.
pub fn parse(mut arguments: Vec<OsString>) -> Cli {
    // Options may stand before the command, as in `advent --json check`.
    let is_command = |word: &OsString| word.to_str().is_some_and(Command::has_subcommand);
    if arguments.iter().skip(2).any(is_command)
        && let Some(first) = first_word(&arguments).filter(|&first| is_command(&arguments[first]))
    {
        arguments[1..=first].rotate_right(1);
    }
    Cli::parse_from(arguments)
}

/// The position of the first argument that is neither an option nor an option's value.
fn first_word(arguments: &[OsString]) -> Option<usize> {
    let cli = Cli::command();
    let takes_value = |word: &str| {
        let mut options = cli.get_arguments().filter(|option| option.get_action().takes_values());
        options.any(|option| {
            option.get_long().is_some_and(|long| word.strip_prefix("--") == Some(long))
        })
    };
    let mut position = 1;
    while let Some(option) = arguments.get(position)?.to_str().filter(|word| word.starts_with('-'))
    {
        position += 1 + usize::from(takes_value(option));
    }
    Some(position)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_description_and_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let (name, help) = (command.get_name(), command.get_after_help().unwrap().to_string());
            assert!(help.contains(&format!("advent {name}")), "{name}");
            assert!(command.get_about().is_some(), "{name}");
        }
    }
}
