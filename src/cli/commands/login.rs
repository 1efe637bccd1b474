//! `advent login`.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use clap::Args;

use crate::cli::asking;
use crate::cli::exit::{Error, Exit, Result};
use crate::display::console;
use crate::display::keys::Keys;
use crate::site::Site;
use crate::site::config::{UserSettings, parse_contact};
use crate::site::token::{self, Token};
use crate::store::text::decode;
use crate::{site, store};

const MAX_BYTES: u64 = 4096;

#[derive(Args)]
#[command(after_help = "Examples:\n  advent login\n  advent login --account work < cookie.txt")]
pub struct Arguments {
    /// How the site's author can reach you, sent in the User-Agent
    #[arg(long, value_name = "TEXT", value_parser = parse_contact)]
    contact: Option<String>,
}

pub fn run(site: &Site, arguments: &Arguments) -> Result<Exit> {
    if site.is_offline {
        return Err(site::Error::Offline.into());
    }
    let (home, is_interactive) = (site.home()?, io::stdin().is_terminal());
    let token = if is_interactive { ask_for_token()? } else { piped_token()? };
    let contact = match &arguments.contact {
        None if is_interactive && !UserSettings::has_contact(&home)? => Some(asking::contact()?),
        given => given.clone(),
    };
    if let Some(contact) = contact {
        UserSettings::edit(&home, |settings| settings.answer(contact))?;
    }

    if site.log_in(token)? {
        console::warning(
            "this token is for another user than the last one. Their inputs will be set aside as yours are downloaded; --account NAME keeps two users apart",
        );
    }
    if let Some((name, _)) = token::overriding_variable(&home) {
        console::warning(format!("{name} is set, and is used in place of the stored token"));
    }
    console::say(format!("Logged in. The token is in {}", home.token().display()));
    Ok(Exit::Success)
}

fn ask_for_token() -> Result<Token> {
    for path in token::other_tools_files() {
        if asking::agrees(&format!("Take the token from {}?", path.display()), false)? {
            return Ok(Token::read(&path)?.ok_or(store::Error::Empty(path))?);
        }
    }
    let keys = Keys::open().ok_or(Error::NoHiddenInput)?;
    console::aside(
        "Copy the `session` cookie of the site from your browser's developer tools\n(Storage or Application, then Cookies) and paste it here. It stays hidden: ",
    );
    let pasted = keys.hidden_line();
    console::aside("\n");
    Ok(Token::new(&pasted.ok_or(Error::NoTokenGiven)?, "the prompt")?)
}

fn piped_token() -> Result<Token> {
    let (source, mut bytes) = (Path::new("standard input"), Vec::new());
    io::stdin()
        .take(MAX_BYTES)
        .read_to_end(&mut bytes)
        .map_err(store::Error::io("read", source))?;
    if bytes.len() as u64 == MAX_BYTES {
        return Err(Error::TokenTooLong);
    }
    Ok(Token::new(&decode(bytes, source)?, "standard input")?)
}
