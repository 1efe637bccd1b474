//! A December night in a crate made by `init`. It builds into this project's target folder, to
//! share the compiled dependencies.

use std::path::Path;

use crate::stand_in::StandIn;
use crate::support::{ADVENT, Run, Sandbox};
use crate::terminal::Terminal;

fn cargo(sandbox: &Sandbox, line: &str) -> Run {
    sandbox.command_for(env!("CARGO"), line).output().unwrap().into()
}

fn write_solver(sandbox: &Sandbox, day: u8, [part1, part2]: [&str; 2]) {
    let source = format!(
        "use advent_runner::{{Result, Solution, Solver, toolkit}};
        pub fn solution() -> impl Solution {{ Solver::new(2025, {day}, parse).part1(part1).part2(part2) }}
        fn parse(input: &str) -> Result<Vec<u64>> {{ toolkit::integers(input) }}
        fn part1(heaps: &[u64]) -> u64 {{ {part1} }}
        fn part2(heaps: &[u64]) -> u64 {{ {part2} }}"
    );
    sandbox.write(&format!("src/puzzles/year2025/day{day:02}.rs"), source);
}

const RIGHT: [&str; 2] = ["heaps.iter().sum()", "heaps.iter().product()"];

#[test]
fn from_init_to_four_stars() {
    let (site, mut sandbox) = StandIn::start();
    let target = Path::new(ADVENT).ancestors().nth(2).unwrap();
    sandbox
        .set("CARGO_TARGET_DIR", target.to_str().unwrap())
        .set("CARGO_NET_OFFLINE", "true")
        .set("CARGO", env!("CARGO"));
    sandbox.run("init . --year 2025").exits(0);
    sandbox.run("init .").exits(2).says("nothing was written");
    sandbox.run("submit day1").exits(2).says("cargo advent submit");
    cargo(&sandbox, "test").exits(0).never_says("warning");
    sandbox.program = target.join("debug").join(format!("root{}", std::env::consts::EXE_SUFFIX));

    by_commands(&site, &mut sandbox);
    by_race(&site, &mut sandbox);
    cargo(&sandbox, "test").exits(0).says("2 passed");
    write_solver(&sandbox, 2, [RIGHT[1], RIGHT[1]]);
    cargo(&sandbox, "test").exits(101).says("expected 60, got 6000");
}

fn by_commands(site: &StandIn, sandbox: &mut Sandbox) {
    sandbox.run("new 2025/day01").exits(0).says("answer 9");
    sandbox.run("new 2024/25 --offline").exits(0);
    cargo(sandbox, "clippy -- -D warnings").exits(0);
    cargo(sandbox, "advent day1").exits(0).says("2 unsolved");

    write_solver(sandbox, 1, ["heaps.iter().sum::<u64>() + heaps[0] / 10", RIGHT[1]]);
    sandbox.run("new day1").exits(0).says("Kept the existing");
    cargo(sandbox, "advent submit day1").exits(1).says("61 is wrong: too high");
    site.take_requests();
    sandbox
        .set("AOC_NOW", "2025-12-20T12:05:00Z")
        .run("submit day1 70")
        .exits(4)
        .says("61 was too high");
    assert_eq!(site.take_requests(), [""; 0]);

    write_solver(sandbox, 1, RIGHT);
    cargo(sandbox, "advent submit day1").exits(0).says("60 is right");
    sandbox.run("submit day1").exits(0).says("6000 is right");
    sandbox.run("check --strict").exits(0).says("3 of 3 correct");
    site.take_requests();
}

fn by_race(site: &StandIn, sandbox: &mut Sandbox) {
    std::fs::remove_file(sandbox.home().join("accounts/mine/guesses.json")).unwrap();
    let mut terminal = Terminal::start(
        sandbox.set("AOC_NOW", "2025-12-02T04:59:59Z").set("NO_COLOR", "1"),
        "race",
    );
    for words in ["the token works", "opens in", "Pebbles", "answer 9", "unsolved", "s submit"] {
        terminal.wait_for(words);
    }
    write_solver(sandbox, 2, ["no_such_name", "0"]);
    terminal.wait_for("cannot find value");
    terminal.wait_for("The build failed");
    write_solver(
        sandbox,
        2,
        ["eprintln!(\"stuck on {heaps:?}\"); loop { std::thread::park() }", RIGHT[1]],
    );
    terminal.wait_for("stuck on [2, 3, 4]");
    write_solver(sandbox, 2, RIGHT);
    terminal.wait_for("Cancelled");
    let rows = terminal.wait_for("s submit");
    assert!(rows.find("page1").unwrap() < rows.find("mine").unwrap());
    assert_eq!(site.take_posts(), [""; 0]);

    terminal.press("s");
    for words in ["60 is right", "Part Two", "answer 24", "s submit"] {
        terminal.wait_for(words);
    }
    terminal.press("s");
    terminal.wait_for("6000 is right");
    terminal.press("q");
    assert_eq!((terminal.exit_code(), site.take_posts().len()), (0, 2));

    let mut terminal = Terminal::start(sandbox, "watch day2");
    assert_eq!(terminal.wait_for("s submit").matches("correct").count(), 4);
    terminal.press("\x03");
    assert_eq!(terminal.exit_code(), 0);
}
