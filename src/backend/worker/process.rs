//! The runner's side of one worker process.

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::pipes::{Pipe, Pipes};
use super::protocol::{self, Message, PRINTS_END, Replies, Request, WORKER_FLAG};
use crate::backend::error::{Error, Result};
use crate::backend::failure::{ErrorKind, SolverError};
use crate::backend::job::{Event, Job, Limits, Listener, Place, Step, TICK, tell};
use crate::backend::prints::Prints;
use crate::os::ending::exit_code;
use crate::os::env::command_without_token;

const START_LIMIT: Duration = Duration::from_secs(60);
/// How long to wait for prints that should be in the pipe already.
const PATIENCE: Duration = Duration::from_millis(250);
/// Waking the runner costs the worker more than many a part does. So while the worker has other jobs
/// to go on with, the runner lets some replies gather.
const NAP: Duration = Duration::from_micros(100);
/// A worker never frees an input, so it is replaced once it holds this much.
const MAX_INPUT_BYTES: usize = 64 << 20;

pub struct Process {
    program: PathBuf,
    child: Child,
    requests: ChildStdin,
    pipes: Pipes,
    replies: Replies,
    /// Each pipe may run ahead of the other, so what has arrived waits here for its turn.
    messages: VecDeque<Message>,
    /// `None` ends the prints of a row.
    prints: VecDeque<Option<Vec<u8>>>,
    has_closed: bool,
    has_closed_prints: bool,
    /// Whether the prints of the row that is under way have ended.
    has_row_ended: bool,
    /// How many jobs were sent before their turn.
    jobs_ahead: usize,
    input_bytes: usize,
    pub is_lost: bool,
}

impl Process {
    pub fn start(program: &Path, memory_mib: u64, is_portable: bool) -> Result<Self> {
        let mut command = command_without_token(program);
        command.args([WORKER_FLAG, &memory_mib.to_string()]);
        command.envs(is_portable.then_some(("AOC_PORTABLE", "1")));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(Error::Start)?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((requests, replies), prints) = pipes.expect("all three are piped");
        Ok(Self {
            program: program.to_owned(),
            child,
            requests,
            pipes: Pipes::new(replies, prints),
            replies: Replies::default(),
            messages: VecDeque::new(),
            prints: VecDeque::new(),
            has_closed: false,
            has_closed_prints: false,
            has_row_ended: false,
            jobs_ahead: 0,
            input_bytes: 0,
            is_lost: false,
        })
    }

    /// The process, unless it is lost or full, or something that a solver left running has ended it.
    pub fn if_fit(mut self) -> Option<Self> {
        let is_idle = self.replies.has_greeted && self.jobs_ahead == 0;
        let is_spent = is_idle
            && (self.input_bytes > MAX_INPUT_BYTES || !matches!(self.child.try_wait(), Ok(None)));
        (!self.is_lost && !is_spent).then_some(self)
    }

    pub fn send_ahead(&mut self, upcoming: &[Job]) {
        if !self.replies.has_greeted {
            self.take_arrivals(TICK);
        }
        for job in upcoming.iter().skip(self.jobs_ahead) {
            if self.replies.has_greeted && self.input_bytes <= MAX_INPUT_BYTES {
                self.send(job, &job.steps);
            }
        }
    }

    /// Turns to the next job, and sends it unless it went ahead.
    pub fn begin(&mut self, job: &Job, steps: &[Step], listen: &mut Listener) -> Result<()> {
        let start = Instant::now();
        while !self.replies.has_greeted {
            if self.has_closed || start.elapsed() > START_LIMIT {
                return Err(Error::NoGreeting(self.program.clone()));
            }
            self.wait(listen)?;
        }
        if self.jobs_ahead == 0 {
            self.send(job, steps);
        }
        self.jobs_ahead -= 1;
        Ok(())
    }

    fn send(&mut self, job: &Job, steps: &[Step]) {
        let (request, input) = (Request::new(job, steps), job.input.as_str().as_bytes());
        (self.jobs_ahead, self.input_bytes) = (self.jobs_ahead + 1, self.input_bytes + input.len());
        // A failed write means that the worker has died, which `receive` reports.
        let _ = self
            .requests
            .write_all(&[protocol::json_frame(&request), protocol::frame(input)].concat());
    }

