//! Waiting on both of a worker's pipes at once.

use std::io::Read;

pub use system::Pipes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pipe {
    Replies,
    Prints,
}

/// What came from a pipe. No bytes means that it has closed.
pub type Piece = (Pipe, Vec<u8>);

fn read(from: &mut impl Read) -> Vec<u8> {
    let mut buffer = [0; 8192];
    let length = from.read(&mut buffer).unwrap_or(0);
    buffer[..length].to_vec()
}

/// The runner waits itself, since waking a thread for each piece takes longer than most solvers do.
#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::os::fd::OwnedFd;
    use std::process::{ChildStderr, ChildStdout};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};

    use crate::backend::worker::pipes::{Piece, Pipe, read};

    /// Those that are still open.
    pub struct Pipes(Vec<(Pipe, File)>);

    impl Pipes {
        pub fn new(replies: ChildStdout, prints: ChildStderr) -> Self {
            let (replies, prints) = (OwnedFd::from(replies), OwnedFd::from(prints));
            Self(vec![(Pipe::Replies, replies.into()), (Pipe::Prints, prints.into())])
        }

        /// What arrives next, or nothing if that takes longer than `patience`.
        pub fn wait(&mut self, patience: Duration) -> Vec<Piece> {
            let mut polled =
                Vec::from_iter(self.0.iter().map(|it| PollFd::new(&it.1, PollFlags::IN)));
            // An interruption leaves them all unready.
            let _ = poll(&mut polled, patience.try_into().ok().as_ref());
            let ready = self.0.iter().zip(polled).filter(|(_, it)| !it.revents().is_empty());
            let pieces = Vec::from_iter(ready.map(|(it, _)| (it.0, read(&mut &it.1))));
            self.0.retain(|it| !pieces.contains(&(it.0, Vec::new())));
            pieces
        }
    }
}

/// Windows cannot poll a pipe, so each has a thread.
#[cfg(windows)]
mod system {
    use std::io::Read;
    use std::process::{ChildStderr, ChildStdout};
    use std::sync::mpsc::{self, Receiver, SyncSender};
    use std::time::Duration;

    use crate::backend::worker::pipes::{Piece, Pipe, read};

    pub struct Pipes(Receiver<Piece>);

    impl Pipes {
        pub fn new(replies: ChildStdout, prints: ChildStderr) -> Self {
            let (sender, pieces) = mpsc::sync_channel(256);
            forward(Pipe::Replies, replies, sender.clone());
            forward(Pipe::Prints, prints, sender);
            Self(pieces)
        }

        pub fn wait(&mut self, patience: Duration) -> Vec<Piece> {
            Vec::from_iter(self.0.recv_timeout(patience))
        }
    }

    fn forward(pipe: Pipe, mut from: impl Read + Send + 'static, to: SyncSender<Piece>) {
        std::thread::spawn(move || {
            loop {
                let bytes = read(&mut from);
                let has_closed = bytes.is_empty();
                if to.send((pipe, bytes)).is_err() || has_closed {
                    return;
                }
            }
        });
    }
}
