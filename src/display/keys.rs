//! Reading single key presses.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::os::platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Backspace,
    /// Ctrl-C or Ctrl-D, or the terminal has gone.
    Interrupt,
    Other,
}

/// The terminal without echo or line editing, until this is dropped. Ctrl-C arrives as a key, so
/// that there is always a chance to restore it.
pub struct Keys(());

impl Keys {
    /// `None` if standard input is not a terminal.
    pub fn open() -> Option<Self> {
        io::stdin().is_terminal().then(terminal::enable_raw_mode)?.ok()?;
        let _ = platform::keep_line_ends();
        Some(Self(()))
    }

    pub fn are_open() -> bool {
        terminal::is_raw_mode_enabled().unwrap_or(false)
    }

    /// The next key, if one is pressed within `patience`.
    pub fn poll(&self, patience: Duration) -> Option<Key> {
        let event =
            event::poll(patience).and_then(|is_ready| is_ready.then(event::read).transpose());
        let key = match event {
            Err(_) => return Some(Key::Interrupt),
            Ok(Some(Event::Key(key))) if key.kind == KeyEventKind::Press => key,
            Ok(_) => return None,
        };
        Some(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c' | 'd'), true) => Key::Interrupt,
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
            (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::Char(c), false) => Key::Char(c),
            _ => Key::Other,
        })
    }

    /// A line that is not shown as it is typed, or `None` if the user gives up.
    pub fn hidden_line(&self) -> Option<String> {
        let mut line = String::new();
        loop {
            match self.poll(Duration::from_secs(60)) {
                Some(Key::Char(c)) => line.push(c),
                Some(Key::Backspace) => drop(line.pop()),
                Some(Key::Enter) => return Some(line),
                Some(Key::Interrupt) => return None,
                Some(Key::Other) | None => {}
            }
        }
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}