    /// Waits for something to arrive, or for a tick.
    fn wait(&mut self, listen: &mut Listener) -> Result<()> {
        if self.jobs_ahead > 1 {
            if self.take_arrivals(Duration::ZERO) {
                return Ok(());
            }
            std::thread::sleep(NAP);
        }
        if self.take_arrivals(TICK) { Ok(()) } else { tell(listen, Event::Waiting) }
    }

    /// Tells whether there were any.
    fn take_arrivals(&mut self, patience: Duration) -> bool {
        let pieces = self.pipes.wait(patience);
        for (pipe, bytes) in &pieces {
            match pipe {
                Pipe::Replies if self.has_closed => {}
                Pipe::Replies => {
                    self.has_closed =
                        bytes.is_empty() || self.replies.add(bytes, &mut self.messages).is_err();
                }
                Pipe::Prints => {
                    self.has_closed_prints = bytes.is_empty();
                    for prints in bytes.split_inclusive(|&byte| byte == PRINTS_END) {
                        let last = prints.strip_suffix(&[PRINTS_END]);
                        let text = Some(last.unwrap_or(prints)).filter(|it| !it.is_empty());
                        self.prints.extend(text.map(|text| Some(text.to_vec())));
                        self.prints.extend(last.map(|_| None));
                    }
                }
            }
        }
        !pieces.is_empty()
    }

    /// The message that ends `step`, or with `None` the parse, after the prints that came before it.
    pub fn receive(
        &mut self,
        step: Option<&Step>,
        limits: Limits,
        prints: &mut Prints,
        listen: &mut Listener,
    ) -> Result<Message> {
        let extra =
            if let Some(Step::Time { budget, .. }) = step { 2 * *budget } else { Duration::ZERO };
        let (start, mut ended_at) = (Instant::now(), None);
        let error = loop {
            while !self.has_row_ended
                && let Some(piece) = self.prints.pop_front()
            {
                match piece {
                    None => self.has_row_ended = true,
                    Some(bytes) if step.is_some_and(Step::is_repeat) => prints.count(&bytes),
                    Some(bytes) => prints.pass_on(&bytes, listen)?,
                }
            }
            let has_ended = self.has_closed || !self.messages.is_empty();
            let has_all_prints = self.has_closed_prints
                || (has_ended && ended_at.get_or_insert_with(Instant::now).elapsed() > PATIENCE);
            let is_due = |message: &mut Message| {
                !message.ends_a_row() || self.has_row_ended || has_all_prints
            };
            match self.messages.pop_front_if(is_due) {
                Some(Message::Fatal(error)) => break error,
                Some(message) => {
                    self.has_row_ended &= !message.ends_a_row();
                    return Ok(message);
                }
                None if self.has_closed && has_all_prints => {
                    break SolverError::new(
                        ErrorKind::Crash,
                        cause_of_death(self.stop(), &prints.tail()),
                    );
                }
                None if has_ended => {}
                None => match (
                    prints.flood().filter(|_| !step.is_some_and(Step::is_repeat)),
                    limits.time,
                ) {
                    (Some(flood), _) => break flood,
                    (_, Some(limit)) if start.elapsed() > limit + extra => {
                        break SolverError::timeout(limit);
                    }
                    _ => {}
                },
            }
            self.wait(listen)?;
        };
        self.stop();
        Ok(Message::Fatal(error.of(Place(step))))
    }

    fn stop(&mut self) -> Option<ExitStatus> {
        self.is_lost = true;
        let _ = self.child.kill();
        self.child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn cause_of_death(status: Option<ExitStatus>, last_words: &str) -> String {
    let said = |words: &str| last_words.lines().rfind(|line| line.contains(words));
    match status.map(exit_code) {
        _ if said("has overflowed its stack").is_some() => "overflowed its stack".to_owned(),
        Some(Ok(code)) => format!("called exit with code {code}"),
        _ if let Some(line) = said("memory allocation of") => format!("ran out of memory: {line}"),
        _ if let Some(line) = said("panicked at") => format!("aborted: {line}"),
        Some(Err(crash)) => crash,
        None => "crashed".to_owned(),
    }
}
