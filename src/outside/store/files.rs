//! Reading with a bound, and writing so that a crash or a second process loses nothing.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text::decode;
use crate::outside::failure::{Failure, Outcome};
use crate::outside::platform::{self, Readers};

const MAX_BYTES: u64 = 256 << 20;

fn too_large(path: &Path) -> Failure {
    Failure::usage(format!("{} is over the limit of {} MiB", path.display(), MAX_BYTES >> 20))
}

/// All of `source`, which errors call `path`.
pub fn read_stream(source: impl Read, path: &Path, expected_size: u64) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_size as usize + 1);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Failure::io("read", path))?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large(path)) } else { Ok(bytes) }
}

/// The file's bytes, or `None` if there is no such file.
pub fn read(path: &Path) -> Outcome<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(Failure::io("read", path))?,
    };
    match file.metadata().map_err(Failure::io("read", path))?.len() {
        size @ ..=MAX_BYTES => read_stream(file, path, size).map(Some),
        _ => Err(too_large(path)),
    }
}

/// The file as text with LF line ends, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Outcome<Option<String>> {
    read(path)?.map(|bytes| decode(bytes, path)).transpose()
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Outcome<()> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Failure::io("remove", path)(error))
        }
        _ => Ok(()),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces `path` in one step. A link is followed, and an existing file keeps its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    write_for(Readers::Anyone, path, bytes)
}

pub fn write_for(readers: Readers, path: &Path, bytes: &[u8]) -> Outcome<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let kept = fs::metadata(&target).ok().filter(|_| readers == Readers::Anyone);
    let attempt = || {
        fs::create_dir_all(folder_of(&target))?;
        let mut builder = tempfile::Builder::new();
        if let Some(permissions) = platform::permissions(readers) {
            builder.permissions(permissions);
        }
        let mut draft =
            builder.prefix(".advent-").suffix(".tmp").tempfile_in(folder_of(&target))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(metadata) = kept {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    attempt().map_err(Failure::io("write", path))
}

/// Keeps other processes from changing the files of one folder until it is dropped.
#[must_use]
pub struct Lock {
    _file: File,
}

/// Locks the folder of `path`. The lock is on a side file, since a write replaces the file itself.
pub fn lock(path: &Path) -> Outcome<Lock> {
    let attempt = || {
        fs::create_dir_all(folder_of(path))?;
        let side = folder_of(path).join(".advent.lock");
        let file = File::options().create(true).truncate(false).write(true).open(side)?;
        file.lock()?;
        Ok(Lock { _file: file })
    };
    attempt().map_err(Failure::io("write", path))
}

const STATE_VERSION: u32 = 1;

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A JSON state file. A damaged one, or one from a newer release, is an error and stays as it is.
pub fn read_state<T: DeserializeOwned>(path: &Path) -> Outcome<Option<T>> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let Some(text) = read_text(path)? else { return Ok(None) };
    let damaged = |error: serde_json::Error| {
        let (path, line) = (path.display(), error.line());
        Failure::usage(format!("{path}:{line}: damaged: {error}; mend the file or move it away"))
    };
    if serde_json::from_str::<Header>(&text).map_err(damaged)?.version > STATE_VERSION {
        return Err(Failure::usage(format!("{} is from a newer release", path.display())));
    }
    serde_json::from_str(&text).map(Some).map_err(damaged)
}

pub fn write_state<T: Serialize>(path: &Path, content: &T) -> Outcome<()> {
    let text = serde_json::to_string_pretty(&Versioned { version: STATE_VERSION, content });
    write(path, (text.expect("state is plain data") + "\n").as_bytes())
}
