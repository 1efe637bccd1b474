//! The worker's side: reading jobs until the runner is gone.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{process, thread};

use super::execute;
use super::protocol::{self, GREETING, Message, PRINTS_END, Request};
use crate::backend::failure::SolverError;
use crate::os::platform;
use crate::solver::registry::Registry;

/// Returns when the runner closes its end or dies, whatever a solver is doing by then.
pub fn serve(registry: &'static Registry, memory_mib: u64) -> io::Result<()> {
    let mut requests = BufReader::new(platform::take_stdin()?);
    let mut replies = platform::take_stdout()?;
    replies.write_all(format!("{GREETING}{}\n", env!("CARGO_PKG_VERSION")).as_bytes())?;
    let replies = Arc::new(Mutex::new(replies));

    let (queue, jobs) = mpsc::channel::<(Request, String)>();
    let for_solver = Arc::clone(&replies);
    execute::solver_thread().spawn(move || {
        // Freeing one large, untouched block makes glibc keep freed memory from then on. Otherwise
        // it hands pages back and faults them in again, which adds noise to short timings. A
        // second block makes it grow this thread's heap once, and not page by page.
        for size in [4 << 20, 3 << 20] {
            drop(std::hint::black_box(Vec::<u8>::with_capacity(size)));
        }
        for (job, input) in jobs {
            execute::perform(registry, &job, input, &mut |message| {
                let _ = io::stdout().flush();
                if message.ends_a_row() {
                    let _ = io::stderr().write_all(&[PRINTS_END]);
                }
                send(&for_solver, &message);
            });
        }
    })?;
    if memory_mib > 0 {
        thread::Builder::new().spawn(move || watch_memory(memory_mib, &replies))?;
    }

    while let Ok(job) = protocol::read_json(&mut requests) {
        let input =
            String::from_utf8(protocol::read_frame(&mut requests)?).map_err(io::Error::other)?;
        queue.send((job, input)).map_err(io::Error::other)?;
    }
    Ok(())
}

fn send(replies: &Mutex<File>, message: &Message) {
    if protocol::write_json(&*replies.lock().unwrap_or_else(PoisonError::into_inner), message)
        .is_err()
    {
        process::exit(1);
    }
}

/// Polls resident memory, which works alike on every system and with any allocator.
fn watch_memory(limit_mib: u64, replies: &Mutex<File>) {
    let is_over = |usage: memory_stats::MemoryStats| usage.physical_mem as u64 >> 20 >= limit_mib;
    loop {
        thread::sleep(Duration::from_millis(25));
        if memory_stats::memory_stats().is_some_and(is_over) {
            break;
        }
    }
    send(replies, &Message::Fatal(SolverError::out_of_memory(limit_mib)));
    process::exit(1);
}
