//! What each release stored, which every later one must open. Never edit these fixtures: a
//! new format gets a new folder beside them.

use std::fs;
use std::path::Path;

use crate::stand_in::StandIn;
use crate::support::PROJECT;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target)
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

#[cfg(unix)]
#[test]
fn version_two_opens() {
    let (site, mut sandbox) = StandIn::start();
    let fixtures = Path::new(PROJECT).join("tests/fixtures/formats/v2");
    copy(&fixtures.join("home"), &sandbox.home());
    copy(&fixtures.join("root"), &sandbox.path(""));
    copy(&fixtures.join("examples"), &sandbox.path(".advent/examples"));

    sandbox.run("list").exits(0).says("part 1 (shell, built)").says("9 (a guess)");
    assert_eq!(
        sandbox.run("check 1 --input mine --allow-empty -q").exits(0).stdout,
        "60\n6000\n".repeat(2)
    );
    sandbox
        .set("AOC_SESSION", crate::stand_in::OTHER_TOKEN)
        .run("day1 part1 -q")
        .exits(0)
        .says("120");
    assert_eq!(site.take_downloads().len(), 1);
    site.state().stars.insert("/2022/day/1".into(), 1);
    sandbox.run("read day1 --examples").exits(0).says("no example was found for part 2");
}

#[test]
fn version_one_opens() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_CONTACT", "");
    let fixtures = Path::new(PROJECT).join("tests/fixtures/formats/v1");
    copy(&fixtures.join("home"), &sandbox.home());
    copy(&fixtures.join("root"), &sandbox.path(""));
    copy(&fixtures.join("baselines"), &sandbox.path(".advent/baselines"));
    sandbox.set("AOC_SESSION", "");

    sandbox.run("check part1 --strict").exits(0).says("2 of 2");
    sandbox.run("submit day1 part2 6000").exits(4).says("cooldown");
    sandbox.set("AOC_NOW", "2025-12-20T12:10:00Z");
    sandbox.run("submit day1 part2 7000").exits(4).says("6500 was too high");
    sandbox.run("read day1").exits(0).says("Your answer was 60");
    sandbox.run("calendar").exits(0).says("3 of 50");
    sandbox.run("leaderboard 1").exits(0).says("anonymous");
    assert_eq!(site.take_requests(), [""; 0]);

    // The baseline has an hour for parsing and a nanosecond for solving.
    let rows = sandbox.run("bench day1 part1 --budget 0.01 --baseline old --json").exits(0).rows();
    assert!(
        rows[0]["parse_change"]["trend"] == "faster" && rows[0]["solve_change"]["baseline_ns"] == 1
    );
    sandbox.run("fetch day2").exits(0);
    assert!(site.state().requests[0].headers["user-agent"].ends_with("(a contact)"));
}
