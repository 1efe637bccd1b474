//! What the runner finds out about a program before it sends, stores or blames its answer.

use crate::programs::{CONFIG, SUM};
use crate::stand_in::{INPUT, StandIn};
use crate::support::Sandbox;
use crate::terminal::Terminal;

/// Day 1 of a year without a reference, with its input downloaded.
fn start(script: &str) -> (StandIn, Sandbox) {
    let (site, mut sandbox) = StandIn::start();
    sandbox.write("advent.toml", CONFIG.replace("2022", "2026"));
    sandbox.write("day1.sh", script.replace("SUM", SUM));
    sandbox.write("other.txt", "400\n500\n");
    sandbox.set("AOC_NOW", "2027-01-01T00:00:00Z").run("fetch day1").exits(0);
    (site, sandbox)
}

#[test]
fn any_file_that_holds_the_input_is_replaced_and_none_is_changed() {
    for (file, text) in [("deep/in/mine.dat", INPUT), ("pasted", "10\r\n20\r\n30")] {
        let (_site, sandbox) = start(&format!("exec < {file}; echo Part 1: SUM; echo > {file}"));
        sandbox.write(file, text);
        assert_eq!(sandbox.run("day1 part1 -q --input other.txt").exits(0).stdout, "900\n");
        assert_eq!(sandbox.read(file), text);
    }
}

#[test]
fn a_program_that_ignores_its_input_is_never_blamed_stored_or_sent() {
    let (site, sandbox) = start("echo Part 1: 6161");
    let run = sandbox.run("day1 part1 --json").exits(0).says("does not read its input");
    assert_eq!([run.column("status"), run.column("answer")], [["unchecked"], ["6161"]]);
    let run = sandbox.run("day1 part1 --json --input other.txt").exits(1).says("`input_file`");
    assert_eq!([run.column("status"), run.column("answer")], [["error"], ["null"]]);
    sandbox.run("record day1 part1").exits(2).says("--force");
    sandbox.run("submit day1 part1").exits(4).says("--force");
    assert!(site.take_posts().is_empty() && !sandbox.path("answers/2026").exists());

    for (stored, status) in [("60", "unchecked"), ("6161", "correct")] {
        sandbox.run(&format!("record day1 part1 {stored} --force")).exits(0);
        assert_eq!(sandbox.run("day1 part1 --json").exits(0).column("status"), [status]);
    }
    sandbox.write("advent.toml", CONFIG);
    sandbox.run("stress day1 part1").exits(1).says("does not read its input");
}

#[test]
fn force_does_not_pick_among_the_values_of_a_program_that_ignores_its_input() {
    let (site, sandbox) = start("echo 4444; echo 5555");
    sandbox.run("submit day1 --force").exits(4).says("does not read").says("part1 ANSWER");
    assert!(site.take_posts().is_empty());
}

#[test]
fn a_proof_lasts_until_the_program_changes() {
    let (_site, mut sandbox) = start("");
    sandbox.share("LOG");
    let starts = || {
        sandbox.write("../LOG", "");
        assert_eq!(sandbox.run("day1 part1 -q").exits(0).stdout, "60\n");
        sandbox.read("../LOG").len()
    };
    for comment in ["", "edited"] {
        sandbox.write("day1.sh", format!("echo >> \"$LOG\"; echo Part 1: {SUM} # {comment}"));
        assert!(starts() > 1);
        assert_eq!(starts(), 1);
    }
}

#[test]
fn a_value_that_is_not_sure_is_named_and_not_sent() {
    let (site, sandbox) = start("echo The 3 heaps hold SUM pebbles in 2 rows");
    assert_eq!(sandbox.run("day1 part1 --json").exits(0).column("status"), ["unchecked"]);
    sandbox.run("submit day1 --force").exits(4).says("2, 60, 3").says("part1 ANSWER");
    sandbox.run("record day1 part1").exits(2).says("2, 60, 3").says("part1 ANSWER");
    assert!(site.take_posts().is_empty());
    sandbox.run("read day1 --examples").exits(0);
    sandbox.run("submit day1").exits(0).says("60 is right");
    sandbox.write("day1.sh", format!("echo The 3 heaps hold 1{SUM} pebbles"));
    assert_eq!(sandbox.run("day1 part1 --json").exits(1).column("status"), ["wrong"]);
}

#[test]
fn a_terminal_asks_which_value_it_is_and_the_place_is_remembered() {
    let (_site, sandbox) = start("echo The 3 heaps hold SUM pebbles in 2 rows");
    let mut terminal = Terminal::start(&sandbox, "submit day1");
    assert!(terminal.wait_for("Send which?").contains("2  60"));
    terminal.press("2");
    // It is said again under part two's text.
    for words in ["60 is right", "Part Two", "60"] {
        terminal.wait_for(words);
    }
    sandbox.run("record day1 part1 --input other.txt").exits(0).says("900");
}

#[test]
fn the_parts_are_independent() {
    for (script, statuses) in [
        ("echo Part 1: SUM; exit 1", ["unchecked", "panic"]),
        ("echo Part 1: SUM; sleep 100", ["unchecked", "timeout"]),
        ("echo Part 2: SUM", ["unsolved", "unchecked"]),
    ] {
        let run = start(script).1.run("day1 --json --timeout 1").says("\"answer\":\"60\"");
        assert_eq!(run.column("status"), statuses, "{script}");
    }
    let (_site, sandbox) = start("echo SUM00");
    sandbox.write("answers/2026/day01.toml", "[mine]\npart1 = 60\npart2 = 6000\n");
    assert_eq!(sandbox.run("day1 --json").exits(0).column("status"), ["unsolved", "correct"]);
}

#[test]
fn a_copy_of_a_day_is_not_the_day_and_an_environment_is_not_copied() {
    let (_site, sandbox) = start("test -L env && echo Part 1: SUM");
    sandbox.write("advent.toml", sandbox.read("advent.toml").replace("{day}", "{day}*"));
    for file in ["day1 copy.sh", "day1 (1).sh", "env/pyvenv.cfg"] {
        sandbox.write(file, "echo Part 1: 1");
    }
    assert_eq!(sandbox.run("day1 part1 -q").exits(0).stdout, "60\n");
}
