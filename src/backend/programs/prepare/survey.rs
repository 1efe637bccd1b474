//! What a project holds at one moment.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::os::platform;
use crate::store::files::{self, Tool};
use crate::store::private;
use crate::store::text::Digest;

/// A folder with more in it than this is not copied, but linked to.
const MAX_FILES: usize = 20_000;
const MAX_BYTES: u64 = 256 << 20;

/// What changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub bytes: u64,
    pub time: SystemTime,
}

impl Stamp {
    fn new(file: &Metadata) -> Self {
        Self { bytes: file.len(), time: platform::changed_at(file) }
    }

    pub fn of(path: &Path) -> Option<Self> {
        path.metadata().ok().as_ref().map(Self::new)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    File(Stamp),
    /// Its names are in order.
    Folder(Vec<(PathBuf, Node)>),
    /// Installed packages, git's own folder, and whatever is too large to copy.
    Linked,
    /// What a build tool fills.
    Built,
}

pub struct Survey {
    pub top: Vec<(PathBuf, Node)>,
    /// Each file, with its path from the root.
    pub files: Vec<(PathBuf, Stamp)>,
}

impl Survey {
    pub fn of(root: &Path) -> Self {
        let mut files = Vec::new();
        let above = root.canonicalize().into_iter().collect::<Vec<_>>();
        Self { top: walk(root, Path::new(""), &above, &mut files).unwrap_or_default(), files }
    }

    /// What stands for the files that `count`, as they are.
    pub fn digest(&self, counts: impl Fn(&Path, Stamp) -> bool) -> Digest {
        let mut text = Vec::new();
        for (path, stamp) in self.files.iter().filter(|(path, stamp)| counts(path, *stamp)) {
            let time = stamp.time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            text.extend_from_slice(path.as_os_str().as_encoded_bytes());
            text.extend_from_slice(&stamp.bytes.to_le_bytes());
            text.extend_from_slice(&time.as_nanos().to_le_bytes());
        }
        Digest::of([text])
    }
}

/// What is in `inside`, unless that is too much. `above` are the root and the links that were
/// followed on the way, so that a circle of links ends.
fn walk(
    root: &Path,
    inside: &Path,
    above: &[PathBuf],
    files: &mut Vec<(PathBuf, Stamp)>,
) -> Option<Vec<(PathBuf, Node)>> {
    let (start, is_top, mut nodes) = (files.len(), inside == Path::new(""), Vec::new());
    let mut entries: Vec<_> = fs::read_dir(root.join(inside)).ok()?.flatten().collect();
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = PathBuf::from(entry.file_name());
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        let Ok(file) = (if is_link { entry.path().metadata() } else { entry.metadata() }) else {
            continue;
        };
        let node = if name == Path::new(private::FOLDER) || name == Path::new("__pycache__") {
            continue;
        } else if file.is_dir() {
            let target = entry.path().canonicalize().ok().filter(|_| is_link);
            let is_circle = target.iter().any(|to| above.iter().any(|it| it.starts_with(to)));
            match files::tool_of(&entry.path()) {
                Some(Tool::Build) => Node::Built,
                Some(Tool::Other) => Node::Linked,
                None if is_circle => Node::Linked,
                None => {
                    walk(root, &inside.join(&name), &[above, target.as_slice()].concat(), files)
                        .map_or(Node::Linked, Node::Folder)
                }
            }
        } else if file.is_file() && file.len() <= MAX_BYTES {
            files.push((inside.join(&name), Stamp::new(&file)));
            Node::File(Stamp::new(&file))
        } else {
            Node::Linked
        };
        nodes.push((name, node));
        if !is_top && files.len() - start > MAX_FILES {
            break;
        }
    }
    let bytes: u64 = files[start..].iter().map(|(_, stamp)| stamp.bytes).sum();
    if !is_top && (files.len() - start > MAX_FILES || bytes > MAX_BYTES) {
        files.truncate(start);
        return None;
    }
    Some(nodes)
}
