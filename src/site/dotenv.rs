//! The token in a project's `.env`.

use std::path::Path;

use super::error::Result;
use super::http::Notice;
use super::token::Token;
use crate::os::env::{DOTENV, TOKEN_VARIABLES, command_without_token, token_in};
use crate::store::{files, private};

/// The token that the root's file has. Git is then made to ignore that file.
pub fn token(root: &Path, tell: fn(Notice)) -> Result<Option<Token>> {
    let path = root.join(DOTENV);
    // Many people call their virtual environment that.
    let Some(text) = path.is_file().then(|| files::read_text(&path)).transpose()?.flatten() else {
        return Ok(None);
    };
    // A `SESSION` may be another service's secret, which the site must not get.
    let of_line = |line: &str| {
        let token = Token::new(
            token_in(line).filter(|it| it.contains(char::is_alphanumeric))?,
            path.display().to_string(),
        );
        let is_ours = TOKEN_VARIABLES
            .iter()
            .any(|name| line.to_uppercase().replace(' ', "").contains(&format!("{name}=")));
        (is_ours || token.as_ref().is_ok_and(Token::is_like_the_sites)).then_some(token)
    };
    let token = text.lines().rev().find_map(of_line).transpose()?;
    if token.is_some() {
        let git = |words: &[&str]| {
            command_without_token("git").current_dir(root).args(words).arg(DOTENV).output()
        };
        let says_yes = |words: &[&str]| git(words).is_ok_and(|output| output.status.success());
        if !says_yes(&["check-ignore", "--no-index"]) {
            private::add_rule(root, "", "/.env")?;
        }
        if says_yes(&["ls-files", "--error-unmatch"]) {
            tell(Notice::TrackedToken(&path));
        }
    }
    Ok(token)
}
