//! The cache of aocd, the Python tool: a folder for each account, with files named for the day.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Deserialize;

use super::item::{Item, Kind, Naming, Rejected};
use crate::site::calendar::parse_time;
use crate::site::reply::Reply;
use crate::solver::id::Part;
use crate::store::guesses::Judgement;
use crate::store::{self, files};

/// The items among `paths`. Of several accounts, the user's own is that of aocd's default token.
pub fn recognise(folder: &Path, paths: &[PathBuf]) -> Vec<Item> {
    let mut items = paths.iter().filter_map(|inside| item(folder.join(inside))).collect_vec();
    if !items.iter().map(account_of).all_equal() {
        let own = default_account(folder);
        for item in &mut items {
            let Some(other) = account_of(item).filter(|name| own.as_ref() != Some(name)) else {
                continue;
            };
            let words = other.split(|c: char| !c.is_alphanumeric()).join("-");
            item.account = format!("aocd-{words}").parse().ok();
        }
    }
    items
}

/// The item's folder, if it is named as an account's is: `github.NAME.123`.
fn account_of(item: &Item) -> Option<String> {
    let name = item.path.parent()?.file_name()?.to_str()?;
    let (owner, number) = name.rsplit_once('.')?;
    (owner.contains('.') && number.parse::<u64>().is_ok()).then(|| name.to_owned())
}

fn item(path: PathBuf) -> Option<Item> {
    let (year, rest) = path.file_name()?.to_str()?.split_once('_')?;
    let (day, ending) = rest.split_at_checked(2)?;
    let kind = match ending {
        "_input.txt" => Kind::Input,
        "a_answer.txt" => Kind::Answer(Part::One),
        "b_answer.txt" => Kind::Answer(Part::Two),
        "_post.json" | "a_bad_answers.txt" | "b_bad_answers.txt" => Kind::Guesses,
        _ => return None,
    };
    let input = Some(path.with_file_name(format!("{year}_{day}_input.txt")));
    Some(Item {
        kind,
        naming: Naming::Clear,
        year: Some(year.parse().ok()?),
        day: day.parse().ok()?,
        account: None,
        input,
        path,
    })
}

fn default_account(folder: &Path) -> Option<String> {
    let text = |file: &str| files::read_text(&folder.join(file)).ok().flatten();
    let mut accounts: BTreeMap<String, String> =
        serde_json::from_str(&text("token2id.json")?).ok()?;
    accounts.remove(text("token")?.split_whitespace().next()?)
}

/// The answers that the site rejected, from a `_post.json` or a `_bad_answers.txt`.
pub fn wrong_guesses(text: &str, path: &Path) -> store::Result<Vec<Rejected>> {
    match path.file_name().and_then(|name| name.to_str()?.strip_suffix("_bad_answers.txt")) {
        Some(stem) => Ok(listed(text, if stem.ends_with('a') { Part::One } else { Part::Two })),
        None => posted(text, path),
    }
}

/// Before version 2, aocd kept a line for each wrong answer, with the site's reply after it.
fn listed(text: &str, part: Part) -> Vec<Rejected> {
    let rejected = |line: &str| {
        let (answer, reply) = line.split_once(' ').unwrap_or((line, ""));
        let judgement = match Reply::parse(reply) {
            Reply::Wrong { judgement, .. } => judgement,
            _ => Judgement::Wrong,
        };
        Rejected { part, answer: answer.to_owned(), judgement, sent_at: None }
    };
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(rejected).collect()
}

fn posted(text: &str, path: &Path) -> store::Result<Vec<Rejected>> {
    #[derive(Deserialize)]
    struct Post {
        part: String,
        value: serde_json::Value,
        #[serde(default)]
        when: String,
        message: String,
    }

    let posts: Vec<Post> = serde_json::from_str(text)
        .map_err(|cause| store::Error::Damaged { path: path.to_owned(), cause })?;
    let wrong = |post: Post| {
        let Reply::Wrong { judgement, .. } = Reply::parse(&post.message) else { return None };
        let part = if ["a", "1"].contains(&post.part.as_str()) { Part::One } else { Part::Two };
        let answer = post.value.as_str().map_or_else(|| post.value.to_string(), String::from);
        Some(Rejected { part, answer, judgement, sent_at: parse_time(&post.when) })
    };
    Ok(posts.into_iter().filter_map(wrong).collect())
}
