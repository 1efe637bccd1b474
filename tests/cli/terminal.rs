//! The program in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{Sandbox, inherited_settings};

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    pub fn start(sandbox: &Sandbox, line: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 30, cols: 90, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(&sandbox.program);
        command.args(line.split_whitespace());
        command.cwd(sandbox.path(""));
        inherited_settings().iter().for_each(|name| command.env_remove(name));
        command.env("TERM", "xterm-256color");
        sandbox.variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            unread: Vec::new(),
        }
    }

    /// Waits for `words`, and returns all that came before them.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> String {
        let deadline = Instant::now() + Duration::from_secs(240);
        loop {
            if let Some(start) =
                self.unread.windows(words.len()).position(|window| window == words.as_bytes())
            {
                let seen: Vec<u8> = self.unread.drain(..start + words.len()).collect();
                return String::from_utf8_lossy(&seen[..start]).into_owned();
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("no {words:?} in\n{}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn exit_code(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
