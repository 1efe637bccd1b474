//! What the runner and its worker say to each other: frames of JSON or text, each after its length.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::backend::error::Result;
use crate::backend::failure::SolverError;
use crate::backend::job::{Cost, Event, Job, Listener, Step, StepResult, Value, tell};
use crate::solver::params::Params;

/// The first argument of a worker. The second is its memory limit in MiB.
pub const WORKER_FLAG: &str = "--internal-worker";

/// The start of the worker's first line, which its version ends. Whatever a program prints before
/// it calls the runner comes earlier.
pub const GREETING: &str = "\0advent worker ";

/// Written to standard error before a message that ends a row, so that the runner can show a solver's prints
/// before its row. It never occurs in UTF-8.
pub const PRINTS_END: u8 = 0xFF;

const MAX_FRAME_BYTES: u64 = 1 << 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: String,
    pub params: Params,
    pub steps: Vec<Step>,
}

impl Request {
    pub fn new(job: &Job, steps: &[Step]) -> Self {
        Self { puzzle: job.puzzle.to_string(), params: job.params.clone(), steps: steps.to_vec() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    Parsed(Cost),
    Done(Value),
    Failed(SolverError),
    /// The worker is gone, or about to be.
    Fatal(SolverError),
}

impl Message {
    pub fn ends_a_row(&self) -> bool {
        !matches!(self, Self::Parsed(_))
    }
}

/// Turns the messages about one request into a result for each of its steps.
pub struct Progress<'a> {
    pub steps_left: &'a [Step],
    parse: Option<Cost>,
}

impl<'a> Progress<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        Self { steps_left: steps, parse: None }
    }

    /// The step that is under way, or `None` during the parse.
    pub fn step(&self) -> Option<&'a Step> {
        self.parse.and(self.steps_left.first())
    }

    pub fn take(&mut self, message: Message, listen: &mut Listener) -> Result<()> {
        let result = match message {
            Message::Parsed(cost) => {
                self.parse = Some(cost);
                return Ok(());
            }
            Message::Done(value) => Ok(value),
            Message::Failed(error) | Message::Fatal(error) => Err(error),
        };
        // What stops the parser stops every step, and is not worth waiting for twice.
        let count = if self.parse.is_some() { 1 } else { usize::MAX };
        let (ended, left) = self.steps_left.split_at(count.min(self.steps_left.len()));
        self.steps_left = left;
        ended.iter().try_for_each(|step| {
            tell(
                listen,
                Event::Finished(
                    step,
                    StepResult { parse: self.parse, result: result.clone(), doubt: None },
                ),
            )
        })
    }
}

/// Makes messages of what a worker writes, in whatever pieces that arrives.
#[derive(Default)]
pub struct Replies {
    pub has_greeted: bool,
    unread: Vec<u8>,
}

impl Replies {
    pub fn add(&mut self, bytes: &[u8], messages: &mut VecDeque<Message>) -> io::Result<()> {
        self.unread.extend_from_slice(bytes);
        let mut rest = &self.unread[..];
        while !self.has_greeted
            && let Some(end) = rest.iter().position(|&byte| byte == b'\n')
        {
            self.has_greeted = String::from_utf8_lossy(&rest[..end]).contains(GREETING);
            rest = &rest[end + 1..];
        }
        if !self.has_greeted {
            // Only the end of a long line can be the greeting.
            rest = &rest[rest.len().saturating_sub(256)..];
        }
        let is_whole = |(header, body): (&[u8; 8], &[u8])| {
            let length = u64::from_le_bytes(*header);
            length <= body.len() as u64 || length > MAX_FRAME_BYTES
        };
        while self.has_greeted && rest.split_first_chunk().is_some_and(is_whole) {
            messages.push_back(read_json(&mut rest)?);
        }
        self.unread.drain(..self.unread.len() - rest.len());
        Ok(())
    }
}

pub fn frame(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u64).to_le_bytes(), bytes].concat()
}

pub fn json_frame(value: &impl Serialize) -> Vec<u8> {
    frame(&serde_json::to_vec(value).expect("messages are plain data"))
}

pub fn write_json(mut to: impl Write, value: &impl Serialize) -> io::Result<()> {
    to.write_all(&json_frame(value))
}

pub fn read_frame(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut header = [0; 8];
    from.read_exact(&mut header)?;
    let length = u64::from_le_bytes(header);
    if length > MAX_FRAME_BYTES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    // The buffer grows with what arrives, not with what the header claims.
    let mut bytes = Vec::with_capacity(length.min(1 << 16) as usize);
    let is_whole = from.take(length).read_to_end(&mut bytes)? as u64 == length;
    if is_whole { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

pub fn read_json<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    Ok(serde_json::from_slice(&read_frame(from)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_are_the_same_in_pieces_of_any_size() {
        let sent = [Message::Done(Value::PeakBytes(10)), Message::Done(Value::PromisesKept)];
        let start = format!("a line\n{}{GREETING}1.0\n", "no line end".repeat(50));
        let bytes = [start.into_bytes(), json_frame(&sent[0]), json_frame(&sent[1])].concat();
        for size in 1..=bytes.len() {
            let (mut replies, mut messages) = (Replies::default(), VecDeque::new());
            bytes.chunks(size).for_each(|piece| replies.add(piece, &mut messages).unwrap());
            assert_eq!(messages, sent);
            assert!(replies.add(&[0xff; 8], &mut messages).is_err());
        }
    }

    #[test]
    fn a_damaged_message_is_refused_or_reads_back_the_same() {
        let messages = [
            r#"{"Done":{"Answer":{"text":"1","art":null,"cost":{"ns":1,"is_shared":false}}}}"#,
            r#"{"Failed":{"kind":"Error","message":"x","offset":3}}"#,
            r#"{"Done":{"Drawing":{"terrain":null,"marks":[],"labels":[[1,2,3]],"frames":[[[0,0,1]]],"halvings":0}}}"#,
        ];
        for text in crate::fuzzing::mutations(&messages) {
            // Without its frame, the text's first bytes claim a huge length.
            assert!(read_json::<Message>(&mut text.as_bytes()).is_err());
            if let Ok(message) = read_json::<Message>(&mut &frame(text.as_bytes())[..]) {
                assert_eq!(read_json::<Message>(&mut &json_frame(&message)[..]).unwrap(), message);
            }
        }
    }
}
