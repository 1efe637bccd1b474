//! Passing on what a solver prints, within bounds.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::protocol::PRINTS_END;

const SHOWN_BYTES: usize = 4 << 20;
pub const FLOOD_BYTES: usize = 64 << 20;
const TAIL_BYTES: usize = 16 << 10;
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Tally {
    bytes: usize,
    is_muted: bool,
    /// The last prints, where the runtime says why it aborted.
    tail: Vec<u8>,
}

pub struct Prints {
    tally: Arc<Mutex<Tally>>,
    ends: Receiver<()>,
}

fn lock(tally: &Mutex<Tally>) -> MutexGuard<'_, Tally> {
    tally.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Prints {
    /// Copies `source` to standard error on a thread of its own, until it ends or floods.
    pub fn relay(
        mut source: impl Read + Send + 'static,
        on_flood: impl Fn() + Send + 'static,
    ) -> Self {
        let (tally, (mark_end, ends)) = (Arc::<Mutex<Tally>>::default(), mpsc::sync_channel(1024));
        let shared = Arc::clone(&tally);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                let mut tally = lock(&shared);
                for piece in buffer[..length].split_inclusive(|&byte| byte == PRINTS_END) {
                    let prints = piece.strip_suffix(&[PRINTS_END]);
                    tally.pass_on(prints.unwrap_or(piece));
                    if prints.is_some() {
                        let _ = mark_end.try_send(());
                    }
                }
                if tally.bytes > FLOOD_BYTES {
                    tally.bytes = SHOWN_BYTES;
                    on_flood();
                }
            }
        });
        Self { tally, ends }
    }

    /// Starts a new job's count. Repeated timings are muted, having been shown once.
    pub fn begin(&self, is_muted: bool) {
        let mut tally = lock(&self.tally);
        (tally.bytes, tally.is_muted) = (0, is_muted);
    }

    /// Waits until the prints of the step that just ended are shown.
    pub fn catch_up(&self) {
        let _ = self.ends.recv_timeout(PATIENCE);
    }

    /// The last prints of a worker that has ended.
    pub fn last_words(&self) -> String {
        while self.ends.recv_timeout(PATIENCE).is_ok() {}
        String::from_utf8_lossy(&lock(&self.tally).tail).into_owned()
    }
}

impl Tally {
    fn pass_on(&mut self, prints: &[u8]) {
        self.tail.extend_from_slice(prints);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        if self.is_muted {
            return;
        }
        if self.bytes < SHOWN_BYTES {
            let _ = io::stderr().write_all(prints);
            if self.bytes + prints.len() >= SHOWN_BYTES {
                let _ = writeln!(
                    io::stderr(),
                    "\n[prints past {} MiB are dropped; --in-process shows all]",
                    SHOWN_BYTES >> 20
                );
            }
        }
        self.bytes += prints.len();
    }
}
