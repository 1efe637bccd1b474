//! A copy of the project for a program to run in, so that nothing it does changes the user's files.
//!
//! A copy is kept under `.advent/`, and only what differs is copied again. Each is used by one
//! process at a time.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::survey::{Node, Stamp, Survey};
use crate::os::platform;
use crate::store::files::{self, Tool};
use crate::store::{Error, Result, private};

/// A folder above the root with more names than this is not shown to the program.
const MAX_NEIGHBOURS: usize = 500;

/// Files that stand in the copy for one run, by their paths from the root.
pub type Overlay = HashMap<PathBuf, Vec<u8>>;

pub struct Copy {
    /// Holds the copy, and whatever else is this copy's alone. Only its owner can enter it.
    pub place: PathBuf,
    pub root: PathBuf,
    original: PathBuf,
    /// The links to what lies around the root.
    neighbours: Vec<PathBuf>,
    _lock: File,
}

impl Copy {
    /// The first copy of `original` under `folder` that is not in use.
    pub fn open(original: &Path, folder: &Path) -> Result<Self> {
        private::hide(folder)?;
        Self::claim(original, folder).map_err(Error::io("make a copy of the project in", folder))
    }

    fn claim(original: &Path, folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        platform::keep_to_owner(folder)?;
        let mut number = 1;
        let lock = loop {
            let lock = File::create(folder.join(format!("{number}.lock")))?;
            match lock.try_lock() {
                Err(fs::TryLockError::WouldBlock) => number += 1,
                _ => break lock,
            }
        };
        // The project may reach above its root: up to the top of its repository, or one folder.
        let real = original.canonicalize()?;
        let top = real.ancestors().skip(1).find(|above| above.join(".git").exists());
        let top = top.filter(|_| !real.join(".git").exists()).or(real.parent()).unwrap_or(&real);
        let (place, mut neighbours) = (folder.join(number.to_string()), Vec::new());
        let (mut from, mut root) =
            (top.to_owned(), place.join(top.file_name().unwrap_or("top".as_ref())));
        for step in real.strip_prefix(top).unwrap_or(Path::new("")) {
            if root.join(step).is_symlink() {
                remove(&root.join(step))?;
            }
            fs::create_dir_all(root.join(step))?;
            let names = files::names_in(&from).ok().filter(|names| names.len() <= MAX_NEIGHBOURS);
            for name in names.iter().flatten().filter(|name| step != name.as_str()) {
                let _ = platform::link(&from.join(name), neighbours.push_mut(root.join(name)));
            }
            (from, root) = (from.join(step), root.join(step));
        }
        Ok(Self { place, root, original: original.to_owned(), neighbours, _lock: lock })
    }

    /// Makes the copy what the `survey` found, with the `overlay` on it. If it `shares_builds`, the
    /// folders of build tools are links; otherwise the copy keeps its own.
    pub fn update(&self, survey: &Survey, overlay: &Overlay, shares_builds: bool) -> Result<()> {
        let update = Update { copy: self, overlay, shares_builds };
        update
            .folder(Path::new(""), &survey.top)
            .map_err(Error::io("copy the project to", &self.root))?;
        for (inside, bytes) in overlay {
            let path = self.root.join(inside);
            let write = || {
                if inside.ancestors().any(|above| self.root.join(above).is_symlink()) {
                    return Err(io::Error::other(
                        "its folder is one of a tool's, which is not copied",
                    ));
                }
                fs::create_dir_all(path.parent().unwrap_or(&path))?;
                platform::create_private(&path, bytes)
            };
            write().map_err(Error::io("write", &path))?;
        }
        Ok(())
    }

    /// The files that a run has made or changed, as paths from the root.
    pub fn written(&self, survey: &Survey, overlay: &Overlay) -> Vec<PathBuf> {
        let known: HashMap<_, _> = survey.files.iter().map(|(path, stamp)| (path, stamp)).collect();
        let is_written = |path: &PathBuf| {
            let file = self.root.join(path).symlink_metadata();
            let is_new = |file| known.get(path).is_none_or(|&&stamp| !is_copy(&file, stamp));
            !overlay.contains_key(path) && file.is_ok_and(|file| file.is_file() && is_new(file))
        };
        files::walk(&self.root, &[]).into_iter().filter(is_written).collect()
    }
}

impl Drop for Copy {
    /// Left in place, these would lead an archiver out of the project.
    fn drop(&mut self) {
        self.neighbours.iter().for_each(|link| _ = remove(link));
    }
}

struct Update<'a> {
    copy: &'a Copy,
    overlay: &'a Overlay,
    shares_builds: bool,
}

impl Update<'_> {
    fn folder(&self, inside: &Path, nodes: &[(PathBuf, Node)]) -> io::Result<()> {
        let (folder, mut is_there) = (self.copy.root.join(inside), vec![false; nodes.len()]);
        fs::create_dir_all(&folder)?;
        for entry in fs::read_dir(&folder)?.flatten() {
            let (name, file) = (entry.file_name(), entry.metadata()?);
            let index = nodes.binary_search_by(|(known, _)| known.as_os_str().cmp(&name)).ok();
            let stays = match index.map(|index| &nodes[index].1) {
                Some(&Node::File(stamp)) => is_copy(&file, stamp),
                Some(Node::Folder(_)) => file.is_dir(),
                Some(Node::Linked) => self.is_link(inside, &entry),
                Some(Node::Built) if self.shares_builds => self.is_link(inside, &entry),
                Some(Node::Built) => file.is_dir(),
                // What a build in the copy has made saves the next one its time.
                None => {
                    let is_built =
                        file.is_dir() && files::tool_of(&entry.path()) == Some(Tool::Build);
                    is_built || name == "Cargo.lock"
                }
            };
            match (stays, index) {
                (false, _) => remove(&entry.path())?,
                (true, Some(index)) => is_there[index] = true,
                (true, None) => {}
            }
        }
        for ((name, node), is_there) in nodes.iter().zip(is_there) {
            match node {
                Node::Folder(nodes) => self.folder(&inside.join(name), nodes)?,
                _ if is_there => {}
                Node::Built if !self.shares_builds => {}
                &Node::File(stamp) => self.file(&inside.join(name), stamp)?,
                // Where links are not allowed, commands are led to the original instead.
                Node::Linked | Node::Built => {
                    _ = platform::link(
                        &self.copy.original.join(inside).join(name),
                        &folder.join(name),
                    )
                }
            }
        }
        Ok(())
    }

    fn is_link(&self, inside: &Path, entry: &fs::DirEntry) -> bool {
        let original = self.copy.original.join(inside).join(entry.file_name());
        entry.path().read_link().is_ok_and(|target| target == original)
    }

    fn file(&self, inside: &Path, stamp: Stamp) -> io::Result<()> {
        // What cannot be read, or is gone by now, is missing for the program too.
        let Ok(mut from) = File::open(self.copy.original.join(inside)) else { return Ok(()) };
        if !self.overlay.contains_key(inside) {
            let to = self.copy.root.join(inside);
            platform::copy_private(&mut from, &to, stamp.time)?;
        }
        Ok(())
    }
}

/// A copy is given the time of its original's stamp, which a write to either changes.
fn is_copy(file: &fs::Metadata, stamp: Stamp) -> bool {
    file.is_file() && file.len() == stamp.bytes && file.modified().ok() == Some(stamp.time)
}

/// Removes a file, a folder or a link, and never what a link leads to.
fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|_| fs::remove_dir_all(path))
}
