//! `advent login`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use clap::Args;

use crate::engine::workspace::Workspace;
use crate::interface::console::{self, plain};
use crate::interface::keys::Keys;
use crate::outside::failure::{Failure, Outcome};
use crate::outside::site::Site;
use crate::outside::site::config::{UserSettings, parse_contact};
use crate::outside::site::token::{self, Token};
use crate::outside::store::files;
use crate::outside::store::text::decode;
use crate::outside::variable;

const MAX_BYTES: u64 = 4096;

/// Read your session cookie from a hidden prompt or standard input, check it and store it
#[derive(Args)]
#[command(after_help = "Examples:\n  advent login\n  advent login --account work < cookie.txt")]
pub struct Arguments {
    /// How the site's author can reach you, sent in the User-Agent
    #[arg(long, value_name = "TEXT", value_parser = parse_contact)]
    contact: Option<String>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome<()> {
    if workspace.offline {
        return Err(Failure::usage("a token is checked with the site, and --offline was given"));
    }
    let (home, is_interactive) = (workspace.home()?, io::stdin().is_terminal());
    let token = if is_interactive { ask_for_token()? } else { piped_token()? };
    let has_contact =
        UserSettings::read(&home)?.contact.or_else(|| variable("AOC_CONTACT")).is_some();
    let contact = match &arguments.contact {
        None if is_interactive && !has_contact => {
            let typed =
                ask("The site asks tools to name a contact. Your email or URL (Enter for none): ")?;
            Some(parse_contact(&typed).map_err(Failure::usage)?)
        }
        given => given.clone(),
    };
    if let Some(contact) = contact.filter(|contact| !contact.is_empty()) {
        UserSettings::edit(&home, |settings| settings.contact = Some(contact))?;
    }

    let id = Site::new(home.clone(), token.clone(), workspace.clock.clone())?.check_token()?;
    token.store(&home)?;
    if let Some(id) = id {
        let earlier = UserSettings::edit(&home, |settings| {
            settings.account_ids.insert(home.account.to_string(), id)
        })?;
        if earlier.is_some_and(|earlier| earlier != id) {
            files::remove(&home.pages())?;
            console::warning(
                "this token is for another user than the last one, whose inputs are still here: run `advent fetch --force`, or keep the two apart with --account",
            );
        }
    }
    if let Some((name, _)) = token::overriding_variable(&home) {
        console::warning(format!("{name} is set, and is used in place of the stored token"));
    }
    console::line(plain(format!("Logged in. The token is in {}", home.token().display())))
}

fn ask_for_token() -> Outcome<Token> {
    for path in token::other_tools_files() {
        if ask(&format!("Take the token from {}? [y/N] ", path.display()))?
            .to_lowercase()
            .starts_with('y')
        {
            return Token::read(&path)?
                .ok_or_else(|| Failure::usage(format!("{} is empty", path.display())));
        }
    }
    let keys = Keys::open()
        .ok_or_else(|| Failure::usage("this terminal cannot hide input; pipe the token in"))?;
    console::aside(
        "Copy the `session` cookie of the site from your browser's developer tools\n(Storage or Application, then Cookies) and paste it here. It stays hidden: ",
    );
    let pasted = keys.hidden_line();
    console::aside("\n");
    Token::new(&pasted.ok_or_else(|| Failure::usage("no token was given"))?, "the prompt")
}

fn piped_token() -> Outcome<Token> {
    let (source, mut bytes) = (Path::new("standard input"), Vec::new());
    if io::stdin().take(MAX_BYTES).read_to_end(&mut bytes).map_err(Failure::io("read", source))?
        as u64
        == MAX_BYTES
    {
        return Err(Failure::usage("standard input is too long to be a token"));
    }
    Token::new(&decode(bytes, source)?, "standard input")
}

fn ask(question: &str) -> Outcome<String> {
    console::aside(question);
    let mut line = String::new();
    io::stdin()
        .lock()
        .take(MAX_BYTES)
        .read_line(&mut line)
        .map_err(Failure::io("read", Path::new("the terminal")))?;
    Ok(line.trim().to_owned())
}
