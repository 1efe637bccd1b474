//! A program's process with all that it starts: weighing it, and ending it.

use std::process::{Child, Command};

pub use system::{kill, resident_mib};

/// Starts the program at the head of a process group, so that its children can be found.
pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

#[cfg(unix)]
mod system {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    /// The process and its descendants, as far as `/proc` tells.
    fn descendants(pid: u32) -> Vec<u32> {
        let (mut found, mut next) = (vec![pid], 0);
        while let Some(pid) = found.get(next) {
            let tasks =
                std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
            let lists: Vec<String> = tasks
                .flat_map(|task| std::fs::read_to_string(task.path().join("children")))
                .collect();
            found.extend(
                lists.iter().flat_map(|list| list.split_whitespace()).flat_map(str::parse::<u32>),
            );
            next += 1;
        }
        found
    }

    /// Kills the group. While its head `is_alive`, that includes children that left the group.
    pub fn kill(head: u32, is_alive: bool) {
        let pid = |number: u32| Pid::from_raw(number.cast_signed());
        let strays = if is_alive { descendants(head) } else { Vec::new() };
        let _ = pid(head).map(|group| kill_process_group(group, Signal::KILL));
        for stray in strays.into_iter().filter_map(pid) {
            let _ = kill_process(stray, Signal::KILL);
        }
    }

    pub fn resident_mib(head: u32) -> u64 {
        let kib: u64 = if cfg!(target_os = "linux") {
            let of = |pid| {
                let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
                status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
            };
            descendants(head).into_iter().filter_map(of).sum()
        } else {
            let listing = std::process::Command::new("ps")
                .args(["-o", "rss=", "-g", &head.to_string()])
                .output();
            String::from_utf8_lossy(&listing.map(|ps| ps.stdout).unwrap_or_default())
                .split_whitespace()
                .flat_map(str::parse::<u64>)
                .sum()
        };
        kib >> 10
    }
}

#[cfg(windows)]
mod system {
    pub fn kill(head: u32, is_alive: bool) {
        if is_alive {
            let _ = std::process::Command::new("taskkill")
                .args(["/T", "/F", "/PID", &head.to_string()])
                .output();
        }
    }

    /// A program's memory is not limited on Windows.
    pub fn resident_mib(_: u32) -> u64 {
        0
    }
}
