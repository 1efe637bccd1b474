//! The runner's side of one worker process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::child::WORKER_FLAG;
use super::prints::{FLOOD_BYTES, Prints};
use super::protocol::{self, GREETING, Job, Message, Mishap, MishapKind, Place, Step};
use crate::outside::failure::{Failure, Outcome};
use crate::outside::site::token;

const START_LIMIT: Duration = Duration::from_secs(60);

enum Event {
    Greeted,
    Message(Message),
    Flood,
    Closed,
}

pub struct Worker {
    child: Child,
    requests: ChildStdin,
    events: Receiver<Event>,
    prints: Prints,
    has_greeted: bool,
    /// How many jobs were sent and are not yet begun with on our side.
    jobs_ahead: usize,
}

impl Worker {
    pub fn start(memory_mib: u64) -> Outcome<Self> {
        let mut command = Command::new(std::env::current_exe().map_err(cannot_start)?);
        command.args([WORKER_FLAG, &memory_mib.to_string()]);
        for name in token::VARIABLES {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(cannot_start)?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((requests, replies), stderr) = pipes.expect("all three are piped");

        let (sender, events) = mpsc::channel();
        let for_flood = sender.clone();
        let prints = Prints::relay(stderr, move || drop(for_flood.send(Event::Flood)));
        std::thread::spawn(move || {
            let _ = listen(BufReader::new(replies), &sender);
            let _ = sender.send(Event::Closed);
        });
        Ok(Self { child, requests, events, prints, has_greeted: false, jobs_ahead: 0 })
    }

    pub fn await_greeting(&mut self) -> Outcome<()> {
        self.has_greeted =
            self.has_greeted || matches!(self.events.recv_timeout(START_LIMIT), Ok(Event::Greeted));
        if self.has_greeted {
            Ok(())
        } else {
            Err(cannot_start("the program, started again, did not reach `Runner::main`"))
        }
    }

    /// The worker, unless something that an earlier solver left running has ended it.
    pub fn if_alive(self) -> Option<Self> {
        (!self.has_greeted || self.jobs_ahead > 0 || self.events.try_recv().is_err())
            .then_some(self)
    }

    /// Turns to the next job, and sends it unless it went ahead.
    pub fn begin(&mut self, job: &Job, input: &str) {
        self.prints
            .begin(job.steps.iter().all(|step| matches!(step, Step::Time { .. } | Step::Weigh(_))));
        if self.jobs_ahead == 0 {
            self.send(job, input);
        }
        self.jobs_ahead -= 1;
    }

    pub fn send(&mut self, job: &Job, input: &str) {
        self.jobs_ahead += 1;
        // A failed write means that the worker has died, which `receive` reports.
        let _ = self
            .requests
            .write_all(&[protocol::json_frame(job), protocol::frame(input.as_bytes())].concat());
    }

    /// The message that ends `step`, or with `None` the parse. After a fatal one the worker is gone.
    pub fn receive(&mut self, step: Option<&Step>, limit: Option<Duration>) -> Message {
        let allowed = match (limit, step) {
            (None, _) => Duration::MAX,
            (Some(limit), Some(Step::Time { budget, .. })) => limit + 2 * *budget,
            (Some(limit), _) => limit,
        };
        let (kind, what) = match self.events.recv_timeout(allowed) {
            Ok(Event::Message(Message::Fatal(mishap))) => (mishap.kind, mishap.message),
            Ok(Event::Message(message))
                if matches!(message, Message::Parsed(_)) == step.is_none()
                    || matches!(message, Message::Failed(_)) =>
            {
                if message.ends_a_row() {
                    self.prints.catch_up();
                }
                return message;
            }
            Ok(Event::Flood) => (
                MishapKind::Crash,
                format!("printed over {} MiB and was stopped", FLOOD_BYTES >> 20),
            ),
            Err(RecvTimeoutError::Timeout) => (
                MishapKind::Timeout,
                format!(
                    "did not finish in {:?} (--timeout changes that)",
                    limit.unwrap_or_default()
                ),
            ),
            _ => (MishapKind::Crash, cause_of_death(self.stop(), &self.prints.last_words())),
        };
        self.stop();
        Message::Fatal(Mishap::new(kind, format!("{} {what}", Place(step))))
    }

    fn stop(&mut self) -> Option<ExitStatus> {
        let _ = self.child.kill();
        self.child.wait().ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Waiting for its memory to be freed would only hold up our own exit.
        let _ = self.child.kill();
    }
}

fn cannot_start(cause: impl std::fmt::Display) -> Failure {
    Failure::usage(format!("cannot start a worker: {cause}; --in-process runs without one"))
}

fn listen(mut replies: impl BufRead, events: &Sender<Event>) -> io::Result<()> {
    let mut line = Vec::new();
    while !line.ends_with(GREETING.as_bytes()) {
        line.clear();
        if replies.by_ref().take(1 << 20).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
    }
    let mut event = Event::Greeted;
    while events.send(event).is_ok() {
        event = Event::Message(protocol::read_json(&mut replies)?);
    }
    Ok(())
}

fn cause_of_death(status: Option<ExitStatus>, last_words: &str) -> String {
    let said = |words: &str| last_words.lines().rfind(|line| line.contains(words));
    match status.map(|status| (status, status.code())) {
        _ if said("has overflowed its stack").is_some() => "overflowed its stack".to_owned(),
        Some((_, Some(code @ 0..=255))) => format!("called exit with code {code}"),
        _ if let Some(line) = said("memory allocation of") => format!("ran out of memory: {line}"),
        _ if let Some(line) = said("panicked at") => format!("aborted: {line}"),
        Some((status, _)) => format!("crashed ({status})"),
        None => "crashed".to_owned(),
    }
}
