//! From `main` to a command, and from its result to the exit code.

use std::process::ExitCode;

use clap::CommandFactory;

use super::arguments::{self, Cli, Command};
use super::asking;
use super::commands::{
    bench, calendar, check, completions, fetch, generate, guesses, import, init, input,
    leaderboard, list, login, new, open, race, read, record, show, solve, stress, submit, watch,
};
use super::exit::{Error, Exit, Result};
use super::project::Project;
use crate::backend::worker;
use crate::display::console;
use crate::os::hint;
use crate::runner;
use crate::site::Site;
use crate::solver::registry::Registry;
use crate::store::name::Name;

/// The whole program, around a [`Registry`].
///
/// ```no_run
/// use advent_runner::{Registry, Runner};
///
/// fn main() -> std::process::ExitCode {
///     Runner::new(Registry::new(2025)).main()
/// }
/// ```
#[must_use]
pub struct Runner {
    registry: Registry,
}

impl Runner {
    /// A runner for these puzzles.
    pub fn new(registry: Registry) -> Self {
        Self { registry }
    }

    /// Does what the command line says. Return its result from `main`.
    ///
    /// Solvers run in a second copy of the program, so whatever `main` does before this call is
    /// done there too, and the registry must come out the same.
    #[must_use = "the exit code tells scripts whether the answers were right"]
    pub fn main(self) -> ExitCode {
        let registry: &'static Registry = Box::leak(Box::new(self.registry));
        let words: Vec<_> = std::env::args_os().collect();
        if let [_, flag, memory_mib] = &words[..]
            && flag == worker::WORKER_FLAG
        {
            let served = worker::serve(registry, memory_mib.to_string_lossy().parse().unwrap_or(0));
            // Exits here and now, before the rest of a user's `main` can run a second time.
            std::process::exit(served.is_err().into());
        }
        let mut exit = run(registry, arguments::parse(words))
            .unwrap_or_else(|error| with_commands_in_mind(error).report());
        if let Some(cause) = console::write_error() {
            exit = exit.max(Error::Output(cause).report());
        }
        ExitCode::from(exit as u8)
    }
}

fn run(registry: &'static Registry, Cli { command, solve, common }: Cli) -> Result<Exit> {
    registry.validate()?;
    let account = common.account.unwrap_or_else(Name::mine);
    if account.is_example() || account == Name::sample() {
        return Err(Error::AccountName(account));
    } else if account != Name::mine() {
        hint::set_account(&account);
    }
    let site = &Site::new(account, common.root.clone(), common.offline, asking::hear_site)?;
    let project = || Project::find(registry, common.root.as_deref(), common.year, &site.account);
    match command {
        None => solve::run(&project()?, site, &solve),
        Some(Command::Bench(arguments)) => bench::run(&project()?, site, &arguments),
        Some(Command::Calendar(arguments)) => calendar::run(&project()?, site, &arguments),
        Some(Command::Check(arguments)) => check::run(&project()?, site, &arguments),
        Some(Command::Completions(arguments)) => {
            completions::run(&project()?, Cli::command(), &arguments)
        }
        Some(Command::Fetch(arguments)) => fetch::run(&project()?, site, &arguments),
        Some(Command::Generate(arguments)) => generate::run(&project()?, site, &arguments),
        Some(Command::Guesses(arguments)) => guesses::run(&project()?, site, &arguments),
        Some(Command::Import(arguments)) => import::run(&project()?, site, common.year, &arguments),
        Some(Command::Init(arguments)) => init::run(registry, site, common.year, &arguments),
        Some(Command::Input(arguments)) => input::run(&project()?, site, &arguments),
        Some(Command::Leaderboard(arguments)) => {
            leaderboard::run(site, project()?.year, &arguments)
        }
        Some(Command::List(arguments)) => list::run(&project()?, site, &arguments),
        Some(Command::Login(arguments)) => login::run(site, &arguments),
        Some(Command::New(arguments)) => new::run(&project()?, site, &arguments),
        Some(Command::Open(arguments)) => open::run(&project()?, site, &arguments),
        Some(Command::Race(arguments)) => race::run(&project()?, site, &arguments),
        Some(Command::Read(arguments)) => read::run(&project()?, site, &arguments),
        Some(Command::Record(arguments)) => record::run(&project()?, site, &arguments),
        Some(Command::Show(arguments)) => show::run(&project()?, site, &arguments),
        Some(Command::Stress(arguments)) => stress::run(&project()?, site, &arguments),
        Some(Command::Submit(arguments)) => submit::run(&project()?, site, &arguments),
        Some(Command::Watch(arguments)) => watch::run(&project()?, site, &arguments),
    }
}

/// An unknown puzzle may have been meant as a command: ours, or another runner's word for one.
fn with_commands_in_mind(error: Error) -> Error {
    let Error::Runner(runner::Error::UnknownName { word, meant }) = error else { return error };
    let commands: Vec<String> =
        Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect();
    let meant = match word.as_str() {
        _ if commands.contains(&word) => return Error::CommandAfterPuzzles(word),
        "solve" | "run" | "day" => return Error::SolvingIsNoCommand(word),
        "download" | "get" => Some("fetch".to_owned()),
        "scaffold" | "create" | "add" | "start" => Some("new".to_owned()),
        "test" | "verify" => Some("check".to_owned()),
        "fuzz" | "shrink" | "minimize" => Some("stress".to_owned()),
        "time" | "benchmark" => Some("bench".to_owned()),
        "credentials" | "token" | "auth" => Some("login".to_owned()),
        _ => runner::nearest(&word, meant.into_iter().chain(commands)),
    };
    runner::Error::UnknownName { word, meant }.into()
}
