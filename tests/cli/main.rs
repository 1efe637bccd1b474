//! The built program, driven as a user drives it, against a stand-in for the site.

mod bench;
#[cfg(unix)]
mod builds;
#[cfg(unix)]
mod by_hand;
mod downloads;
mod examples;
mod faults;
mod formats;
mod import;
mod inputs;
mod layers;
#[cfg(unix)]
mod moving_in;
#[cfg(unix)]
mod observing;
mod own_crate;
mod pages;
#[cfg(unix)]
mod privacy;
#[cfg(unix)]
mod programs;
mod recording;
mod show;
mod solving;
mod stand_in;
#[cfg(unix)]
mod stress;
mod submitting;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod tokens;
#[cfg(unix)]
mod watching;
mod worker;

fn hill() -> String {
    support::bundled("inputs/2022/day12.example.txt")
}

/// A day 12 input whose one route takes 25 steps.
const RAMP: &str = "SbcdefghijklmnopqrstuvwxyE\n";

/// Waits for the process with this id to be gone.
#[cfg(target_os = "linux")]
fn assert_ends(pid: &str) {
    let stat = format!("/proc/{}/stat", pid.trim().parse::<u32>().unwrap());
    let is_gone = || std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z"));
    let mut looks = (0..1000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(looks.any(|()| is_gone()));
}
