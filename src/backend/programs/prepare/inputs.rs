//! Which files of a project are a program's input, and what they hold for one run.

use std::path::{Path, PathBuf};

use super::copy::Overlay;
use super::survey::Survey;
use crate::backend::known::Background;
use crate::backend::programs::program::Entry;
use crate::os::env::{DOTENV, without_token};
use crate::store::files;
use crate::store::text::Text;

/// A file of the project that holds the user's input.
#[derive(Clone, Debug)]
pub struct Holder {
    pub path: PathBuf,
    bytes: Vec<u8>,
}

/// The files that hold `own`, however their line ends and trailing spaces were saved.
pub fn holders(root: &Path, survey: &Survey, own: &Text) -> Vec<Holder> {
    let (text, digest) = (own.as_str(), own.digest());
    let least = text.lines().map(|line| line.trim_end().len() as u64 + 1).sum::<u64>() - 1;
    let most = (text.len() + text.len() / 4 + text.lines().count() + 16) as u64;
    let start = text.lines().next().unwrap_or_default().trim_end().as_bytes();
    let holder = |path: &PathBuf| {
        let bytes = files::read(&root.join(path)).ok()??;
        let head = &bytes[..bytes.len().min(start.len() + 16)];
        let may_be = start.is_empty() || head.windows(start.len()).any(|window| window == start);
        let same = Text::read(may_be.then(|| bytes.clone())?, path).ok()??.digest() == digest;
        same.then(|| Holder { path: path.clone(), bytes })
    };
    let sized = survey.files.iter().filter(|(_, stamp)| (least..=most).contains(&stamp.bytes));
    sized.filter_map(|(path, _)| holder(path)).collect()
}

impl Holder {
    /// `text` as this file would hold it: code that reads the file may rely on its line ends.
    fn with(&self, text: &str) -> Vec<u8> {
        let text = if self.bytes.ends_with(b"\n") { text } else { text.trim_end_matches('\n') };
        if self.bytes.contains(&b'\r') { text.replace('\n', "\r\n").into() } else { text.into() }
    }
}

/// `text` as standard input, `{input}` and `input_file` have it.
pub fn as_given<'a>(entry: &Entry, text: &'a Text) -> &'a [u8] {
    let text = text.as_str();
    if entry.recipe.drops_final_newline { text.trim_end_matches('\n') } else { text }.as_bytes()
}

/// The project's file of variables, as a program gets to see it.
pub fn tokenless(root: &Path) -> Option<(PathBuf, Vec<u8>)> {
    let variables = files::read(&root.join(DOTENV)).ok()??;
    Some((DOTENV.into(), without_token(&String::from_utf8_lossy(&variables)).into()))
}

/// The files that differ from the project's when `entry` runs on `text`.
pub fn overlay(
    (root, survey): (&Path, &Survey),
    entry: &Entry,
    holders: &[Holder],
    (text, background): (&Text, &Background),
) -> Overlay {
    let (recipe, mut overlay) = (&entry.recipe, Overlay::from_iter(tokenless(root)));
    let read = |path: &Path| files::read(&root.join(path)).ok().flatten();
    let is_missing = |path: &Path| !root.join(path).exists();
    // With no `folder`, the root also stands for the source's own, where many people run it.
    let own_folder = entry.source.parent().filter(|_| entry.home != entry.source);
    if recipe.folder.is_none() && recipe.input_file.is_some() {
        let is_data = |path: &&PathBuf| path.extension() != entry.source.extension();
        let beside =
            survey.files.iter().map(|(path, _)| path).filter(|path| path.parent() == own_folder);
        for path in beside.filter(is_data) {
            let name = Path::new(path.file_name().unwrap_or_default());
            let held = holders.iter().find(|holder| holder.path == *path);
            let bytes = || held.map(|holder| holder.with(text.as_str())).or_else(|| read(path));
            overlay
                .extend(is_missing(name).then(bytes).flatten().map(|bytes| (name.into(), bytes)));
        }
    }
    let examples = background.examples.iter().chain(background.examples.last().into_iter().cycle());
    for (file, example) in recipe.example_files.iter().map(|file| entry.path(file)).zip(examples) {
        overlay.extend(is_missing(&file).then(|| (file, as_given(entry, &example.text).to_vec())));
    }
    let is_own = background.own.as_ref().is_some_and(|own| own.text == *text);
    for holder in holders.iter().filter(|holder| holder.path != entry.source) {
        let bytes = if is_own { holder.bytes.clone() } else { holder.with(text.as_str()) };
        overlay.insert(holder.path.clone(), bytes);
    }
    if let Some(file) = recipe.input_file.as_ref().map(|file| entry.path(file)) {
        let is_beside = recipe.folder.is_none() && file.parent() == own_folder;
        let name = file.file_name().map(PathBuf::from).filter(|name| is_beside && is_missing(name));
        for path in name.into_iter().chain([file]) {
            overlay.insert(path, as_given(entry, text).to_vec());
        }
    }
    overlay
}
