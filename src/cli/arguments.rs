//! The commands and their options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};

use super::commands::{
    bench, calendar, check, completions, fetch, generate, guesses, import, init, input,
    leaderboard, list, login, new, open, race, read, record, show, solve, stress, submit, watch,
};
use crate::store::name::Name;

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
    pub common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// The folder that holds inputs/ and answers/ [default: AOC_ROOT, or the nearest one upward]
    #[arg(long, global = true, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// The year of a bare day [default: AOC_YEAR, or your crate's or advent.toml's]
    #[arg(long, global = true)]
    pub year: Option<u16>,
    /// Another account, with its own token, guesses and input name
    #[arg(long, global = true, value_name = "NAME")]
    pub account: Option<Name>,
    /// Send no request
    #[arg(long, global = true)]
    pub offline: bool,
}

// Only the chosen command's options are built, so what `--help` lists must stand here.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Run every variant on every input in the root. Never downloads
    Check(check::Arguments),
    /// Store the computed or given answer
    Record(record::Arguments),
    /// List the registered puzzles with their parts, variants, inputs and stored answers
    List(list::Arguments),
    /// Download inputs: of the registered puzzles, or of any day or year that you name
    Fetch(fetch::Arguments),
    /// Print a day's input or its path, downloading it if need be
    Input(input::Arguments),
    /// Read your session cookie from a hidden prompt or standard input, check it and store it
    Login(login::Arguments),
    /// Show a puzzle's statement, or pick its examples
    Read(read::Arguments),
    /// Open a puzzle's page in the browser [default: today's]
    Open(open::Arguments),
    /// Send the computed or given answer for your own input, unless it is known to be wrong
    Submit(submit::Arguments),
    /// List the answers that were sent, the bounds that they set, and the cooldown
    Guesses(guesses::Arguments),
    /// Show a year's stars and your times beside what is registered and checked here
    Calendar(calendar::Arguments),
    /// Show a private leaderboard. The site is asked at most every 15 minutes
    Leaderboard(leaderboard::Arguments),
    /// Start days: write each one's file, register it, and fetch its input and examples if possible
    New(new::Arguments),
    /// Find out how the solutions in a folder run, or make a new crate or folder of programs
    Init(init::Arguments),
    /// Copy inputs, examples, accepted answers and wrong guesses from another tool's folder
    Import(import::Arguments),
    /// Rebuild and rerun on every save: the examples, your input, and any other. `s` submits
    Watch(watch::Arguments),
    /// Count down to the unlock, then start the day, read it and watch it. Submits only on a key press
    Race(race::Arguments),
    /// Find a small input on which your solver is wrong, and keep it as a test
    Stress(stress::Arguments),
    /// Time parsing and each part repeatedly, after checking the answer
    Bench(bench::Arguments),
    /// Print a valid input. A seed gives the same bytes on every platform
    Generate(generate::Arguments),
    /// Draw the solution, in the terminal or to an image
    Show(show::Arguments),
    /// Print a shell's completion script, with the registered puzzles in it
    Completions(completions::Arguments),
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
        for command in Cli::command().get_subcommands() {
            let mut command = command.clone();
            let listed = command.get_about().unwrap().clone();
            command.build();
            let (name, help) = (command.get_name(), command.get_after_help().unwrap().to_string());
            assert!(help.contains(&format!("advent {name}")), "{name}");
            assert_eq!(command.get_about(), Some(&listed), "{name}");
        }
        Cli::command().debug_assert();
    }
}
