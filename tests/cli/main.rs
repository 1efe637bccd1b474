//! The built program, driven as a user drives it, against a stand-in for the site.

mod bench;
mod downloads;
mod faults;
mod formats;
mod inputs;
mod layers;
mod own_crate;
mod pages;
mod recording;
mod show;
mod solving;
mod stand_in;
mod submitting;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod worker;

fn hill() -> String {
    support::bundled("inputs/2022/day12.example.txt")
}

/// A day 12 input whose one route takes 25 steps.
const RAMP: &str = "SbcdefghijklmnopqrstuvwxyE\n";
